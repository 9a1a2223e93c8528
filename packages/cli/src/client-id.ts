import { InputError } from './input-error'

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

/** A client id is served to browsers, so an API key in its place stops here, and is not quoted. */
export function checkClientId(text: string, name: string): string {
  if (GUID.test(text.trim())) return text.trim()
  throw new InputError(
    `${name} must be the client id of an OAuth app, such as 1b2c3d4e-0000-4000-8000-123456789abc. It is no API key.`,
  )
}
