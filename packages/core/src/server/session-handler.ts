import { refuseUnknown } from '../values/arguments'
import { runAction, type Visit } from './handler-actions'
import { answerLogoutForm, answerPage } from './handler-pages'
import { isForm, readJsonBody, refuseCrossSite } from './handler-request'
import { failure, PRIVATE } from './handler-responses'
import {
  HANDLER_OPTIONS,
  type HandlerOptions,
  type RouteMethod,
  routeMethod,
  setUpHandler,
} from './handler-setup'

export interface SessionHandlerOptions extends HandlerOptions {
  /** The page that a failed login leads to, with `?login_error=<code>`. Defaults to `/`. */
  loginErrorPath?: string
}

/** The two methods of one route, whose URL must be an allowed redirect URI of the OAuth app. */
export interface SessionHandler {
  /** The login callback, and `?action=login&returnTo=/account` for plain links. */
  GET: RouteMethod
  /** What `serverSessionStrategy` calls, and `?action=logout` for plain forms. */
  POST: RouteMethod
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
 * // app/api/session/route.ts in Next.js, or src/pages/api/session.ts in Astro
 * export const { GET, POST } = createSessionHandler({ clientId })
 * ```
 */
export function createSessionHandler(options: SessionHandlerOptions): SessionHandler {
  refuseUnknown(options, { ...HANDLER_OPTIONS, loginErrorPath: true })
  const { loginErrorPath = '/', ...shared } = { ...options }
  const retrying = setUpHandler(shared)
  const once = setUpHandler({ ...shared, retries: 0 })
  const logoutWaitMs = Math.min(MAX_LOGOUT_WAIT_MS, Math.ceil((options.timeoutMs ?? Infinity) / 2))

  async function answer(
    request: Request,
    open: typeof retrying,
    respond: (visit: Visit) => Promise<Response>,
  ): Promise<Response> {
    const visit = { ...open(request), logoutWaitMs }
    return visit.commit(await respond(visit).catch(failure))
  }

  return {
    GET: routeMethod((request) =>
      answer(request, retrying, (visit) => answerPage(request, visit, loginErrorPath)),
    ),
    POST: routeMethod((request) => {
      const action = new URL(request.url).searchParams.get('action') ?? ''
      const open = RETRIED_BY_BROWSER.includes(action) ? once : retrying
      return answer(request, open, async (visit) => {
        refuseCrossSite(request, visit.routeUrl)
        if (action === 'logout' && isForm(request)) return answerLogoutForm(request, visit)
        const result = await runAction(action, visit, await readJsonBody(request))
        return Response.json(result, { headers: PRIVATE })
      })
    }),
  }
}
