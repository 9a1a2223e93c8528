import { type OAuthStrategyOptions, oauthStrategy } from '../auth/strategies/oauth-strategy'
import { createClient } from '../client/create-client'
import { CLIENT_OPTIONS } from '../client/options'
import type { ServicePrefixes } from '../http/module'
import type { TransportOptions } from '../http/types'
import { absoluteUrl } from '../http/url'
import { cleanText, refuseUnknown } from '../values/arguments'
import { runAction, type Visit } from './handler-actions'
import { answerPage } from './handler-pages'
import { readJsonBody, refuseCrossSite } from './handler-request'
import { failure, PRIVATE } from './handler-responses'
import { mountOf } from './handler-url'
import { type RequestSessionOptions, requestSession } from './request-session'

export interface SessionHandlerOptions
  extends TransportOptions,
    Pick<OAuthStrategyOptions, 'clientId' | 'migrateFrom' | 'fallBackToVisitor'> {
  /**
   * The route's public URL, which must be an allowed redirect URI of the OAuth app. By default it
   * is derived from the request, using `Host`, `X-Forwarded-*` and Next's `basePath`.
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

const MAX_LOGOUT_WAIT_MS = 5000
/** The browser retries these. Retrying here too would multiply attempts and exceed its timeout. */
const RETRIED_BY_BROWSER = ['token', 'guest']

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
  refuseUnknown(options, {
    clientId: true,
    url: true,
    cookie: true,
    loginErrorPath: true,
    migrateFrom: true,
    fallBackToVisitor: true,
    ...CLIENT_OPTIONS,
  })
  const {
    clientId: givenId,
    migrateFrom,
    fallBackToVisitor,
    cookie,
    url,
    loginErrorPath = '/',
    ...settings
  } = { ...options }
  const clientId = cleanText(givenId, 'clientId')
  const auth = oauthStrategy({ clientId })
  const retrying = createClient({ ...settings, auth })
  const once = createClient({ ...settings, auth, retries: 0 })
  const logoutWaitMs = Math.min(MAX_LOGOUT_WAIT_MS, Math.ceil((options.timeoutMs ?? Infinity) / 2))
  // Validate the cookie options now, instead of at the first request.
  requestSession({ get: () => undefined }, cookie ?? {})
  const ownUrl = url && absoluteUrl(url, 'url').trim()

  async function answer(
    request: Request,
    client: typeof retrying,
    respond: (visit: Visit) => Promise<Response>,
  ): Promise<Response> {
    const mount = mountOf(request, ownUrl)
    const secure = mount.redirectUri.startsWith('https:') || undefined
    const { storage, commit } = requestSession(request, { secure, ...cookie })
    const strategy = oauthStrategy({ clientId, storage, migrateFrom, fallBackToVisitor })
    const visit = { ...mount, shopper: client.withAuth(strategy), clientId, logoutWaitMs }
    return commit(await respond(visit).catch(failure))
  }

  return {
    GET: (request) =>
      answer(request, retrying, (visit) => answerPage(request, visit, loginErrorPath)),
    async POST(request) {
      const action = new URL(request.url).searchParams.get('action') ?? ''
      return answer(
        request,
        RETRIED_BY_BROWSER.includes(action) ? once : retrying,
        async (visit) => {
          refuseCrossSite(request, visit.redirectUri)
          const result = await runAction(action, visit, await readJsonBody(request))
          return Response.json(result, { headers: PRIVATE })
        },
      )
    },
  }
}
