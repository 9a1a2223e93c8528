import type { StoredSession } from './stored-session'
import type { AuthStrategy } from './strategy'
import type { Grant } from './token-endpoint'
import type { CryptoSupply, SessionAuth, TokenStorage, Tokens } from './types'

/** What the sign-in flows and the cart store need of a shopper's strategy. Not public API. */
export interface SessionInternals {
  getClientId(): Promise<string>
  /**
   * Starts a login, and gives the function that trades its grant for stored member tokens. A
   * logout between the two cancels the login.
   */
  beginLogin(): Promise<(grant: Grant, authorization?: string) => Promise<Tokens>>
  /** Runs `work` once as the guest that the member was before signing in, if there was one. */
  handOverGuest(work: (guest: AuthStrategy) => Promise<void>): Promise<void>
  /** Holds a login in progress. Missing when the client may serve many shoppers. */
  memory?: Record<string, unknown>
  crypto?: CryptoSupply
  /** Present when the tokens are kept here. */
  local?: {
    loginStorage: TokenStorage
    loginKey: string
    load(): Promise<StoredSession | undefined>
    /** Clears the session, and gives a function for its last valid access token. */
    end(): Promise<(() => Promise<string>) | undefined>
  }
  /** Present when a session handler keeps the tokens: runs one of its actions. */
  remote?: <Result>(action: 'login' | 'logout', body: object) => Promise<Result>
}

// A registered symbol, so that it also works between two copies of the package.
export const INTERNALS: unique symbol = Symbol.for('handcart.session')

export type SessionAuthWithInternals = SessionAuth & { [INTERNALS]: SessionInternals }

/** The shopper's session behind `client.auth`. API keys and apps have none. */
export function sessionOf(auth: unknown): SessionAuthWithInternals | undefined {
  return INTERNALS in Object(auth) ? (auth as SessionAuthWithInternals) : undefined
}
