import { singleFlight } from './concurrency'
import { isValid } from './token-endpoint'
import type { Tokens } from './types'

/** Holds tokens in memory until they near expiry or someone sets `expiresAt` to 0. */
export type TokenCache = (request: () => Promise<Tokens>) => Promise<Tokens>

export function createTokenCache(): TokenCache {
  const shared = singleFlight<Tokens>()
  let held: Tokens | undefined
  return async (request) => {
    if (!held || !isValid(held.accessToken)) held = await shared(request)
    return held
  }
}
