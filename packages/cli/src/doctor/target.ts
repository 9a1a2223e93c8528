import { checkClientId } from '../client-id'
import { InputError } from '../input-error'
import { checkBaseUrl } from '../store'

/** The store to test. */
export interface Target {
  clientId: string
  baseUrl?: string
  returnUrl?: string
  redirectUri?: string
  language?: string
  currency?: string
}

export const WIX_URL = 'https://www.wixapis.com'

/** Errors never quote a value, which may be a secret in the wrong place. */
export function checkTarget(ids: string[], flags: Omit<Target, 'clientId'>): Target {
  const [clientId, ...others] = ids.map((id) => id.trim())
  if (!clientId) throw new InputError("Give the client id of your site's OAuth app.")
  if (others.length) throw new InputError('Give one client id.')
  checkClientId(clientId, 'The argument')
  for (const [flag, url] of [
    ['--return-url', flags.returnUrl],
    ['--redirect-uri', flags.redirectUri],
  ]) {
    if (url !== undefined && !URL.canParse(url))
      throw new InputError(`${flag} must be a whole URL.`)
  }
  return { ...flags, clientId, baseUrl: checkBaseUrl(flags.baseUrl) }
}
