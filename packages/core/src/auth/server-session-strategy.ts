import { requireText } from '../http/arguments'
import { type HandcartErrorKind, usageError } from '../http/error'
import { parseJson } from '../http/json'
import { createTransport } from '../http/transport'
import type { Credentials, TransportOptions } from '../http/types'
import { parseUrl } from '../http/url'
import { singleFlight, withLock } from './concurrency'
import { inBrowser } from './environment'
import { INTERNALS, type SessionInternals } from './internals'
import { createSessionPublisher } from './snapshot'
import type { AuthStrategy, Connection } from './strategy'
import { isValid } from './token-endpoint'
import { sessionEnded } from './token-manager'
import type { AccessToken, CryptoSupply, SessionAuth, TokenRole } from './types'

export interface ServerSessionStrategyOptions {
  /** Where `createSessionHandler` is mounted, on the page's own origin. */
  url: string
  /** The handler's client id. With it, hooks find the data that a server prefetched. */
  clientId?: string
  /** Reaches the handler. Defaults to the client's `fetch`. */
  fetch?: TransportOptions['fetch']
  crypto?: CryptoSupply
}

/** What a session handler tells the browser. It never holds a refresh token. */
export interface HandlerAnswer {
  clientId: string
  role: TokenRole
  id?: string
  accessToken?: AccessToken
  /** Whether a guest's cart waits to be carried over. */
  hasGuest?: boolean
}

/**
 * Shares the session that `createSessionHandler` keeps in an HttpOnly cookie, so that pages
 * rendered on the server and hooks in the browser see one shopper and one cart. The browser holds
 * access tokens only, in memory.
 */
export function serverSessionStrategy(
  options: ServerSessionStrategyOptions,
): AuthStrategy<SessionAuth> {
  requireText(options?.url, 'url')
  const name = `handcart:${options.url}`
  const storeKey = options.clientId ?? options.url
  const reading = singleFlight<HandlerAnswer>()
  const renewing = singleFlight<HandlerAnswer>()
  const memory: Record<string, unknown> = {}
  let latest: Connection
  let known: HandlerAnswer | undefined
  let tabs: BroadcastChannel | undefined
  let logouts = 0

  function ask<Result>(action: string, body: object, read = false): Promise<Result> {
    const url = parseUrl(options.url, globalThis.location?.href)
    if (!url) {
      throw usageError('serverSessionStrategy is for browsers. On a server, use requestSession.')
    }
    const { fetch, timeoutMs, retries } = latest.settings
    return createTransport({
      baseUrl: url.origin,
      fetch: options.fetch ?? fetch,
      timeoutMs,
      retries,
    })({
      method: 'POST',
      path: url.pathname,
      query: { action },
      body,
      read,
      describeFailure({ status }, text) {
        const { kind = 'system', message } =
          parseJson<{ kind?: HandcartErrorKind; message?: string }>(text) ?? {}
        return [kind, message ?? `The session handler at ${url.pathname} answered ${status}`]
      },
    })
  }

  /** One at a time across tabs, or a late answer's cookie could undo a login or a logout. */
  function change<Result extends HandlerAnswer>(
    action: string,
    body: object,
    read?: boolean,
  ): Promise<Result> {
    return withLock(memory, name, async () => {
      if (inBrowser() && !tabs && globalThis.BroadcastChannel) {
        tabs = new BroadcastChannel(name)
        tabs.onmessage = () => {
          known = undefined
          look().catch(() => {})
        }
        // Under a DOM emulator, Node's channel would keep the process alive.
        ;(tabs as { unref?(): void }).unref?.()
      }
      const answer = await ask<Result>(action, body, read)
      const changed = answer.id !== view.getSnapshot().id
      known = answer
      publish(answer.role, answer.id)
      if (changed && action !== 'session') tabs?.postMessage(null)
      return answer
    })
  }

  const look = (): Promise<HandlerAnswer> => reading(() => change('session', {}, true))
  const { publish, ...view } = createSessionPublisher(look)

  async function authorize(read: boolean, rejected?: HandlerAnswer): Promise<Credentials> {
    const before = rejected ?? known
    const logoutsBefore = logouts
    const token = known?.accessToken
    const answer =
      known && token && isValid(token) && token.value !== rejected?.accessToken?.value
        ? known
        : await renewing(() => change('token', { rejected: rejected?.accessToken?.value }, true))
    const crossed = before?.id && (before.id !== answer.id || logouts !== logoutsBefore)
    if (!read && crossed && [before.role, answer.role].includes('member')) throw sessionEnded()
    return {
      headers: { authorization: answer.accessToken?.value ?? '' },
      renew: () => authorize(read, answer),
    }
  }

  function end<Result extends HandlerAnswer>(action: string, body: object): Promise<Result> {
    logouts++
    delete memory.state
    return change(action, body)
  }

  const guest: AuthStrategy = () => ({
    auth: undefined,
    storeKey,
    async authorize() {
      const { accessToken } = await ask<HandlerAnswer>('guest', {}, true)
      return { headers: { authorization: accessToken?.value ?? '' } }
    },
  })

  const internals: SessionInternals = {
    memory,
    crypto: options.crypto,
    getClientId: async () => (known ?? (await look())).clientId,
    async beginLogin() {
      const started = logouts
      return async ({ code, codeVerifier, redirectUri }) => {
        if (logouts !== started) throw sessionEnded()
        const { accessToken } = await change('callback', { code, codeVerifier, redirectUri })
        return {
          accessToken: accessToken as AccessToken,
          refreshToken: { value: '', role: 'member' },
        }
      }
    },
    async handOverGuest(work) {
      if (!known?.hasGuest) return
      await withLock(memory, `${name}.guest`, async () => {
        if (!(await change('session', {}, true)).hasGuest) return
        await work(guest)
        await change('guest', { release: true }, true)
      })
    },
    remote: (action, body) =>
      (action === 'logout' ? end(action, body) : change(action, body)) as Promise<never>,
  }

  const auth: SessionAuth = { ...view, clear: async () => void (await end('clear', {})) }
  Object.defineProperty(auth, INTERNALS, { value: internals })
  return (connection) => {
    latest = connection
    return { auth, storeKey, authorize: ({ read }) => authorize(read) }
  }
}
