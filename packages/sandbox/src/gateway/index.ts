import type { Hono } from 'hono'
import type { Caller, Context } from '../kernel/context'
import { PlatformError } from '../kernel/errors'
import { allowAnyOrigin, answerPreflight, isPreflight } from './cors'
import { answerOf, createFaults, type Fault, type FaultControls } from './faults'
import { createRateLimiter } from './rate-limit'
import { readBody } from './read-body'
import { createRequestLog, type LoggedRequest, loggedBody } from './request-log'
import { withHeaders } from './with-headers'
import { createWriteLimiter } from './write-limit'

/** Resolves to `undefined` when the connection is to be dropped. */
export type Handler = (request: Request, signal: AbortSignal) => Promise<Response | undefined>

/** What every request passes through on its way to the routes. */
export interface Gateway {
  handle: Handler
  requests: LoggedRequest[]
  faults: FaultControls
}

/** What browsers open rather than call: hosted pages and pictures. */
const NOT_API = /^\/($|sandbox\/|media\/)/

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ms)
    function finish(): void {
      clearTimeout(timer)
      signal.removeEventListener('abort', finish)
      resolve()
    }
    signal.addEventListener('abort', finish)
  })
}

export function createGateway(
  context: Context,
  routes: Hono,
  identify: (headers: Headers) => Caller | undefined,
): Gateway {
  const log = createRequestLog()
  const faults = createFaults()
  const overLimit = createRateLimiter(context)
  const isBlocked = createWriteLimiter(context)
  const errorPages = new WeakSet<Response>()

  function strike(fault: Fault): Response | undefined {
    const response = answerOf(fault)
    if (response && fault.page) errorPages.add(response)
    return response
  }

  async function answer(
    request: Request,
    entry: LoggedRequest,
    signal: AbortSignal,
  ): Promise<Response | undefined> {
    const { method, path } = entry
    const body = await readBody(request, path)
    entry.body = loggedBody(entry, body)
    const fault = faults.take(method, path)

    const { latency } = context.settings
    const delay = typeof latency === 'function' ? latency({ method, path }) : latency
    if (delay > 0 && !signal.aborted) await wait(delay, signal)
    if (signal.aborted) return undefined
    if (fault && !fault.after) return strike(fault)
    if (isBlocked(entry)) return strike({ status: 429, page: 'html' })

    const refusal = NOT_API.test(path) ? undefined : overLimit()
    const init = { method, body: body?.length ? body : undefined }
    const routed = withHeaders(new Request(request.url, init), request.headers)
    const response = refusal ?? (await routes.fetch(routed))
    return fault ? strike(fault) : response
  }

  return {
    requests: log.entries,
    faults: faults.controls,
    async handle(request, signal) {
      if (isPreflight(request)) return answerPreflight(request)
      const entry = log.open(request, context.clock.now())
      const caller = identify(request.headers)
      if (caller) entry.caller = { ...caller }
      const response = await answer(request, entry, signal).catch((error: unknown) => {
        if (error instanceof PlatformError) return error.getResponse()
        throw error
      })
      if (!response) return undefined
      entry.status = response.status
      if (!errorPages.has(response) && !response.headers.has('x-wix-request-id')) {
        response.headers.set('x-wix-request-id', entry.id)
      }
      // Other origins have no business reading the mailbox or a sign-in page.
      if (!entry.path.startsWith('/sandbox/')) allowAnyOrigin(response)
      return response
    },
  }
}
