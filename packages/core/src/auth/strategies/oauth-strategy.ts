import { usageError } from '../../errors/error'
import { cleanText, refuseUnknown } from '../../values/arguments'
import { inBrowser } from '../environment'
import { cookieRecordOf } from '../session/session-record'
import { createSessionStore } from '../session/session-store'
import { type LocalSession, withSession } from '../session/shopper-session'
import { readTokens, startSession } from '../session/stored-session'
import { createTokenManager } from '../session/token-manager'
import { openCartStorage } from '../storage/cart-storage'
import { memoryStorage, requireStorage, withMemoryFallback } from '../storage/storage'
import { accessStorage, requireWritable } from '../storage/storage-access'
import type { AuthStrategy } from '../strategy'
import type { CryptoSupply, OAuthSession, TokenStorage, Tokens } from '../types'

export interface OAuthStrategyOptions {
  /** The id of the site's OAuth app. It is public. */
  clientId: string
  /**
   * Defaults to `localStorage` in a browser, and to memory when `tokens` is given. Outside a
   * browser, a client with neither only reads, since a server's shoppers may all share it.
   */
  storage?: TokenStorage | undefined
  /** The session to start with, unless `storage` already holds one. */
  tokens?: Tokens | undefined
  /** Storage keys or cookies that hold the shop's old sessions. A session is imported once. */
  migrateFrom?: string | string[] | undefined
  crypto?: CryptoSupply | undefined
  /**
   * When to start a new visitor after a failed token refresh. `refused`, the default, does so only
   * if Wix rejected the token. With `always`, an outage logs members out and loses guests' carts.
   */
  fallBackToVisitor?: 'refused' | 'always' | undefined
}

const SHARED_CLIENT =
  'Outside a browser, all users of this client would share one shopper, so it only reads. ' +
  'In a script or a test, use oauthStrategy({ clientId, storage: memoryStorage() }). ' +
  'On a server, give each request its own session with requestSession: see @handcart/core/docs/servers.md'

function checkedTokens(tokens: Tokens): Tokens | undefined {
  if (typeof (tokens?.refreshToken ?? tokens?.accessToken)?.value !== 'string') {
    throw usageError('tokens must be { accessToken, refreshToken }, each with a value')
  }
  return readTokens(tokens)
}

function openStorage(storage?: TokenStorage): TokenStorage {
  if (!storage) return inBrowser() ? withMemoryFallback(() => localStorage) : memoryStorage()
  requireStorage(storage)
  return globalThis.Storage && storage instanceof Storage
    ? withMemoryFallback(() => storage)
    : storage
}

/**
 * Acts as a shopper: a visitor at first, and a member once `signIn` has run. Tokens are fetched
 * when a call needs them, and renewed shortly before they expire.
 *
 * @example
 * ```ts
 * const client = createClient({ auth: oauthStrategy({ clientId }), modules: { signIn } })
 * const { loggedIn } = await client.auth.getSession()
 * ```
 */
export function oauthStrategy(options: OAuthStrategyOptions): AuthStrategy<OAuthSession> {
  const clientId = cleanText(options?.clientId, 'clientId')
  refuseUnknown(options, {
    clientId: true,
    storage: true,
    tokens: true,
    migrateFrom: true,
    crypto: true,
    fallBackToVisitor: true,
  })
  const { tokens, migrateFrom = [], crypto } = options
  const key = `handcart.${clientId}`
  // A pending login must survive the redirect, even when `tokens` keeps the session in memory.
  const lasting = openStorage(options.storage)
  const storage = tokens && !options.storage ? memoryStorage() : lasting
  const openStore = createSessionStore({
    clientId,
    key,
    migrateFrom: [migrateFrom].flat(),
    tokens: tokens && checkedTokens(tokens),
    cookieRecord: cookieRecordOf(storage),
  })
  const openManager = createTokenManager({
    clientId,
    key,
    storage,
    alwaysFallBack: options.fallBackToVisitor === 'always',
  })
  const oneShopper = inBrowser() || !!(options.storage ? !storage.needsBrowser : tokens)
  const loginKey = `${key}.login`
  let progress = {}

  function requireOneShopper(): void {
    if (!oneShopper) throw usageError(SHARED_CLIENT)
  }

  return (connection) => {
    const { timeoutMs } = connection.settings
    const store = openStore(accessStorage(storage, timeoutMs))
    const loginStorage = accessStorage(lasting, timeoutMs)
    const cartStorage = openCartStorage(clientId, timeoutMs, storage)
    const { ensure, authorize } = openManager(connection, store)

    async function end(): Promise<Tokens | undefined> {
      requireWritable(storage)
      progress = {}
      let last: Tokens | undefined
      await store.update((current) => {
        last = current
        return undefined
      })
      await loginStorage.set(loginKey)
      if (last) await cartStorage?.set(cartStorage.key)
      return last
    }

    const handOverGuest: LocalSession['handOverGuest'] = async (work) => {
      const workAs = (tokens: Tokens): Promise<boolean> =>
        work(oauthStrategy({ clientId, tokens })(connection).authorize, !storage.whyReadOnly?.())
      // That cart is nearly always empty, so an outage there holds nothing up. The next read looks again.
      if (!(await store.load())?.guest) return store.withFormerGuest?.(workAs).catch(() => {})
      await store.lock(`${key}.guest`, async () => {
        const current = await store.load()
        if (!current?.guest || !(await workAs(current.guest))) return
        await store.update((latest) =>
          latest?.id === current.id ? { ...latest, guest: undefined } : latest,
        )
      })
    }

    const session: LocalSession = {
      ...store.view,
      async authorize({ read }) {
        if (!read) requireOneShopper()
        return authorize(read)
      },
      load: store.load,
      sync: store.load,
      handOverGuest,
      cartStorage,
      logins: (local) =>
        local({
          clientId,
          crypto,
          connection,
          store,
          storage,
          cartStorage,
          loginStorage,
          loginKey,
          requireOneShopper,
          progress: () => progress,
          end,
        }),
    }
    const auth: OAuthSession = {
      ...store.view,
      getTokens: async () =>
        readTokens(await store.load()) ?? {
          accessToken: { value: '', expiresAt: 0 },
          refreshToken: { value: '', role: 'none' },
        },
      async setTokens(given) {
        const next = checkedTokens(given)
        requireOneShopper()
        await store.update((current) => {
          const renewed =
            next?.refreshToken.value && next.refreshToken.value === current?.refreshToken.value
          return next && (renewed ? { ...current, ...next } : startSession(next, current))
        })
      },
      async ensureTokens() {
        // Handed to shoppers as their own, the shared tokens would give them all one cart.
        requireOneShopper()
        return readTokens(await ensure()) as Tokens
      },
      clear: async () => void (await end()),
    }
    return { auth: withSession(auth, session), storeKey: clientId, authorize: session.authorize }
  }
}
