import type { HandcartError } from '../http/error'
import type { SessionStore } from './session-store'
import type { StorageAccess } from './storage-access'
import type { Connection } from './strategy'
import type { Grant } from './token-endpoint'
import type { CryptoSupply, TokenStorage, Tokens } from './types'

/** The half of a shopper's session that only sign-in uses. Not public API. */
export interface ShopperLogins {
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

/** What `oauthStrategy` holds, from which sign-in builds its `ShopperLogins`. */
export interface LocalParts {
  clientId: string
  crypto?: CryptoSupply
  connection: Connection
  store: SessionStore
  storage: TokenStorage
  loginStorage: StorageAccess
  loginKey: string
  /** False for a client that all of a server's requests may share. */
  oneShopper: boolean
  /** An object that is replaced at each logout, which is how a login in flight learns of one. */
  progress(): object
  /** Forgets the session and any login under way, and gives the tokens that it had. */
  end(): Promise<Tokens | undefined>
}

export interface LogoutResult {
  /** Ends the hosted session and leads back. It is the return URL itself when there is no other. */
  logoutUrl: string
  /** Why the hosted session could not be ended. The local one is gone all the same. */
  error?: HandcartError
}
