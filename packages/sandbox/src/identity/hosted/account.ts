import { Hono, type Context as HonoContext } from 'hono'
import { html } from 'hono/html'
import { requireString } from '../../kernel/body'
import { applicationError, PlatformError } from '../../kernel/errors'
import { type Html, page } from '../../pages/layout'
import { errorNote, expiredPage, messagePage, readForm } from '../../pages/parts'
import { checkCallback } from '../../redirects/allowed'
import { checkClientId } from '../../redirects/auth-request'
import { AUTHENTICATION } from '../calls'
import { readNewPassword } from '../input'
import { RESET_PATH, recover } from '../passwords'
import type { Realm } from '../realm'
import { finishVisit } from './login'
import { newPasswordField } from './login-pages'
import { forgetMember } from './session'

const LOGOUT_PATH = '/sandbox/logout'

export function logoutUrl({ context }: Realm, returnUrl: string | undefined): string {
  const url = new URL(LOGOUT_PATH, context.origin())
  if (returnUrl) url.searchParams.set('postLogoutRedirectUri', returnUrl)
  return url.href
}

function resetPage(email: string, error?: string): Html {
  const body = html`${errorNote(error)}
    <form class="card" method="post">
      <p>For ${email}</p>
      ${newPasswordField('New password')}
      <button>Save password</button>
    </form>`
  return page('Choose a new password', body)
}

/** The routes, besides the login itself, that a browser is sent to. They take no credentials. */
export function accountRoutes(realm: Realm): Hono {
  /** Guess: logout ends the hosted pages' session and revokes none of the app's tokens. */
  function logOut(c: HonoContext): Response | Promise<Response> {
    const { clientId, postLogoutRedirectUri: url } = c.req.query()
    if (clientId) checkClientId(clientId, 'clientId')
    if (url) checkCallback(realm.context.settings, url, 'postLogoutRedirectUri')
    forgetMember(realm, c)
    c.header('Cache-Control', 'no-store')
    if (url) return c.redirect(new URL(url).href)
    return c.html(messagePage('You are logged out', 'You can close this page.'))
  }

  /** Guess: the login callback's `state` names a hosted login: here, the `ticket` in its URL. */
  function callBack(c: HonoContext): Response | Promise<Response> {
    const ticket = requireString(c.req.query('state'), 'state')
    const sessionToken = requireString(c.req.query('sessionToken'), 'sessionToken')
    if (!realm.visits.find(ticket)) {
      throw applicationError(400, 'INVALID_STATE', 'No hosted login has this state.')
    }
    const member = realm.logins.spend(sessionToken)
    if (!member || member.awaitsApproval) {
      throw applicationError(401, 'INVALID_SESSION_TOKEN', 'The session token is not valid.')
    }
    return finishVisit(realm, c, ticket, { member })
  }

  async function resetPassword(c: HonoContext): Promise<Response> {
    const form = await readForm(c)
    const token = c.req.query('token') ?? ''
    c.header('Cache-Control', 'no-store')
    const recovery = realm.recoveries.find(token)
    if (!recovery) return c.html(expiredPage(), 404)
    const { member, returnUrl } = recovery
    if (c.req.method !== 'POST') return c.html(resetPage(member.email))
    try {
      recover(realm, token, readNewPassword(form.password, 'Password'))
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error
      return c.html(resetPage(member.email, error.message), 400)
    }
    // Guess: the password page returns to the app without logging the member in.
    if (returnUrl) return c.redirect(returnUrl, 303)
    return c.html(messagePage('Password saved', 'You can log in with it now.'))
  }

  return new Hono()
    .on('GET', [LOGOUT_PATH, `${AUTHENTICATION}/v1/logout`], logOut)
    .get(`${AUTHENTICATION}/v1/callback`, callBack)
    .on(['GET', 'POST'], RESET_PATH, resetPassword)
}
