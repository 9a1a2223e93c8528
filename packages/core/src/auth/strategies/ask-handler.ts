import { HandcartError, type HandcartErrorKind, usageError } from '../../errors/error'
import { createTransport } from '../../http/transport'
import type { TransportOptions } from '../../http/types'
import { parseUrl } from '../../http/url'
import { parseJson } from '../../values/json'
import type { AccessToken, TokenRole } from '../types'

/** The session handler's response to the browser. It never includes a refresh token. */
export interface HandlerAnswer {
  clientId: string
  role: TokenRole
  id?: string
  accessToken?: AccessToken
  /** True until the guest's cart has been merged into the member's. */
  hasGuest: boolean
  /** The server's time in ms, so that the browser can convert the expiry to its own clock. */
  now: number
}

/** Carries the handler's public path, since a framework or proxy may strip the base path. */
export const HANDLER_PATH_HEADER = 'x-handcart-path'

function onOwnClock<Result>(answer: Result & HandlerAnswer): Result & HandlerAnswer {
  const { accessToken, now } = answer
  if (!accessToken) return answer
  const expiresAt = accessToken.expiresAt + Math.round((Date.now() - now) / 1000)
  return { ...answer, accessToken: { ...accessToken, expiresAt } }
}

/** Runs one of the session handler's actions. Only a `read` is retried. */
export async function askHandler<Result = HandlerAnswer>(
  settings: TransportOptions & { url: string; signal?: AbortSignal },
  action: string,
  body: object,
  read = false,
): Promise<Result & HandlerAnswer> {
  const { fetch = globalThis.fetch, timeoutMs, retries, signal } = settings
  const url = parseUrl(settings.url, globalThis.location?.href)
  if (!url) {
    throw usageError('serverSessionStrategy is for browsers. On a server, use requestSession.')
  }
  let movedTo: string | undefined
  function notTheHandler(problem: string): string {
    const what = movedTo ? `redirects to ${movedTo}, which ${problem}` : problem
    const advice =
      "Set serverSessionStrategy's url to where the session handler is, base path included"
    return `${url?.pathname} ${what}. ${advice}`
  }

  const send = createTransport({
    baseUrl: url.origin,
    timeoutMs,
    retries,
    signal,
    headers: { [HANDLER_PATH_HEADER]: url.pathname },
    async fetch(address, init) {
      // Apps redirect their own routes, to add a language or a trailing slash.
      const response = await fetch(address, { ...init, redirect: 'follow', mode: 'same-origin' })
      const target = response.redirected ? response.url : response.headers.get('location')
      movedTo = target?.replace(/\?.*/, '')
      return response
    },
  })
  const page = await send<{ body: string }>({
    method: 'POST',
    path: url.pathname,
    query: { action },
    body,
    read,
    forShopper: true,
    text: true,
    describeFailure({ status }, text) {
      const { kind, message } =
        parseJson<{ kind?: HandcartErrorKind; message?: string }>(text) ?? {}
      if (kind && message) return [kind, message]
      const misplaced = movedTo || status === 404 || status === 405
      const problem = `answered ${status}`
      return [
        'system',
        misplaced ? notTheHandler(problem) : `The session handler at ${url.pathname} ${problem}`,
      ]
    },
  })
  const answer = parseJson<Result & HandlerAnswer>(page.body)
  if (answer?.role) return onOwnClock(answer)
  throw new HandcartError('system', notTheHandler('gave no session'))
}
