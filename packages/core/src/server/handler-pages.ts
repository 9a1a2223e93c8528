import type { LogoutResult } from '../auth/session/shopper-logins'
import type { HandlerAnswer } from '../auth/strategies/ask-handler'
import { isHandcartError } from '../errors/error'
import { isInconclusive } from '../errors/outage'
import { signIn } from '../identity/sign-in/sign-in'
import { runAction, startLogin, type Visit } from './handler-actions'
import { badRequest, readForm, refuseCrossSite } from './handler-request'
import { PRIVATE, redirect, withParameter } from './handler-responses'
import { inApp } from './handler-url'

const PREFETCH_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-sec-purpose', 'x-moz']

/** Responds to prefetches and HEAD requests without starting a login or breaking the link. */
function unlessNavigation(
  { method, headers }: Request,
  query: URLSearchParams,
): Response | undefined {
  // Next's router fetches a link to prefetch it, and again on click. An empty response makes it
  // fall back to a full navigation.
  const fromRouter = headers.has('rsc') || headers.has('next-router-prefetch') || query.has('_rsc')
  if (fromRouter || method === 'HEAD') return new Response(null, { status: 204, headers: PRIVATE })
  const early = PREFETCH_HEADERS.some((name) => /prefetch|preview/i.test(headers.get(name) ?? ''))
  // Not a 2xx, which the browser would cache and show when the link is clicked.
  return early ? new Response(null, { status: 425, headers: PRIVATE }) : undefined
}

function loginFailed(error: unknown, errorPage: string): Response {
  if (!isHandcartError(error)) throw error
  const code = isInconclusive(error) ? 'unavailable' : (error.code ?? 'failed')
  return redirect(withParameter(errorPage, 'login_error', code.slice(0, 100)))
}

/** Logs out from a plain form, and goes on to end the session on Wix's hosted pages. */
export async function answerLogoutForm(request: Request, visit: Visit): Promise<Response> {
  const form = await readForm(request)
  const returnUrl = form.get('returnTo') ?? new URL(request.url).searchParams.get('returnTo')
  const answer = await runAction('logout', visit, { returnUrl })
  return redirect((answer as HandlerAnswer & LogoutResult).logoutUrl)
}

/** Handles browser navigations: the login link, and the callback from the hosted login. */
export async function answerPage(
  request: Request,
  visit: Visit,
  loginErrorPath: string,
): Promise<Response> {
  const query = new URL(request.url).searchParams
  const turnedAway = unlessNavigation(request, query)
  if (turnedAway) return turnedAway
  const errorPage = inApp(visit, loginErrorPath)

  // The callback is always cross-site, so it is checked by its OAuth `state` instead.
  if (query.has('code') || query.has('error')) {
    return visit.shopper
      .use(signIn)
      .finishLogin(request.url)
      .then(
        ({ returnTo }) => redirect(returnTo === '/' ? inApp(visit, '/') : returnTo),
        (error) => loginFailed(error, errorPage),
      )
  }
  refuseCrossSite(request, visit.routeUrl)
  if (query.get('action') !== 'login') {
    throw badRequest(
      400,
      "A GET takes action=login only. If a redirect turned a POST into this, set serverSessionStrategy's url to where it leads",
    )
  }
  const input = { returnTo: query.get('returnTo'), idp: query.get('idp') ?? undefined }
  return startLogin(visit, input).then(
    ({ url }) => redirect(url),
    (error) => {
      // The error page gets only a code, so log the details of what may be a wrong setting.
      if (!isInconclusive(error)) console.error('Handcart: a login could not start.', error)
      return loginFailed(error, errorPage)
    },
  )
}
