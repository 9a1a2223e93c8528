import { sleep } from '../async/abort'
import type { HandcartError } from '../errors/error'

/** Wix's advice for a 429 that has no `Retry-After`. */
const RATE_LIMIT_WINDOW_MS = 60_000
/** Past these, the limit is a quota that waiting will not lift, so the call fails. */
const MAX_WAITS = 10
const MAX_WAIT_MS = 600_000
/** Keeps one wait inside another, such as a bulk call on a patient client, from starting over. */
const givenUp = /* @__PURE__ */ new WeakSet<object>()

/** Marks a 429 after which the request must not be sent again. */
export function neverRepeat(error: HandcartError): HandcartError {
  givenUp.add(error)
  return error
}

/** Repeats a request for as long as it is rate limited. Wix's 429 means that it had no effect. */
export async function outlastRateLimit<Result>(
  request: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let waits = 0; ; waits++) {
    try {
      return await request()
    } catch (error) {
      const { status, retryAfterMs = RATE_LIMIT_WINDOW_MS } = (error ?? {}) as HandcartError
      if (status !== 429 || givenUp.has(error as object)) throw error
      if (waits >= MAX_WAITS || retryAfterMs > MAX_WAIT_MS)
        throw neverRepeat(error as HandcartError)
      await sleep(retryAfterMs, signal)
    }
  }
}
