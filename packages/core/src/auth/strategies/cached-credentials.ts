import { singleFlight } from '../../async/concurrency'
import type { Credentials } from '../../http/types'
import { isValid } from '../token-endpoint'
import type { AccessToken, Tokens } from '../types'

/** Returns credentials, and calls `request` only when no valid token is cached. */
export type CachedCredentials = (request: () => Promise<Tokens>) => Promise<Credentials>

/** Caches an access token in memory until it is about to expire or Wix rejects it. */
export function cachedCredentials(): CachedCredentials {
  const shared = singleFlight<Tokens>()
  let held: AccessToken | undefined

  return async function authorize(request, rejected?: AccessToken): Promise<Credentials> {
    if (!held || held === rejected || !isValid(held)) held = (await shared(request)).accessToken
    const used = held
    return { headers: { authorization: used.value }, renew: () => authorize(request, used) }
  }
}
