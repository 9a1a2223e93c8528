import type { HandcartError } from '../../errors/error'
import type { CartStorage } from '../storage/cart-storage'
import type { StorageAccess } from '../storage/storage-access'
import type { Connection } from '../strategy'
import type { Grant } from '../token-endpoint'
import type { CryptoSupply, TokenStorage, Tokens } from '../types'
import type { SessionStore } from './session-store'

/** The part of a shopper's session that only sign-in uses. Not public API. */
export interface ShopperLogins {
  getClientId(): Promise<string>
  /**
   * Returns the URL of a hosted login. `oauthStrategy` calls `startHere`. `serverSessionStrategy`
   * sends `request` to the session handler, which runs the same step on the server.
   */
  startLogin(request: object, startHere: () => Promise<string>): Promise<string>
  /**
   * Checks that a member's session can be saved, and returns a function that exchanges a grant for
   * that session. A logout between the two steps cancels the login.
   * @param copyCart Runs before the session is saved, if a server could see it at once.
   */
  beginLogin(
    copyCart?: (member: Tokens) => Promise<void>,
  ): Promise<(grant: Grant, authorization?: string) => Promise<Tokens>>
  /**
   * Ends the session. `oauthStrategy` then calls `endHosted`, with a getter for the last access
   * token if there was one. With `serverSessionStrategy`, the handler runs that step on the server.
   */
  logOut(
    returnUrl: string | undefined,
    endHosted: (lastToken?: () => Promise<string>) => Promise<LogoutResult>,
  ): Promise<LogoutResult>

  /** The object where sign-in records a login's progress. A logout resets it. */
  loginProgress(): object
  /** Holds pending hosted logins, under `loginKey`, while the shopper is on Wix's page. */
  loginStorage: StorageAccess
  loginKey: string
  crypto?: CryptoSupply
  /** True when the session handler moves the guest's cart as it finishes a login. */
  movesCart?: boolean
}

/** The internals of `oauthStrategy` that sign-in needs to build its `ShopperLogins`. */
export interface LocalParts {
  clientId: string
  crypto?: CryptoSupply
  connection: Connection
  store: SessionStore
  storage: TokenStorage
  cartStorage?: CartStorage
  loginStorage: StorageAccess
  loginKey: string
  /** Throws for a client that all of a server's requests may share. */
  requireOneShopper(): void
  /** Replaced at each logout, so a login in flight can detect one by comparing references. */
  progress(): object
  /** Clears the session and any pending login, and returns the session's last tokens. */
  end(): Promise<Tokens | undefined>
}

export interface LogoutResult {
  /**
   * Send the shopper here to log out of Wix's hosted pages and come back. It is the return URL
   * itself if there was no session, or if Wix could not provide a logout URL.
   */
  logoutUrl: string
  /** Why the hosted session could not be ended. The local session is cleared regardless. */
  error?: HandcartError
}
