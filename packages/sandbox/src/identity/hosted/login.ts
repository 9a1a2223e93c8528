import { Hono, type Context as HonoContext } from 'hono'
import { PlatformError } from '../../kernel/errors'
import type { Html } from '../../pages/layout'
import { expiredPage, type Form, messagePage, readForm } from '../../pages/parts'
import { readEmail, readNewPassword } from '../input'
import { mailPasswordLink } from '../passwords'
import type { LoginVisit, Realm } from '../realm'
import { answerChallenge, logIn, logInThroughProvider, register, type Step } from '../steps'
import { framePage } from './frame'
import * as pages from './login-pages'
import { CANCELLED, type Outcome, returnUrlOf, silentOutcome } from './outcome'
import { browserMember, rememberMember } from './session'

interface Screen {
  show(view: pages.LoginView): Html
  /** Gives the login's next step, or nothing when a password link was asked for. */
  submit(realm: Realm, form: Form, loginUrl: string): Step | undefined
}

const emailOf = (form: Form): string => readEmail(form.email, 'Email')

const SCREENS = {
  login: {
    show: pages.loginPage,
    submit: (realm, form) => logIn(realm, emailOf(form), form.password ?? ''),
  },
  signup: {
    show: pages.signUpPage,
    submit(realm, form) {
      const password = readNewPassword(form.password, 'Password')
      return register(realm, { email: emailOf(form), password, profile: {} })
    },
  },
  provider: {
    show: pages.providerPage,
    submit: (realm, form) => logInThroughProvider(realm, emailOf(form)),
  },
  code: {
    show: pages.codePage,
    submit: (realm, { stateToken = '', code = '' }) =>
      answerChallenge(realm, { stateToken, code: code.trim() }),
  },
  forgot: {
    show: pages.forgotPage,
    submit(realm, form, returnUrl) {
      const member = realm.directory.byEmail(emailOf(form))
      if (member) mailPasswordLink(realm, 'passwordReset', { member, returnUrl })
      return undefined
    },
  },
} satisfies Record<string, Screen>

function screenOf({ oauth }: LoginVisit, name: string | undefined): Screen {
  if (name === 'login' || name === 'signup' || name === 'code' || name === 'forgot') {
    return SCREENS[name]
  }
  return oauth?.provider ? SCREENS.provider : SCREENS.login
}

export function loginUrl({ context }: Realm, ticket: string): string {
  return `${context.origin()}${pages.LOGIN_PATH}?ticket=${ticket}`
}

/** Ends a visit as the browser expects: with a message, a redirect or a closing page. */
export function finishVisit(
  realm: Realm,
  c: HonoContext,
  ticket: string,
  outcome: Outcome,
): Response | Promise<Response> {
  const visit = realm.visits.spend(ticket)
  if (!visit) return c.html(expiredPage(), 404)
  if ('member' in outcome) rememberMember(realm, c, outcome.member)
  const { oauth } = visit
  if (oauth?.responseMode === 'web_message') {
    return c.html(framePage(realm, { ...visit, oauth }, outcome, c.req.header('referer')))
  }
  const url = returnUrlOf(realm, visit, outcome)
  if (url) return c.redirect(url, c.req.method === 'POST' ? 303 : 302)
  const title = 'member' in outcome ? 'You are logged in' : 'You are not logged in'
  return c.html(messagePage(title, 'You can close this page.'))
}

export function loginRoutes(realm: Realm): Hono {
  return new Hono().on(['GET', 'POST'], pages.LOGIN_PATH, async (c) => {
    const form = await readForm(c)
    const { ticket = '', screen: name } = c.req.query()
    c.header('Cache-Control', 'no-store')
    const visit = realm.visits.find(ticket)
    if (!visit) return c.html(expiredPage(), 404)

    const outcome =
      name === 'cancel' ? CANCELLED : silentOutcome(realm, visit, browserMember(realm, c))
    if (outcome) return finishVisit(realm, c, ticket, outcome)

    const screen = screenOf(visit, name)
    const view = { ticket, form, provider: visit.oauth?.provider }
    if (c.req.method !== 'POST') return c.html(screen.show(view))
    try {
      const step = screen.submit(realm, form, loginUrl(realm, ticket))
      if (!step) return c.html(pages.linkSentPage(view))
      if (step.next === 'done') return finishVisit(realm, c, ticket, step)
      if (step.next === 'approval') return c.html(pages.approvalPage(view))
      return c.html(pages.codePage({ ...view, form: { stateToken: step.stateToken } }))
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error
      return c.html(screen.show({ ...view, error: error.message }), 400)
    }
  })
}
