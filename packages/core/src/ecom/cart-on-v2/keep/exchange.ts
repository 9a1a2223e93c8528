import { HandcartError, isHandcartError } from '../../../errors/error'
import { uncached } from '../../../http/caching'
import { createService, type ModuleContext } from '../../../http/module'
import { normaliseError } from '../../../http/normalise-error'
import { readAnswer } from '../../../http/read-answer'
import type { Call } from '../../../http/types'
import { fillPath } from '../../../http/url'
import type { V1Request } from './v1-request'

// The client's transport is not used here: its retries, time limit and error wording would stand
// between the caller and what Wix answered.

export type Fetch = (input: RequestInfo | URL, init?: RequestInit) => Promise<Response>

const CONSISTENCY_HEADER = 'x-wix-consistent'

/** The V2 requests that answer one V1 request. */
export interface Exchange {
  context: ModuleContext
  answer(body: unknown): Response
  /** Gives the response for a failure, or throws what `fetch` threw. */
  fail(error: unknown): Response
}

function urlOf({ url, base, prefix }: V1Request, path: string): string {
  // Releases of 2024 send reads to a host that takes no writes, and a V1 read can be a V2 POST.
  const origin = url.origin.replace('//readonly.wixapis.com', '//www.wixapis.com')
  return origin + base + (prefix === 'ecom' ? path : path.replace('/ecom/v2/', '/_api/cart-v2/v2/'))
}

export function createExchange(fetch: Fetch, request: V1Request): Exchange {
  const { init } = request
  init.headers.delete('content-length')
  /** Wix's responses as they came, by the error that each became. */
  const failures = new Map<unknown, () => Response>()
  let lastHeaders = new Headers()

  async function send<Result>(call: Call): Promise<Result> {
    if (init.signal?.aborted) throw init.signal.reason
    const { method = 'GET' } = call
    const url = urlOf(request, fillPath(call.path, call.params))
    const body = method[0] === 'P' ? JSON.stringify(call.body ?? {}) : undefined
    const headers = new Headers(init.headers)
    if (body) headers.set('content-type', 'application/json')

    let response: Response
    let text: string
    try {
      // As a plain object, because wrappers of `fetch` often spread the headers.
      const sent = { ...init, ...uncached(), method, headers: Object.fromEntries(headers), body }
      response = await fetch(url, sent)
      text = await response.text()
    } catch (cause) {
      throw init.signal?.aborted ? cause : new HandcartError('network', 'No answer', { cause })
    }

    const marker = response.headers.get(CONSISTENCY_HEADER)
    if (marker) init.headers.set(CONSISTENCY_HEADER, marker)
    lastHeaders = new Headers(response.headers)
    for (const name of ['content-length', 'content-encoding', 'etag']) lastHeaders.delete(name)
    try {
      if (response.ok) return readAnswer({ response, text }, call) as Result
      throw normaliseError({ response, text }, (echoed) => echoed)
    } catch (error) {
      const { status, statusText } = response
      const facts = { status, statusText, headers: lastHeaders }
      // A redirect that a browser hides has no status to build a response with.
      failures.set(error, () => (status ? new Response(text || null, facts) : response))
      throw error
    }
  }

  function answer(body: unknown, status = 200): Response {
    const headers = new Headers(lastHeaders)
    headers.set('content-type', 'application/json')
    const marker = init.headers.get(CONSISTENCY_HEADER)
    if (marker) headers.set(CONSISTENCY_HEADER, marker)
    return new Response(JSON.stringify(body ?? {}), { status, headers })
  }

  function fail(error: unknown): Response {
    const asItCame = failures.get(error)
    if (asItCame) return asItCame()
    if (!isHandcartError(error)) throw error
    if (error.kind === 'network') throw error.cause
    const { status = 400, code = 'INVALID_ARGUMENT', details } = error
    if (details) return answer({ message: error.message, details }, status)
    const message = `keepCartV1 cannot answer ${init.method} ${request.url.pathname}: ${error.message}`
    return answer(
      { message, details: { applicationError: { code, description: message } } },
      status,
    )
  }

  return {
    context: { auth: undefined, service: (name) => createService(send, name) },
    answer,
    fail,
  }
}
