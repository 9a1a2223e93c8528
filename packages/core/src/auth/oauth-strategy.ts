import { refuseUnknown, requireText } from '../http/arguments'
import { usageError } from '../http/error'
import { withLock } from './concurrency'
import { inBrowser } from './environment'
import { INTERNALS, type SessionInternals } from './internals'
import { createSessionStore } from './session-store'
import { memoryStorage, withMemoryFallback } from './storage'
import { readTokens, startSession } from './stored-session'
import type { AuthStrategy, Connection } from './strategy'
import { isValid, requestRenewal, requestTokens } from './token-endpoint'
import { createTokenManager, type Lend, sessionEnded } from './token-manager'
import type { CryptoSupply, OAuthSession, TokenStorage, Tokens } from './types'

export interface OAuthStrategyOptions {
  /** The id of the site's OAuth app. It is public. */
  clientId: string
  /** Defaults to `localStorage` in a browser, and to memory elsewhere or when `tokens` is given. */
  storage?: TokenStorage
  /** The session to start with, unless `storage` already holds one. */
  tokens?: Tokens
  /** Keys or cookie names under which the shop kept sessions before. Each is read once. */
  migrateFrom?: string | string[]
  crypto?: CryptoSupply
  /**
   * When a failed renewal gives way to a new visitor: only when the platform `refused` the token
   * (the default), or `always`, which lets an outage sign members out and lose guests' carts.
   */
  fallBackToVisitor?: 'refused' | 'always'
}

/** What Handcart's own storages can add. */
export interface StorageHints {
  lend?: Lend
  /** Outside a browser this storage is process-wide memory. */
  needsBrowser?: boolean
  /** Throws when a change would not reach the shopper's browser. */
  requireWritable?(): void
}

function checkedTokens(tokens: Tokens): Tokens | undefined {
  if (typeof (tokens?.refreshToken ?? tokens?.accessToken)?.value !== 'string') {
    throw usageError('tokens must be { accessToken, refreshToken }, each with a value')
  }
  return readTokens(tokens)
}

function openStorage(storage?: TokenStorage): TokenStorage & StorageHints {
  if (!storage) return inBrowser() ? withMemoryFallback(() => localStorage) : memoryStorage()
  if (![storage.getItem, storage.setItem, storage.removeItem].every(Boolean)) {
    throw usageError('storage must have getItem, setItem and removeItem')
  }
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
  requireText(options?.clientId, 'clientId')
  refuseUnknown(options, 'clientId, storage, tokens, migrateFrom, crypto, fallBackToVisitor')
  const { clientId, tokens, migrateFrom = [], crypto } = options
  const key = `handcart.${clientId}`
  const loginKey = `${key}.login`
  // A login has to outlast its redirect, also when the app keeps the tokens itself.
  const loginStorage = openStorage(options.storage)
  const storage: typeof loginStorage = tokens && !options.storage ? memoryStorage() : loginStorage
  const store = createSessionStore({
    clientId,
    key,
    storage,
    migrateFrom: [migrateFrom].flat(),
    tokens: tokens && checkedTokens(tokens),
  })
  const manager = createTokenManager({
    clientId,
    store,
    lock: (work) => withLock(storage, key, work),
    alwaysFallBack: options.fallBackToVisitor === 'always',
    lend: storage.lend,
  })
  const oneShopper = inBrowser() || !!(options.storage ? !storage.needsBrowser : tokens)
  const memory = oneShopper ? {} : undefined
  let logouts = 0

  function connectInternals({
    send,
  }: Connection): Required<Pick<SessionInternals, 'local'>> & SessionInternals {
    return {
      memory,
      crypto,
      getClientId: async () => clientId,
      async beginLogin() {
        if (!memory) {
          throw usageError(
            'Outside a browser, signing in needs the storage or tokens option, ' +
              'or everyone who shares this client would become that member',
          )
        }
        storage.requireWritable?.()
        const started = logouts
        const before = await store.load()
        return async (grant, authorization) => {
          const member = await requestTokens(send, grant, 'member', { authorization })
          await store.update((latest) => {
            if (logouts !== started || (before && !latest)) throw sessionEnded()
            return startSession(member, latest)
          })
          return member
        }
      },
      async handOverGuest(work) {
        if (!(await store.load())?.guest) return
        try {
          storage.requireWritable?.()
        } catch {
          // With no way to record it, every render would carry the cart over again.
          return
        }
        await withLock(storage, `${key}.guest`, async () => {
          const session = await store.load()
          if (!session?.guest) return
          await work(oauthStrategy({ clientId, tokens: session.guest }))
          await store.update((latest) =>
            latest?.id === session.id ? { ...latest, guest: undefined } : latest,
          )
        })
      },
      local: {
        loginStorage,
        loginKey,
        load: store.load,
        async end() {
          storage.requireWritable?.()
          logouts++
          for (const name in memory) delete (memory as Record<string, unknown>)[name]
          let ended: Tokens | undefined
          await store.update((current) => {
            ended = current
            return undefined
          })
          await loginStorage.removeItem(loginKey)
          const last = ended as Tokens | undefined
          return (
            last &&
            (async () =>
              (isValid(last.accessToken)
                ? last
                : await requestRenewal(send, clientId, last.refreshToken)
              ).accessToken.value)
          )
        },
      },
    }
  }

  return (connection) => {
    const internals = connectInternals(connection)
    const auth: OAuthSession = {
      ...store.view,
      getTokens: async () =>
        readTokens(await store.load()) ?? {
          accessToken: { value: '', expiresAt: 0 },
          refreshToken: { value: '', role: 'none' },
        },
      async setTokens(given) {
        const next = checkedTokens(given)
        await store.update((current) => {
          const renewed =
            next?.refreshToken.value && next.refreshToken.value === current?.refreshToken.value
          return next && (renewed ? { ...current, ...next } : startSession(next, current))
        })
      },
      ensureTokens: async () => readTokens(await manager.ensure(connection)) as Tokens,
      clear: async () => void (await internals.local.end()),
    }
    return {
      auth: Object.defineProperty(auth, INTERNALS, { value: internals }),
      storeKey: clientId,
      authorize: ({ read }) => manager.authorize(connection, read),
    }
  }
}
