import { singleFlight } from '../../async/concurrency'
import { HandcartError } from '../../errors/error'
import { inShoppersTime } from '../../http/transport'
import type { Credentials, TransportOptions } from '../../http/types'
import { cleanText, refuseUnknown } from '../../values/arguments'
import { inBrowser } from '../environment'
import type { LogoutResult, ShopperLogins } from '../session/shopper-logins'
import { type ShopperSession, sessionEnded, withSession } from '../session/shopper-session'
import { createSessionPublisher } from '../session/snapshot'
import { openCartStorage } from '../storage/cart-storage'
import { lastChange } from '../storage/changed-cookie'
import { memoryStorage } from '../storage/storage'
import { accessStorage } from '../storage/storage-access'
import type { AuthStrategy } from '../strategy'
import { isValid } from '../token-endpoint'
import type { AccessToken, CryptoSupply, SessionAuth } from '../types'
import { askHandler, type HandlerAnswer } from './ask-handler'

export interface ServerSessionStrategyOptions {
  /** Where `createSessionHandler` is mounted, on the page's own origin. */
  url: string
  /** The handler's client id. With it, hooks find the data that a server prefetched. */
  clientId?: string | undefined
  /** Used for requests to the handler. Defaults to the client's `fetch`. */
  fetch?: TransportOptions['fetch']
  crypto?: CryptoSupply | undefined
}

/**
 * Shares the session that `createSessionHandler` keeps in an HttpOnly cookie, so that pages
 * rendered on the server and hooks in the browser see one shopper and one cart. The browser holds
 * access tokens only, in memory.
 */
