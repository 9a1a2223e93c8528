import { cookieAttributes } from '../auth/cookie-jar'
import { type OAuthStrategyOptions, oauthStrategy } from '../auth/oauth-strategy'
import { createClient } from '../client/create-client'
import { type HandcartError, isHandcartError } from '../http/error'
import type { ServicePrefixes } from '../http/module'
import { isOutage } from '../http/outage'
import type { TransportOptions } from '../http/types'
import { absoluteUrl } from '../http/url'
import { signIn } from '../identity/sign-in/sign-in'
import { runAction, startLogin, type Visit } from './handler-actions'
import { readJsonBody, refusal, refuseCrossSite } from './handler-request'
import { publicUrl } from './public-url'
import { type RequestSessionOptions, requestSession } from './request-session'

export interface SessionHandlerOptions
  extends TransportOptions,
    Pick<OAuthStrategyOptions, 'clientId' | 'migrateFrom' | 'fallBackToVisitor'> {
  /**
   * The route's public URL, which must be an allowed redirect URI of the OAuth app. Defaults to the
   * request's URL, as `Host` and `X-Forwarded-*` give it.
   */
  url?: string
  /** Give `requestSession` the same options wherever else it writes this session. */
  cookie?: Omit<RequestSessionOptions, 'readOnly'>
  /** The page that a failed login leads to, with `?login_error=<code>`. Defaults to `/`. */
  loginErrorPath?: string
  servicePrefixes?: ServicePrefixes
}

/** The two methods of one route. */
export interface SessionHandler {
  /** The login callback, and `?action=login&returnTo=/account` for plain links. */
  GET(request: Request): Promise<Response>
  /** What `serverSessionStrategy` calls. */
  POST(request: Request): Promise<Response>
}

const PRIVATE = { 'cache-control': 'private, no-store' }
/** The browser's transport reads no more than 500 characters of an error. */
const MAX_MESSAGE_LENGTH = 300
const MAX_LOGOUT_WAIT_MS = 5000

function redirect(location: string): Response {
  return new Response(null, { status: 303, headers: { ...PRIVATE, location } })
}

function failure(error: HandcartError): Response {
  const { kind, code, message, status = 400 } = error
  return Response.json(
    { kind, code, message: message.slice(0, MAX_MESSAGE_LENGTH) },
    { status: isOutage(error) ? 502 : Math.max(status, 400), headers: PRIVATE },
  )
}

/**
 * One route that keeps the refresh token in an HttpOnly cookie, hands access tokens to
 * `serverSessionStrategy`, and starts, finishes and ends logins. It refuses cross-site requests.
 *
 * @example
 * ```ts
 * // app/api/session/route.ts
 * export const { GET, POST } = createSessionHandler({ clientId })
 * ```
 */
export function createSessionHandler(options: SessionHandlerOptions): SessionHandler {
  const {
    clientId,
    migrateFrom,
    fallBackToVisitor,
    cookie,
    url,
    loginErrorPath = '/',
    ...settings
  } = { ...options }
  const client = createClient({ ...settings, auth: oauthStrategy({ clientId }) })
  const logoutWaitMs = Math.min(MAX_LOGOUT_WAIT_MS, Math.ceil((options.timeoutMs ?? Infinity) / 2))
  // Only to refuse a bad option now, and not at every request.
  cookieAttributes(cookie ?? {}, true, true)
  const ownUrl = url && absoluteUrl(url, 'url')

  function route(
    answer: (request: Request, visit: Visit, query: URLSearchParams) => Promise<Response>,
  ): (request: Request) => Promise<Response> {
    return async (request) => {
      const { origin, pathname, searchParams } = publicUrl(request)
      const redirectUri = ownUrl || origin + pathname
      const secure = redirectUri.startsWith('https:') || undefined
      const { storage, commit } = requestSession(request, { secure, ...cookie })
      const strategy = oauthStrategy({ clientId, storage, migrateFrom, fallBackToVisitor })
      const visit = { shopper: client.withAuth(strategy), clientId, redirectUri, logoutWaitMs }
      try {
        return commit(await answer(request, visit, searchParams))
      } catch (error) {
        if (isHandcartError(error)) return commit(failure(error))
        throw error
      }
    }
  }

  function loginFailed(error: unknown): Response {
    if (!isHandcartError(error)) throw error
    const code = isOutage(error) ? 'unavailable' : (error.code ?? 'failed')
    const query = new URLSearchParams({ login_error: code.slice(0, 100) })
    return redirect(`${loginErrorPath}${loginErrorPath.includes('?') ? '&' : '?'}${query}`)
  }

  return {
    GET: route(async (request, visit, query) => {
      // The callback always comes from another site. Its `state` is what vouches for it.
      if (query.has('code') || query.has('error')) {
        const finished = visit.shopper.use(signIn).finishLogin(request.url)
        return finished.then(({ returnTo }) => redirect(returnTo), loginFailed)
      }
      refuseCrossSite(request, new URL(visit.redirectUri).origin)
      if (query.get('action') !== 'login') throw refusal(400, 'A GET takes action=login only')
      const input = { returnTo: query.get('returnTo'), idp: query.get('idp') ?? undefined }
      return startLogin(visit, input).then((login) => redirect(login.url), loginFailed)
    }),
    POST: route(async (request, visit, query) => {
      refuseCrossSite(request, new URL(visit.redirectUri).origin)
      const answer = await runAction(query.get('action') ?? '', visit, await readJsonBody(request))
      return Response.json(answer, { headers: PRIVATE })
    }),
  }
}
