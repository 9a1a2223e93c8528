import { untilAborted } from './abort'
import { HandcartError, usageError } from './error'
import { requestIdOf, SYSTEM_ERROR } from './normalise-error'
import type { Answer, CallOptions, RequestEvent, TransportOptions } from './types'

function tell<Event>(hook: ((event: Event) => unknown) | undefined, event: Event): void {
  // A broken logger must not fail a write that took effect.
  if (hook) (async () => hook(event))().catch(() => {})
}

/** Sends one request and reads its whole answer, within the time limit. */
export async function attempt(
  settings: TransportOptions & CallOptions,
  url: string,
  init: RequestInit,
  event: RequestEvent,
): Promise<Answer> {
  const { signal, timeoutMs = 30_000, fetch = globalThis.fetch } = settings
  if (!fetch) throw usageError('Node.js v18+ is required, or a fetch option')

  const limit = new AbortController()
  const timer = setTimeout(
    () => limit.abort(new HandcartError('timeout', `No answer within ${timeoutMs} ms`)),
    timeoutMs,
  )
  const started = Date.now()
  let response: Response | undefined
  const exchange = async (): Promise<Answer> => {
    // A followed redirect could carry the credentials to another origin.
    response = await fetch(url, { ...init, redirect: 'manual', signal: limit.signal })
    return { response, text: await response.text() }
  }

  tell(settings.onRequest, event)
  try {
    // Waiting on the signals as well covers a supplied `fetch` that ignores them.
    return await untilAborted(untilAborted(exchange(), limit.signal), signal)
  } catch (cause) {
    if (limit.signal.aborted) throw limit.signal.reason
    limit.abort()
    if (signal?.aborted) throw signal.reason
    throw new HandcartError('network', `${SYSTEM_ERROR}: no answer from ${event.url}`, { cause })
  } finally {
    clearTimeout(timer)
    tell(settings.onResponse, {
      ...event,
      status: response?.status,
      requestId: requestIdOf(response),
      durationMs: Date.now() - started,
    })
  }
}
