import { singleFlight } from '../../async/concurrency'
import { usageError } from '../../errors/error'
import { inShoppersTime } from '../../http/transport'
import type { Credentials } from '../../http/types'
import { requireWritable } from '../storage/storage-access'
import type { AuthStrategy, Connection } from '../strategy'
import { isValid } from '../token-endpoint'
import type { TokenStorage } from '../types'
import { type RenewalRules, renewOrReplace } from './renewal'
import type { SessionStore } from './session-store'
import { sessionEnded } from './shopper-session'
import { isMember, type StoredSession } from './stored-session'

export interface TokenManagerOptions extends RenewalRules {
  key: string
  storage: TokenStorage
}

export interface TokenManager {
  /** The shopper's own session with a valid access token: stored, renewed or new. */
  ensure(): Promise<StoredSession | undefined>
  authorize(read: boolean): Promise<Credentials>
}

function hasSameToken(a?: StoredSession, b?: StoredSession): boolean {
  return a?.id === b?.id && a?.accessToken.value === b?.accessToken.value
}

/**
 * Supplies valid tokens: reuses them, refreshes them or falls back to a new visitor. Concurrent
 * callers share one request. Each client of a strategy opens it with its own connection.
 */
export function createTokenManager(
  options: TokenManagerOptions,
): (connection: Connection, store: SessionStore) => TokenManager {
  const { clientId, key, storage } = options
  const replacing = singleFlight<StoredSession | undefined>()
  const sharedVisitor = storage.sharedVisitor?.(clientId)
  /** The id of the last session whose refresh token was rejected. */
  let deadId: string | undefined

  return (connection, store) => {
    async function replace(stale?: StoredSession): Promise<StoredSession | undefined> {
      const current = await store.load()
      if (!hasSameToken(current, stale)) return current
      // If the refresh token is rejected, do not create a visitor straight away when reads can use
      // the shared visitor, or when the storage could not save the new session.
      const visitorWanted =
        !current || current.id === deadId || !(sharedVisitor || storage.whyReadOnly?.())
      const next = await renewOrReplace(connection.send, options, current, visitorWanted)
      if (current && next?.id !== current.id) deadId = current.id
      // If the shopper logged in or out during the request, keep that and discard this result.
      return store.update(
        (latest) =>
          hasSameToken(latest, current)
            ? next && { ...next, guest: next.guest && latest?.guest }
            : latest,
        'upkeep',
      )
    }

    /** Returns `undefined` when a read should use the shared visitor. */
    async function ensure(
      read = false,
      rejected?: StoredSession,
    ): Promise<StoredSession | undefined> {
      const seen = await store.load()
      if (!seen || seen.id === deadId) {
        if (read && sharedVisitor) return undefined
        if (sharedVisitor && store.isDetached()) {
          throw usageError('The session cookie comes from a newer version of Handcart')
        }
        requireWritable(storage)
      }
      const isUsable = (margin?: number): boolean =>
        !!seen && !hasSameToken(seen, rejected) && isValid(seen.accessToken, margin)
      let session = seen
      try {
        if (!isUsable()) {
          const replaced = replacing(() => store.lock(key, () => replace(seen)))
          session = await inShoppersTime(replaced, connection.settings)
        }
      } catch (error) {
        // A failed early refresh does not matter while the old token is still valid.
        if (!isUsable(0)) throw error
      }
      if (!session?.accessToken.value) session = await ensure(read)

      // Fail a write if the shopper logged in or out meanwhile, or it would change the wrong cart.
      const before = rejected ?? seen
      const crossed = before && before.id !== session?.id && (isMember(before) || isMember(session))
      if (!read && crossed && before.id !== deadId) throw sessionEnded()
      return session
    }

    async function authorize(read: boolean, rejected?: StoredSession): Promise<Credentials> {
      const session = await ensure(read, rejected)
      if (!session) return (sharedVisitor as AuthStrategy)(connection).authorize({ read })
      if (!read) await store.beforeWrite?.(session)
      await store.beforeCall?.(connection, session)
      return {
        headers: { authorization: session.accessToken.value },
        renew: () => authorize(read, session),
      }
    }

    return { ensure, authorize }
  }
}
