import { HandcartError } from '../http/error'
import type { Authorize } from '../http/types'
import type { LocalParts, ShopperLogins } from './shopper-logins'
import type { StoredSession } from './stored-session'
import type { AuthStrategy } from './strategy'
import type { SessionAuth } from './types'

/**
 * A shopper's session, as sign-in, the cart and the server see it. `oauthStrategy` and
 * `serverSessionStrategy` both implement it, so no caller asks which one it has. Not public API.
 */
export interface ShopperSession extends Omit<SessionAuth, 'clear'> {
  /** The credentials for one request. */
  authorize: Authorize
  /** Catches up with a login or logout in another tab. It is cheap enough for every cart edit. */
  sync(): Promise<unknown>
  /**
   * Runs `work` as the guest that the member was before signing in, if there was one, and forgets
   * that guest once `work` resolves. A storage that cannot write cannot forget, so `work` must be
   * harmless to repeat.
   */
  handOverGuest(work: (guest: AuthStrategy) => Promise<void>): Promise<void>
  /**
   * Logging in and out. Sign-in brings the code for a session that keeps its own tokens, as
   * `local`, so that pages without a login do not download it.
   */
  logins(local: (parts: LocalParts) => ShopperLogins): ShopperLogins
}

/** The session of `oauthStrategy`. The session handler runs on it, and reads what it stores. */
export interface LocalSession extends ShopperSession {
  load(): Promise<StoredSession | undefined>
}

// A registered symbol, so that it also works between two copies of the package.
const SESSION = Symbol.for('handcart.session')

/** Makes `session` the one that `sessionOf(auth)` gives. */
export function withSession<Auth>(auth: Auth, session: ShopperSession): Auth {
  return Object.defineProperty(auth, SESSION, { value: session })
}

/** The shopper's session behind `client.auth`. API keys and apps have none. */
export function sessionOf(auth: unknown): ShopperSession | undefined {
  return Object(auth)[SESSION]
}

export function sessionEnded(): HandcartError {
  return new HandcartError('auth', 'The session ended during the call', { code: 'SESSION_ENDED' })
}
