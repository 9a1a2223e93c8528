import { type Caller, isMerchant, type Site } from '../kernel/context'
import { credentials } from '../kernel/credentials'
import { forbidden, plainError } from '../kernel/errors'
import type { Tokens } from './tokens'

const KEY_OWNER: Caller = { kind: 'apiKey', id: '5a9db0c5-0000-4000-8000-000000000005' }

function holderOf(tokens: Tokens, authorization: string): Caller | undefined {
  const token = authorization.replace(/^Bearer /i, '')
  return tokens.access.find(token) ?? tokens.legacyAccess.find(token)
}

/** Whose credentials these are, if they are valid. An API key is never sent with `Bearer`. */
export function identify(tokens: Tokens, headers: Headers): Caller | undefined {
  const authorization = headers.get('authorization') ?? ''
  return authorization === credentials.apiKey ? KEY_OWNER : holderOf(tokens, authorization)
}

/** The shopper in the `<access token>,<API key>` header of an external login, if both are valid. */
export function vouchedShopper(tokens: Tokens, headers: Headers): Caller | undefined {
  const [token = '', ...rest] = (headers.get('authorization') ?? '').split(',')
  return rest.join() === credentials.apiKey ? holderOf(tokens, token) : undefined
}

/** Whether these credentials are valid, and for this site. One API key serves all sites. */
export function belongsTo({ siteId }: Site, tokens: Tokens, headers: Headers): boolean {
  const caller = identify(tokens, headers)
  return caller?.kind === 'apiKey' ? headers.get('wix-site-id') === siteId : caller !== undefined
}

export function authenticate(site: Site, tokens: Tokens, headers: Headers): Caller {
  const caller = identify(tokens, headers)
  if (!caller) {
    const sent = headers.has('authorization')
    throw plainError(401, sent ? 'The credentials are invalid or expired.' : 'No credentials came.')
  }
  // Guess: an API key with a missing or foreign site id gets 403; an account id beside it is ignored.
  if (!belongsTo(site, tokens, headers)) {
    throw forbidden("An API key needs this site's id in the wix-site-id header.")
  }
  return caller
}

export function requireMerchant(site: Site, tokens: Tokens, headers: Headers): Caller {
  const caller = authenticate(site, tokens, headers)
  if (!isMerchant(caller)) throw forbidden('This method needs an API key or an app token.')
  return caller
}
