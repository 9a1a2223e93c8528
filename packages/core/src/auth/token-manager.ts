import { usageError } from '../http/error'
import type { Credentials } from '../http/types'
import { singleFlight } from './concurrency'
import { type RenewalRules, renewOrReplace } from './renewal'
import type { SessionStore } from './session-store'
import { sessionEnded } from './shopper-session'
import { requireWritable } from './storage-access'
import { isMember, type StoredSession } from './stored-session'
import type { AuthStrategy, Connection } from './strategy'
import { isValid } from './token-endpoint'
import type { TokenStorage } from './types'

export interface TokenManagerOptions extends RenewalRules {
  key: string
  storage: TokenStorage
}

export interface TokenManager {
  /** The shopper's own session with a valid access token: stored, renewed or new. */
  ensure(): Promise<StoredSession | undefined>
  authorize(read: boolean): Promise<Credentials>
}

function isSame(a?: StoredSession, b?: StoredSession): boolean {
  return a?.id === b?.id && a?.accessToken.value === b?.accessToken.value
}

/**
 * The token lifecycle: use, renew, and fall back on a new visitor, with one request for all
 * callers. Each client of a strategy opens it with its own connection.
 */
export function createTokenManager(
  options: TokenManagerOptions,
): (connection: Connection, store: SessionStore) => TokenManager {
  const { clientId, key, storage } = options
  const replacing = singleFlight<StoredSession | undefined>()
  const sharedVisitor = storage.sharedVisitor?.(clientId)
  /** The last session whose refresh token turned out to be dead. */
  let deadId: string | undefined

  return (connection, store) => {
    async function replace(stale?: StoredSession): Promise<StoredSession | undefined> {
      const current = await store.load()
      if (!isSame(current, stale)) return current
      // No visitor replaces a dead session at first if reads can use the shared visitor, or if the
      // storage could not keep a new one.
      const visitorWanted =
        !current || current.id === deadId || !(sharedVisitor || storage.whyReadOnly?.())
      const next = await renewOrReplace(connection.send, options, current, visitorWanted)
      if (current && next?.id !== current.id) deadId = current.id
      // A logout or login while the request was out wins over its answer.
      return store.update((latest) =>
        isSame(latest, current) ? next && { ...next, guest: next.guest && latest?.guest } : latest,
      )
    }

    /** Gives nothing when a read should go out as the shared visitor. */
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
        !!seen && !isSame(seen, rejected) && isValid(seen.accessToken, margin)
      let session = seen
      try {
        if (!isUsable()) session = await replacing(() => store.lock(key, () => replace(seen)))
      } catch (error) {
        // An early renewal can wait for as long as the old token lasts.
        if (!isUsable(0)) throw error
      }
      if (!session?.accessToken.value) session = await ensure(read)

      // A write belongs to the cart of whoever made it, so it does not cross a login or a logout.
      const before = rejected ?? seen
      const crossed = before && before.id !== session?.id && (isMember(before) || isMember(session))
      if (!read && crossed && before.id !== deadId) throw sessionEnded()
      return session
    }

    async function authorize(read: boolean, rejected?: StoredSession): Promise<Credentials> {
      const session = await ensure(read, rejected)
      if (!session) return (sharedVisitor as AuthStrategy)(connection).authorize({ read })
      return {
        headers: { authorization: session.accessToken.value },
        renew: () => authorize(read, session),
      }
    }

    return { ensure, authorize }
  }
}
