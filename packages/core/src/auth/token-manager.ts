import { HandcartError } from '../http/error'
import { isOutage } from '../http/outage'
import type { Credentials } from '../http/types'
import { singleFlight } from './concurrency'
import type { SessionStore } from './session-store'
import { isMember, type StoredSession, startSession } from './stored-session'
import type { Connection } from './strategy'
import { isValid, requestRenewal, requestVisitor } from './token-endpoint'

/**
 * Asked before a visitor is created. It may give tokens to use in place of one, or refuse.
 * `detached` says that the store cannot keep a new visitor.
 */
export type Lend = (
  connection: Connection,
  clientId: string,
  request: { read: boolean; detached: boolean },
) => Promise<StoredSession | undefined>

export interface TokenManagerOptions {
  clientId: string
  store: SessionStore
  lock<Result>(work: () => Promise<Result>): Promise<Result>
  alwaysFallBack: boolean
  lend?: Lend
}

export interface TokenManager {
  ensure(connection: Connection): Promise<StoredSession>
  authorize(connection: Connection, read: boolean): Promise<Credentials>
}

export function sessionEnded(): HandcartError {
  return new HandcartError('auth', 'The session ended during the call', { code: 'SESSION_ENDED' })
}

function isSame(a?: StoredSession, b?: StoredSession): boolean {
  return a?.id === b?.id && a?.accessToken.value === b?.accessToken.value
}

/** The token lifecycle: use, renew, and fall back on a new visitor, with one request for all. */
export function createTokenManager(options: TokenManagerOptions): TokenManager {
  const { clientId, store, lock, alwaysFallBack, lend } = options
  const shared = singleFlight<StoredSession | undefined>()
  let refusedId: string | undefined

  async function successor(
    { send }: Connection,
    stale?: StoredSession,
  ): Promise<StoredSession | undefined> {
    if (stale?.refreshToken.value) {
      try {
        return { ...stale, ...(await requestRenewal(send, clientId, stale.refreshToken)) }
      } catch (error) {
        const refused = (error as HandcartError).kind === 'auth' && !isOutage(error)
        if (!refused && !alwaysFallBack) throw error
      }
    }
    refusedId = stale?.id ?? refusedId
    // With the dead session gone, the lender gets its say on the next round.
    return stale && lend ? undefined : startSession(await requestVisitor(send, clientId))
  }

  async function replace(
    connection: Connection,
    stale?: StoredSession,
  ): Promise<StoredSession | undefined> {
    const current = await store.load()
    if (!isSame(current, stale)) return current
    const next = await successor(connection, current)
    // A logout or login while the request was out wins over its answer.
    return store.update((latest) =>
      isSame(latest, current) ? next && { ...next, guest: next.guest && latest?.guest } : latest,
    )
  }

  async function ensure(
    connection: Connection,
    read = false,
    rejected?: StoredSession,
  ): Promise<StoredSession> {
    const seen = await store.load()
    const holds = (margin?: number): boolean =>
      !!seen && !isSame(seen, rejected) && isValid(seen.accessToken, margin)
    let session = holds()
      ? seen
      : seen
        ? undefined
        : await lend?.(connection, clientId, { read, detached: store.isDetached() })
    try {
      session ??= await shared(() => lock(() => replace(connection, seen)))
    } catch (error) {
      // An early renewal can wait for as long as the old token lasts.
      if (!holds(0)) throw error
      session = seen
    }
    if (!session?.accessToken.value) session = await ensure(connection, read)

    // A write belongs to the cart of whoever made it, so it does not cross a login or a logout.
    const before = rejected ?? seen
    const crossed = before && before.id !== session.id && (isMember(before) || isMember(session))
    if (!read && crossed && before.id !== refusedId) throw sessionEnded()
    return session
  }

  async function authorize(
    connection: Connection,
    read: boolean,
    rejected?: StoredSession,
  ): Promise<Credentials> {
    const session = await ensure(connection, read, rejected)
    return {
      headers: { authorization: session.accessToken.value },
      renew() {
        // Lent tokens are in no store, so marking them spent is what makes the lender renew them.
        session.accessToken.expiresAt = 0
        return authorize(connection, read, session)
      },
    }
  }

  return { ensure, authorize }
}
