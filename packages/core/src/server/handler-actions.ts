import { untilAborted } from '../async/abort'
import { type LocalSession, sessionOf } from '../auth/session/shopper-session'
import type { HandlerAnswer } from '../auth/strategies/ask-handler'
import { oauthStrategy } from '../auth/strategies/oauth-strategy'
import { isValid } from '../auth/token-endpoint'
import { startLoginMove } from '../ecom/move-guest-cart'
import { HandcartError, isHandcartError } from '../errors/error'
import { isRefusal } from '../errors/outage'
import { loginsOf } from '../identity/sign-in/progress'
import { signIn } from '../identity/sign-in/sign-in'
import type { IdentityProvider } from '../identity/sign-in/types'
import { requireText } from '../values/arguments'
import { badRequest } from './handler-request'
import { withParameter } from './handler-responses'
import type { HandlerRequest } from './handler-setup'
import { ownPage } from './handler-url'

/** What an action needs for one request: the shopper's client and the handler's settings. */
export interface Visit extends HandlerRequest {
  logoutWaitMs: number
}

type Input = Record<string, unknown>
type Action = (visit: Visit, input: Input) => Promise<object | undefined>

function localSession({ shopper }: Visit): LocalSession {
  return sessionOf(shopper.auth) as LocalSession
}

/** Leaves the shopper with a valid access token, other than the one that Wix has `rejected`. */
async function ensureToken(visit: Visit, rejected: unknown): Promise<undefined> {
  const { headers, renew } = await localSession(visit).authorize({ read: false })
  if (headers.authorization === rejected) await renew?.()
}

function optionalText(value: unknown): string | undefined {
  return (typeof value === 'string' && value) || undefined
}

/** Names the rejected redirect URI. The handler derives it, so the developer may not know it. */
function explainRedirectUri(error: unknown, redirectUri: string): never {
  if (!isHandcartError(error) || !isRefusal(error) || !/redirect.?uri/i.test(error.message))
    throw error
  const advice = `Allow ${redirectUri} as a redirect URI, or set the session handler's url option`
  throw new HandcartError(error.kind, `${advice}. ${error.message}`, error)
}

export function startLogin(visit: Visit, input: Input): Promise<{ url: string }> {
  const { shopper, routeUrl: redirectUri } = visit
  return shopper
    .use(signIn)
    .startLogin({
      redirectUri,
      responseMode: 'query',
      // A shopper who tries again from the error page must not come back to the old error.
      returnTo: withParameter(ownPage(visit, optionalText(input.returnTo)), 'login_error'),
      sessionToken: optionalText(input.sessionToken),
      idp: input.idp as IdentityProvider | undefined,
    })
    .catch((error) => explainRedirectUri(error, redirectUri))
}

const ACTIONS: Record<string, Action> = {
  async session(visit) {
    const { load, authorize } = localSession(visit)
    const session = await load()
    // The browser goes on to read and write with this token, so prepare as for a write.
    if (session && isValid(session.accessToken)) await authorize({ read: false })
    return undefined
  },

  token: (visit, { rejected }) => ensureToken(visit, rejected),

  login: startLogin,

  /** Exchanges the code that the browser got from the login iframe for a member's session. */
  async callback(visit, { code, codeVerifier, redirectUri }) {
    requireText(code, 'code')
    requireText(codeVerifier, 'codeVerifier')
    const finish = await loginsOf(visit.shopper).beginLogin()
    await finish({
      clientId: visit.clientId,
      grantType: 'authorization_code',
      redirectUri: optionalText(redirectUri),
      code,
      codeVerifier,
    })
    await visit.shopper.use(startLoginMove).finish()
    return undefined
  },

  clear: async ({ shopper }) => void (await shopper.auth.clear()),

  /** Only the response can clear the cookie, so do not let a slow Wix delay it for long. */
  async logout(visit, { returnUrl }) {
    const { shopper, routeUrl, logoutWaitMs } = visit
    const home = new URL(ownPage(visit, optionalText(returnUrl)), routeUrl).href
    const signal = AbortSignal.timeout(logoutWaitMs)
    const ending = shopper.withOptions({ signal }).use(signIn).logout(home)
    const { logoutUrl, error } = await untilAborted(ending, signal).catch((cause: unknown) => {
      if (!signal.aborted) throw cause
      return { logoutUrl: home, error: new HandcartError('timeout', 'Wix did not answer') }
    })
    return { logoutUrl, error: error && { kind: error.kind, message: error.message } }
  },

  /** Gives the browser the previous visitor's access token, so that it can finish moving their cart. */
  async guest(visit, { release, rejected }) {
    const { load, handOverGuest } = localSession(visit)
    if (release) return void (await handOverGuest(async () => true))
    const tokens = (await load())?.guest
    if (!tokens) throw badRequest(409, 'This session has no guest cart to carry over')
    const guest = visit.shopper.withAuth(oauthStrategy({ clientId: visit.clientId, tokens }))
    await ensureToken({ ...visit, shopper: guest }, rejected)
    return { accessToken: (await guest.auth.getTokens()).accessToken }
  },
}

/** Runs an action and returns the resulting session, without its refresh token. */
export async function runAction(name: string, visit: Visit, input: Input): Promise<HandlerAnswer> {
  const action = Object.hasOwn(ACTIONS, name) && ACTIONS[name]
  if (!action) throw badRequest(400, `action must be one of ${Object.keys(ACTIONS).join(', ')}`)
  const result = await action(visit, input)
  const session = await localSession(visit).load()
  return {
    clientId: visit.clientId,
    role: session?.refreshToken.role ?? 'none',
    id: session?.id,
    accessToken: session?.accessToken,
    hasGuest: !!session?.guest,
    ...result,
    now: Date.now(),
  }
}
