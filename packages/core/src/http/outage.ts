import { isHandcartError } from './error'

/** True when the platform gave no verdict, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!isHandcartError(error)) return false
  const { kind, status = 0 } = error
  return /network|timeout|system/.test(kind) || status === 408 || status === 429 || status >= 500
}
