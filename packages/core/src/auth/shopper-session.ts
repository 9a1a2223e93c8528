import { HandcartError } from '../http/error'
import type { Authorize } from '../http/types'
import type { StorageAccess } from './storage-access'
import type { AuthStrategy } from './strategy'
import type { Grant } from './token-endpoint'
import type { CryptoSupply, SessionAuth, Tokens } from './types'

/**
 * A shopper's session, as sign-in, the cart and the server see it. `oauthStrategy` and
 * `serverSessionStrategy` both implement it, so no caller asks which one it has. Not public API.
 */
export interface ShopperSession extends Omit<SessionAuth, 'clear'> {
  /** The credentials for one request. */
  authorize: Authorize
  /** Catches up with a login or logout in another tab. It is cheap enough for every cart edit. */
  sync(): Promise<void>
  /**
   * Runs `work` as the guest that the member was before signing in, if there was one, and forgets
   * that guest once `work` resolves. A storage that cannot write cannot forget, so `work` must be
   * harmless to repeat.
   */
  handOverGuest(work: (guest: AuthStrategy) => Promise<void>): Promise<void>

  getClientId(): Promise<string>
  /**
   * Gives the URL of a hosted login. A session that keeps its own tokens calls `startHere`; a
   * session handler is sent `request`, and runs the same step on the server.
   */
  startLogin(request: object, startHere: () => Promise<string>): Promise<string>
  /**
   * Checks that a member's session can be kept, and gives the function that trades a grant for it.
   * A logout between the two cancels the login.
   */
  beginLogin(): Promise<(grant: Grant, authorization?: string) => Promise<Tokens>>
  /**
   * Ends the session. One that keeps its own tokens then calls `endHosted`, with a way to its last
   * access token if it had any; a session handler runs that step on the server.
   */
  logOut(
    returnUrl: string | undefined,
    endHosted: (lastToken?: () => Promise<string>) => Promise<LogoutResult>,
  ): Promise<LogoutResult>

  /**
   * Where sign-in notes how far a login has come. A logout replaces it with an empty one, and a
   * client that may serve many shoppers gets an empty one each time.
   */
  loginProgress(): object
  /** Where hosted logins wait, under `loginKey`, while the shopper is away. */
  loginStorage: StorageAccess
  loginKey: string
  crypto?: CryptoSupply
}

export interface LogoutResult {
  /** Ends the hosted session and leads back. It is the return URL itself when there is no other. */
  logoutUrl: string
  /** Why the hosted session could not be ended. The local one is gone all the same. */
  error?: HandcartError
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
