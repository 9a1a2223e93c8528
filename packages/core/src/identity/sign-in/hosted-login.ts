import { inBrowser } from '../../auth/environment'
import type { ShopperLogins } from '../../auth/session/shopper-logins'
import type { SessionAuth } from '../../auth/types'
import { isInconclusive } from '../../errors/outage'
import type { ModuleContext } from '../../http/module'
import { absoluteUrl } from '../../http/url'
import { refuseUnknown } from '../../values/arguments'
import { parseJson } from '../../values/json'
import { type CodeFlow, checkAnswer } from './code-flow'
import { logInAndMove } from './log-in-and-move'
import { progressOf } from './progress'
import { loginRefused, ownPath, parseFromUrl } from './return-url'
import type { AuthorizationResponse, OAuthData, SessionMethods, StartLoginOptions } from './types'

/** Several tabs can each have a login page open, but together they must fit in one cookie. */
const MAX_PENDING_LENGTH = 2000

function serialise(pending: OAuthData[]): string {
  const text = JSON.stringify(pending)
  const fits = encodeURIComponent(text).length <= MAX_PENDING_LENGTH
  return fits || pending.length < 2 ? text : serialise(pending.slice(1))
}

/** A full-page login, whose PKCE state waits in storage while the shopper is away. */
export function hostedLogin(
  context: ModuleContext,
  session: ShopperLogins,
  flow: CodeFlow,
): Pick<SessionMethods, 'startLogin' | 'finishLogin'> {
  const auth = context.auth as SessionAuth
  const { loginStorage: storage, loginKey } = session

  /** Lets `work` change the pending logins in place, and stores them however it ends. */
  function withPending<Result>(work: (pending: OAuthData[]) => Promise<Result>): Promise<Result> {
    return storage.lock(loginKey, async () => {
      const stored = parseJson<OAuthData[]>(await storage.get(loginKey))
      const pending = Array.isArray(stored) ? stored.filter((login) => login?.state) : []
      const count = pending.length
      try {
        return await work(pending)
      } finally {
        if (pending.length !== count) {
          await storage.set(loginKey, pending.length ? serialise(pending) : undefined)
        }
      }
    })
  }

  function finish(answer: AuthorizationResponse): Promise<{ returnTo: string }> {
    const { code, state, error, errorDescription } = answer
    return withPending(async (pending) => {
      const login = pending.find((each) => each.state === state)
      if (login) pending.splice(pending.indexOf(login), 1)
      if (error) throw loginRefused(error, errorDescription)
      // The callback page was reloaded, or another tab got there first.
      if (!login && code && state && (await auth.getSession()).loggedIn) return { returnTo: '/' }
      checkAnswer(code, state, login?.state)
      const data = login as OAuthData
      await logInAndMove(context)((steps) => steps.getMemberTokens(code, state, data)).catch(
        (failure: unknown) => {
          // The code may be unspent, so that a reload can try again.
          if (isInconclusive(failure)) pending.push(data)
          throw failure
        },
      )
      return { returnTo: ownPath(data.originalUri, '') }
    })
  }

  async function start(options: StartLoginOptions, returnTo: string): Promise<string> {
    const { sessionToken, idp } = options
    const redirectUri = absoluteUrl(options.redirectUri as string, 'redirectUri')
    // Fails now, and not after the shopper has typed a password, if the session cannot be kept.
    await session.beginLogin()
    const path = ownPath(returnTo, globalThis.location?.href ?? redirectUri)
    const data = await flow.generateOAuthData(redirectUri, path)
    const { authUrl } = await flow.getAuthUrl(data, {
      prompt: sessionToken ? 'none' : 'login',
      responseMode: options.responseMode ?? (inBrowser() ? 'fragment' : 'query'),
      sessionToken,
      idp,
    })
    await withPending(async (pending) => pending.push(data))
    return authUrl
  }

  return {
    async startLogin(options = {}) {
      refuseUnknown(options, {
        redirectUri: true,
        returnTo: true,
        responseMode: true,
        sessionToken: true,
        idp: true,
      })
      const { returnTo = globalThis.location?.href ?? '/', sessionToken, idp } = options
      const request = { returnTo, sessionToken, idp }
      return { url: await session.startLogin(request, () => start(options, returnTo)) }
    },

    finishLogin(url) {
      const answer = parseFromUrl(url)
      const progress = progressOf(session)
      progress.callbacks ??= new Map()
      const { callbacks } = progress
      const finished =
        callbacks.get(answer.state) ??
        finish(answer).catch((error: unknown) => {
          callbacks.delete(answer.state)
          throw error
        })
      callbacks.set(answer.state, finished)
      return finished
    },
  }
}
