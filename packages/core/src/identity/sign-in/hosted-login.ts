import { withLock } from '../../auth/concurrency'
import { inBrowser } from '../../auth/environment'
import { INTERNALS, type SessionAuthWithInternals } from '../../auth/internals'
import { usingStorage } from '../../auth/storage'
import { parseJson } from '../../http/json'
import { isOutage } from '../../http/outage'
import { absoluteUrl } from '../../http/url'
import { type CodeFlow, checkAnswer } from './code-flow'
import { loginRefused, ownPath, parseFromUrl } from './return-url'
import type { AuthorizationResponse, OAuthData, SessionMethods } from './types'

/** Several tabs can each have a login page open, but together they must fit in one cookie. */
const MAX_PENDING_LENGTH = 2000

function serialise(pending: OAuthData[]): string {
  const text = JSON.stringify(pending)
  const fits = encodeURIComponent(text).length <= MAX_PENDING_LENGTH
  return fits || pending.length < 2 ? text : serialise(pending.slice(1))
}

type Finished = Promise<{ returnTo: string }>

/** A full-page login, whose PKCE state waits in storage while the shopper is away. */
export function hostedLogin(
  auth: SessionAuthWithInternals,
  flow: CodeFlow,
): Pick<SessionMethods, 'startLogin' | 'finishLogin'> {
  const { local, remote, memory = {}, beginLogin } = auth[INTERNALS]

  /** Lets `work` change the pending logins in place, and stores them however it ends. */
  function withPending<Result>(work: (pending: OAuthData[]) => Promise<Result>): Promise<Result> {
    if (!local) return work([])
    const { loginStorage: storage, loginKey } = local
    return withLock(storage, loginKey, async () => {
      const stored = parseJson<OAuthData[]>(await usingStorage(() => storage.getItem(loginKey)))
      const pending = Array.isArray(stored) ? stored.filter((login) => login?.state) : []
      const count = pending.length
      try {
        return await work(pending)
      } finally {
        if (pending.length !== count) {
          await usingStorage(() =>
            pending.length
              ? storage.setItem(loginKey, serialise(pending))
              : storage.removeItem(loginKey),
          )
        }
      }
    })
  }

  function finish({ code, state, error, errorDescription }: AuthorizationResponse): Finished {
    return withPending(async (pending) => {
      const login = pending.find((each) => each.state === state)
      if (login) pending.splice(pending.indexOf(login), 1)
      if (error) throw loginRefused(error, errorDescription)
      // The callback page was reloaded, or another tab got there first.
      if (!login && code && state && (await auth.getSession()).loggedIn) return { returnTo: '/' }
      checkAnswer(code, state, login?.state)
      const data = login as OAuthData
      await flow.getMemberTokens(code, state, data).catch((failure: unknown) => {
        // The code may be unspent, so that a reload can try again.
        if (isOutage(failure)) pending.push(data)
        throw failure
      })
      return { returnTo: ownPath(data.originalUri, '') }
    })
  }

  return {
    async startLogin(options = {}) {
      const page = globalThis.location?.href
      const { returnTo = page ?? '/', sessionToken, idp } = options
      if (remote) {
        const { url } = await remote<{ url: string }>('login', { returnTo, sessionToken, idp })
        return { url }
      }
      const redirectUri = absoluteUrl(options.redirectUri as string, 'redirectUri')
      // Fails now, and not after the shopper has typed a password, if the session cannot be kept.
      await beginLogin()
      const data = await flow.generateOAuthData(redirectUri, ownPath(returnTo, page ?? redirectUri))
      const { authUrl } = await flow.getAuthUrl(data, {
        prompt: sessionToken ? 'none' : 'login',
        responseMode: options.responseMode ?? (inBrowser() ? 'fragment' : 'query'),
        sessionToken,
        idp,
      })
      await withPending(async (pending) => pending.push(data))
      return { url: authUrl }
    },

    finishLogin(url) {
      const answer = parseFromUrl(url)
      const key = `finish ${answer.state}`
      memory[key] ??= finish(answer).catch((error: unknown) => {
        delete memory[key]
        throw error
      })
      return memory[key] as Finished
    },
  }
}
