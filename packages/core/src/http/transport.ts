import { sleep, throwIfAborted, untilAborted, withinTime } from '../async/abort'
import { type HandcartError, usageError } from '../errors/error'
import { isOutage } from '../errors/outage'
import { toJson } from '../values/json'
import { attempt } from './attempt'
import { catalogCaching, isKeptTooLong, uncached } from './caching'
import { normaliseError } from './normalise-error'
import { neverRepeat } from './rate-limit'
import { readAnswer } from './read-answer'
import { redactorFor } from './redact'
import type { Authorize, Call, CallOptions, Credentials, Send, TransportOptions } from './types'
import { encodeQuery, fillPath } from './url'

const MAX_QUERY_LENGTH = 4000
/** A longer wait than Wix's rate-limit window is the caller's decision. */
const MAX_RETRY_WAIT_MS = 60_000
/** A shopper is waiting, so by default these two end a call within 15 seconds. */
export const SHOPPER_TIMEOUT_MS = 10_000
const SHOPPER_RETRY_WINDOW_MS = 4000
const CONSISTENCY_HEADER = 'x-wix-consistent'

/** Keeps those 15 seconds for a token, whose request can have to wait behind another tab's. */
export function inShoppersTime<Result>(
  work: Promise<Result>,
  { timeoutMs, retries }: TransportOptions,
): Promise<Result> {
  const ms = SHOPPER_TIMEOUT_MS + SHOPPER_RETRY_WINDOW_MS
  return (timeoutMs ?? retries) === undefined ? withinTime(work, ms, 'No token') : work
}

/** Wix's read-after-write marker, which is repeated on later requests. */
export type Consistency = Record<string, string>

export function buildHeaders(...layers: (Record<string, string> | undefined)[]): Headers {
  const headers = new Headers()
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    try {
      headers.set(name, value)
    } catch {
      // The runtime's own error would quote the value.
      throw usageError(`The ${name} header holds a character that HTTP does not allow`)
    }
  }
  return headers
}

/** The one path that every request takes: URL, credentials, retries and errors. */
export function createTransport(
  settings: TransportOptions & CallOptions & { forShopper?: boolean },
  authorize?: Authorize,
  consistency: Consistency = {},
): Send {
  const { baseUrl = 'https://www.wixapis.com', retries = 2, signal } = settings
  const { fetchOptions, forShopper } = settings

  async function send<Result>(call: Call): Promise<Result> {
    const { method = 'GET', fallback, read = method === 'GET' } = call
    const query = encodeQuery(call.query)
    if (fallback && query.length > MAX_QUERY_LENGTH) {
      const post = { method: 'POST', body: call.query, ...fallback } as const
      return send({ ...call, ...post, query: undefined, fallback: undefined, read })
    }
    if (method === 'GET' && call.body !== undefined) throw usageError('A GET cannot have a body')
    const address = baseUrl.trim().replace(/\/+$/, '') + fillPath(call.path, call.params)
    const url = query ? address + (address.includes('?') ? '&' : '?') + query : address
    const data = call.body ?? (method[0] === 'P' ? {} : undefined)
    const body = data === undefined ? undefined : toJson(data)
    const cacheable = read && call.cacheable
    const init = {
      ...fetchOptions,
      ...(cacheable ? catalogCaching(fetchOptions, forShopper) : uncached()),
      method,
      body,
    }

    throwIfAborted(signal)
    // Retries keep these credentials, so that a call never lands in a later identity's cart.
    let credentials: Credentials | undefined = call.authorization
      ? { headers: { authorization: call.authorization } }
      : authorize && (await untilAborted(authorize({ read }), signal))
    let renew = call.signIn ? undefined : credentials?.renew
    const hurried = (forShopper || call.forShopper) && settings.timeoutMs === undefined
    const limits = hurried ? { ...settings, timeoutMs: SHOPPER_TIMEOUT_MS } : settings
    const lastRetryAt =
      hurried && settings.retries === undefined ? Date.now() + SHOPPER_RETRY_WINDOW_MS : Infinity

    for (let count = 1, retried = 0; ; count++) {
      const headers = buildHeaders(
        body ? { 'content-type': 'application/json' } : {},
        consistency,
        settings.headers,
        credentials?.headers,
      )
      try {
        const event = { method, url: url.replace(/\?.*/, ''), attempt: count }
        let answer = await attempt(limits, url, { ...init, headers }, event)
        if (cacheable && isKeptTooLong(answer.response, fetchOptions)) {
          answer = await attempt(limits, url, { ...init, ...uncached(), headers }, event)
        }
        const { response } = answer
        const marker = response.headers.get(CONSISTENCY_HEADER)
        if (marker) consistency[CONSISTENCY_HEADER] = marker
        if (response.ok || (call.text && response.status < 400)) {
          return readAnswer(answer, call) as Result
        }
        throw normaliseError(answer, redactorFor(call, headers), call.describeFailure)
      } catch (error) {
        throwIfAborted(signal)
        const { status, retryAfterMs, details } = error as HandcartError
        // Without Wix's envelope, a 401 or 429 may come from a proxy that has passed the write on.
        const mayHaveWritten = !read && !details
        if (status === 401 && renew) {
          credentials = await untilAborted(renew(), signal)
          renew = undefined
          if (credentials && !mayHaveWritten) continue
        }
        if (mayHaveWritten) throw status === 429 ? neverRepeat(error as HandcartError) : error
        const wait = retryAfterMs ?? 200 * 2 ** retried * (0.5 + Math.random())
        const repeatable = read ? isOutage(error) : status === 429
        const tooLate = wait > MAX_RETRY_WAIT_MS || Date.now() + wait > lastRetryAt
        if (!repeatable || retried++ >= retries || tooLate) throw error
        await sleep(wait, signal)
      }
    }
  }
  return send
}
