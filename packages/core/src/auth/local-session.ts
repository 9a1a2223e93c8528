import { usageError } from '../http/error'
import type { Authorize } from '../http/types'
import type { SessionStore } from './session-store'
import { type ShopperSession, sessionEnded } from './shopper-session'
import { accessStorage, requireWritable } from './storage-access'
import { type StoredSession, startSession } from './stored-session'
import type { AuthStrategy, Connection } from './strategy'
import { isValid, requestRenewal, requestTokens } from './token-endpoint'
import type { CryptoSupply, TokenStorage, Tokens } from './types'

/** The session of `oauthStrategy`, which keeps the tokens itself. */
export interface LocalSession extends ShopperSession {
  load(): Promise<StoredSession | undefined>
  /** Forgets the session and any login under way, and gives the tokens that it had. */
  end(): Promise<Tokens | undefined>
}

export interface LocalSessionOptions {
  clientId: string
  key: string
  storage: TokenStorage
  loginStorage: TokenStorage
  crypto?: CryptoSupply
  /** False for a client that all of a server's requests may share. */
  oneShopper: boolean
  asGuest(tokens: Tokens): AuthStrategy
}

/** Each client of a strategy opens the session with its own connection. */
export function createLocalSession(
  options: LocalSessionOptions,
): (connection: Connection, store: SessionStore, authorize: Authorize) => LocalSession {
  const { clientId, key, storage, crypto, oneShopper, asGuest } = options
  const loginKey = `${key}.login`
  /** Replaced at each logout, which is also how a login in flight learns of one. */
  let progress = {}

  return ({ send, settings }, store, authorize) => {
    const loginStorage = accessStorage(options.loginStorage, settings.timeoutMs)

    async function end(): Promise<Tokens | undefined> {
      requireWritable(storage)
      progress = {}
      let last: Tokens | undefined
      await store.update((current) => {
        last = current
        return undefined
      })
      await loginStorage.set(loginKey)
      return last
    }

    async function lastAccessToken(last: Tokens): Promise<string> {
      if (isValid(last.accessToken)) return last.accessToken.value
      return (await requestRenewal(send, clientId, last.refreshToken)).accessToken.value
    }

    return {
      ...store.view,
      authorize,
      end,
      load: store.load,
      sync: async () => void (await store.load()),
      crypto,
      loginStorage,
      loginKey,
      loginProgress: () => (oneShopper ? progress : {}),
      getClientId: async () => clientId,
      startLogin: (_request, startHere) => startHere(),

      async beginLogin() {
        if (!oneShopper) {
          throw usageError(
            'Outside a browser, signing in needs the storage or tokens option, ' +
              'or everyone who shares this client would become that member',
          )
        }
        requireWritable(storage)
        const started = progress
        const before = await store.load()
        return async (grant, authorization) => {
          const member = await requestTokens(send, grant, 'member', { authorization })
          await store.update((latest) => {
            if (progress !== started || (before && !latest)) throw sessionEnded()
            return startSession(member, latest)
          })
          return member
        }
      },

      async logOut(_returnUrl, endHosted) {
        const last = await end()
        return endHosted(last && (() => lastAccessToken(last)))
      },

      async handOverGuest(work) {
        if (!(await store.load())?.guest) return
        await store.lock(`${key}.guest`, async () => {
          const session = await store.load()
          if (!session?.guest) return
          await work(asGuest(session.guest))
          await store.update((latest) =>
            latest?.id === session.id ? { ...latest, guest: undefined } : latest,
          )
        })
      },
    }
  }
}
