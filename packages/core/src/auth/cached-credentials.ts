import type { Credentials } from '../http/types'
import { singleFlight } from './concurrency'
import { isValid } from './token-endpoint'
import type { AccessToken, Tokens } from './types'

/** Gives credentials, and calls `request` only when it holds no good token. */
export type CachedCredentials = (request: () => Promise<Tokens>) => Promise<Credentials>

/** Holds an access token in memory until it nears expiry or the platform rejects it. */
export function cachedCredentials(): CachedCredentials {
  const shared = singleFlight<Tokens>()
  let held: AccessToken | undefined

  return async function authorize(request, rejected?: AccessToken): Promise<Credentials> {
    if (!held || held === rejected || !isValid(held)) held = (await shared(request)).accessToken
    const used = held
    return { headers: { authorization: used.value }, renew: () => authorize(request, used) }
  }
}