export function serverSessionStrategy(
  options: ServerSessionStrategyOptions,
): AuthStrategy<SessionAuth> {
  const url = cleanText(options?.url, 'url')
  refuseUnknown(options, {
    url: true,
    clientId: true,
    fetch: true,
    crypto: true,
  })
  const name = `handcart:${url}`
  const storeKey = options.clientId?.trim() ?? url
  const publisher = createSessionPublisher()
  const reading = singleFlight<HandlerAnswer>()
  const renewing = singleFlight<HandlerAnswer | undefined>()
  // Used only for its locks. The handler stores everything, including pending logins.
  const storage = memoryStorage()
  /** The handler's last response. Cleared when another tab or the server announces a change. */
  let known: HandlerAnswer | undefined
  /** The server's last announcement that `known` takes into account. */
  let knownChange: string | undefined
  let isAsking = false
  let tabs: BroadcastChannel | undefined
  /** Replaced at each logout, so calls in flight can detect one by comparing references. */
  let progress = {}
  /** A logout aborts the token request, or it would wait in line for all of its retries. */
  let tokenRequest: AbortController | undefined

  /** Notices that one of the app's own routes or actions has changed the shopper. */
  function followServer(): void {
    if (!known || isAsking || lastChange() === knownChange) return
    known = undefined
    publisher.refresh()
  }

  function listen(): void {
    if (tabs || !inBrowser() || !globalThis.BroadcastChannel) return
    const { cookieStore } = globalThis as { cookieStore?: EventTarget }
    cookieStore?.addEventListener('change', followServer)
    tabs = new BroadcastChannel(name)
    tabs.onmessage = ({ data }: MessageEvent<Pick<HandlerAnswer, 'role' | 'id'> | null>) => {
      if (known && known.id === data?.id) return
      known = undefined
      // Publish now, so that a member's data leaves the screen even if the handler is down.
      if (data) publisher.publish(data.role, data.id)
      publisher.refresh()
    }
    // Under a DOM emulator, Node's channel would keep the process alive.
    ;(tabs as { unref?(): void }).unref?.()
  }

  return ({ settings }) => {
    const handler = { ...settings, url, fetch: options.fetch ?? settings.fetch }
    const cartStorage = openCartStorage(storeKey, settings.timeoutMs)
    const access = accessStorage(storage, settings.timeoutMs)

    /** Sends one request at a time across tabs, so that they share one visitor and one refresh. */
    function change<Result>(
      action: string,
      body: object,
      read?: boolean,
      signal?: AbortSignal,
    ): Promise<Result & HandlerAnswer> {
      return access.lock(name, async () => {
        listen()
        const changeBefore = lastChange()
        isAsking = true
        const asking = askHandler<Result>({ ...handler, signal }, action, body, read).finally(
          () => {
            isAsking = false
          },
        )
        const answer = await asking.catch((error) => {
          // The server may have acted before the failure, so make the next call ask it again.
          if (action !== 'token' && action !== 'session') known = undefined
          throw error
        })
        const { ready, id } = view.getSnapshot()
        const changed = !ready || answer.id !== id
        known = answer
        knownChange = lastChange() === answer.id ? answer.id : changeBefore
        publisher.publish(answer.role, answer.id)
        // Announce a page's first response too, as it may have just returned from a hosted login.
        if (changed) tabs?.postMessage({ role: answer.role, id: answer.id })
        // After `look` has settled, or the new read would only join this one.
        if (lastChange() !== knownChange) setTimeout(followServer)
        return answer
      })
    }

    const look = (): Promise<HandlerAnswer> =>
      inShoppersTime(
        reading(() => change('session', {}, true)),
        settings,
      )
    const view = publisher.viewFor(look)

    /** Gives `undefined` if a logout interrupts the request. */
    function requestToken(rejected?: string): Promise<HandlerAnswer | undefined> {
      tokenRequest = new AbortController()
      const { signal } = tokenRequest
      return change<HandlerAnswer>('token', { rejected }, true, signal).catch((error) => {
        if (!signal.aborted) throw error
        return undefined
      })
    }

    async function authorize(read: boolean, rejected?: HandlerAnswer): Promise<Credentials> {
      const before = rejected ?? known
      const started = progress
      followServer()
      const token = known?.accessToken
      const answer =
        known && token && isValid(token) && token.value !== rejected?.accessToken?.value
          ? known
          : await inShoppersTime(
              renewing(() => requestToken(rejected?.accessToken?.value)),
              settings,
            )
      if (!answer) {
        if (!read && progress !== started) throw sessionEnded()
        return authorize(read, rejected)
      }
      const crossed = before?.id && (before.id !== answer.id || progress !== started)
      if (!read && crossed && [before.role, answer.role].includes('member')) throw sessionEnded()
      return {
        headers: { authorization: answer.accessToken?.value ?? '' },
        renew: () => authorize(read, answer),
      }
    }

    async function end<Result>(action: string, body: object): Promise<Result> {
      progress = {}
      tokenRequest?.abort()
      const hadSession = !known || known.id
      // Ending a session twice does no harm, so it is retried like a read.
      const result = await change<Result>(action, body, true)
      if (hadSession) await cartStorage?.set(cartStorage.key)
      return result
    }

    async function authorizeGuest(rejected?: string): Promise<Credentials> {
      const { accessToken } = await askHandler(handler, 'guest', { rejected }, true)
      const authorization = accessToken?.value ?? ''
      return { headers: { authorization }, renew: () => authorizeGuest(authorization) }
    }

    const session: ShopperSession & ShopperLogins = {
      ...view,
      authorize: ({ read }) => authorize(read),
      async sync() {
        followServer()
        // A request to the handler that is under way may be older than the server's announcement.
        while (!known || lastChange() !== knownChange) await look()
      },
      cartStorage,
      logins: () => session,
      movesCart: true,
      crypto: options.crypto,
      loginStorage: access,
      loginKey: `${name}.login`,
      loginProgress: () => progress,
      getClientId: async () => (known ?? (await look())).clientId,
      startLogin: async (request) => (await change<{ url: string }>('login', request)).url,

      async beginLogin() {
        const started = progress
        return async ({ code, codeVerifier, redirectUri }) => {
          async function exchange(): Promise<HandlerAnswer> {
            if (progress !== started) throw sessionEnded()
            return change('callback', { code, codeVerifier, redirectUri })
          }
          // The handler moves the cart, so an edit that the guest sent meanwhile could be left behind.
          const { accessToken } = await (cartStorage?.inTurn(exchange) ?? exchange())
          return {
            accessToken: accessToken as AccessToken,
            refreshToken: { value: '', role: 'member' },
          }
        }
      },

      async logOut(returnUrl) {
        const { logoutUrl, error } = await end<LogoutResult>('logout', { returnUrl })
        return { logoutUrl, error: error && new HandcartError(error.kind, error.message) }
      },

      async handOverGuest(work) {
        if (!known?.hasGuest) return
        await access.lock(`${name}.guest`, async () => {
          if (!(await change('session', {}, true)).hasGuest) return
          if (await work(() => authorizeGuest(), true))
            await change('guest', { release: true }, true)
        })
      },
    }

    const auth: SessionAuth = { ...view, clear: async () => void (await end('clear', {})) }
    return { auth: withSession(auth, session), storeKey, authorize: session.authorize }
  }
}
