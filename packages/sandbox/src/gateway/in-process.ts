import { isInBrowser } from '../kernel/runtime'
import type { Handler } from './index'
import { withHeaders } from './with-headers'

/** Adds the `Origin` that the browser would have sent, on which a login frame depends. */
function asSent(request: Request): Request {
  if (!isInBrowser()) return request
  const headers = new Headers(request.headers)
  headers.set('origin', location.origin)
  return withHeaders(request, headers)
}

/** A `fetch` that gives every request to the sandbox, whatever its host, and follows no redirect. */
export function createFetch(handle: Handler): typeof fetch {
  return async (input, init) => {
    // The signal stays out of the Request, which refuses one made by a DOM emulator.
    const request = new Request(input, { ...init, signal: null })
    const signal = init?.signal ?? (input instanceof Request ? input : request).signal
    signal.throwIfAborted()
    const response = await new Promise<Response | undefined>((resolve, reject) => {
      const abort = (): void => reject(signal.reason)
      signal.addEventListener('abort', abort)
      handle(asSent(request), signal)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort))
    })
    if (response) return response
    throw new TypeError('fetch failed', { cause: new Error('The sandbox dropped the connection') })
  }
}
