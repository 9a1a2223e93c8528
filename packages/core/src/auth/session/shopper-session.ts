import { HandcartError } from '../../errors/error'
import type { Authorize } from '../../http/types'
import type { CartStorage } from '../storage/cart-storage'
import type { SessionAuth } from '../types'
import type { LocalParts, ShopperLogins } from './shopper-logins'
import type { StoredSession } from './stored-session'

/**
 * The session interface that sign-in, the cart and the server use. `oauthStrategy` and
 * `serverSessionStrategy` both implement it, so callers work with either. Not public API.
 */
export interface ShopperSession extends Omit<SessionAuth, 'clear'> {
  /** The credentials for one request. */
  authorize: Authorize
  /** Catches up with a login or logout in another tab. It is cheap enough for every cart edit. */
  sync(): Promise<unknown>
  /**
   * Runs `work` as the visitor that the member was before logging in, if any, and forgets that
   * visitor if it resolves to true. A read-only storage cannot forget, so `work` must be safe to repeat.
   */
  handOverGuest(work: (guest: Authorize, canForget: boolean) => Promise<boolean>): Promise<void>
  /** Missing on a server whose session is in cookies. */
  cartStorage?: CartStorage
  /** True when the session handler moves the guest's cart as it finishes a login. */
  movesCart?: boolean
  /**
   * Returns the login and logout steps. The sign-in module passes in `oauthStrategy`'s
   * implementation as `local`, so that pages without a login do not bundle it.
   */
  logins(local: (parts: LocalParts) => ShopperLogins): ShopperLogins
}

/** The session of `oauthStrategy`. The session handler uses `load` to read the stored tokens. */
export interface LocalSession extends ShopperSession {
  load(): Promise<StoredSession | undefined>
}

// A registered symbol, so that it also works between two copies of the package.
const SESSION = Symbol.for('handcart.session')

/** Attaches `session` to `auth`, for `sessionOf` to find. */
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
