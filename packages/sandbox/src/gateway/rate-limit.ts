import type { Context } from '../kernel/context'
import { applicationError } from '../kernel/errors'
import type { RateLimit } from '../options'

/** Gives a function that counts one request, and returns the refusal if it is one too many. */
export function createRateLimiter({
  settings,
  clock,
}: Pick<Context, 'settings' | 'clock'>): () => Response | undefined {
  let window: { limit: RateLimit; endsAt: number; used: number } | undefined

  return () => {
    const limit = settings.rateLimit
    if (!limit) return undefined
    const now = clock.now()
    // Guess: the rate limit is one fixed window for all callers, and a 429 carries `Retry-After`.
    if (window?.limit !== limit || window.endsAt <= now) {
      window = { limit, endsAt: now + limit.perMs, used: 0 }
    }
    if (++window.used <= limit.requests) return undefined
    const refusal = applicationError(429, 'RATE_LIMITED', 'Too many requests.').getResponse()
    refusal.headers.set('retry-after', String(Math.ceil((window.endsAt - now) / 1000)))
    return refusal
  }
}
