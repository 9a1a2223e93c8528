import { throwIfAborted, untilAborted, withinTime } from '../async/abort'
import { HandcartError, isHandcartError, usageError } from '../errors/error'
import { requestIdOf, SYSTEM_ERROR } from './normalise-error'
import type { Answer, CallOptions, RequestEvent, TransportOptions } from './types'

function callHook<Event>(hook: ((event: Event) => unknown) | undefined, event: Event): void {
  // A broken logger must not fail a write that took effect.
  if (hook) (async () => hook(event))().catch(() => {})
}

/** Errors to pass on unchanged: our timeout, and Next.js's signal (a `digest`) to stop a static render. */
function isFinal(cause: unknown): boolean {
  return isHandcartError(cause) ? cause.kind === 'timeout' : 'digest' in Object(cause)
}

/** Sends one request and reads its whole response, within the time limit. */
export async function attempt(
  settings: TransportOptions & CallOptions,
  url: string,
  init: RequestInit,
  event: RequestEvent,
): Promise<Answer> {
  const { signal, timeoutMs = 30_000, fetch = globalThis.fetch } = settings
  if (!fetch) throw usageError('Node.js v18+ is required, or a fetch option')

  const connection = new AbortController()
  const started = Date.now()
  let response: Response | undefined
  const exchange = async (): Promise<Answer> => {
    // A followed redirect could carry the credentials to another origin.
    response = await fetch(url, { ...init, redirect: 'manual', signal: connection.signal })
    return { response, text: await response.text() }
  }

  callHook(settings.onRequest, event)
  try {
    // Waiting here, and not only in `fetch`, covers a supplied one that ignores its signal.
    return await withinTime(untilAborted(exchange(), signal), timeoutMs)
  } catch (cause) {
    connection.abort()
    throwIfAborted(signal)
    if (isFinal(cause)) throw cause
    throw new HandcartError('network', `${SYSTEM_ERROR}: no answer from ${event.url}`, { cause })
  } finally {
    callHook(settings.onResponse, {
      ...event,
      status: response?.status,
      requestId: requestIdOf(response),
      durationMs: Date.now() - started,
    })
  }
}
