import type { HandcartError } from '../http/error'
import type { AuthStrategy } from './strategy'

/** Whom a session stands for. `none` means that there is no session yet, or after logout. */
export const TokenRole = { NONE: 'none', VISITOR: 'visitor', MEMBER: 'member' } as const
export type TokenRole = (typeof TokenRole)[keyof typeof TokenRole]

export interface AccessToken {
  value: string
  /** Seconds since the epoch. */
  expiresAt: number
}

export interface RefreshToken {
  value: string
  role: TokenRole
}

/** A session's tokens. With no session, the values are empty and the role is `none`. */
export interface Tokens {
  accessToken: AccessToken
  refreshToken: RefreshToken
}

export interface Session {
  role: TokenRole
  loggedIn: boolean
}

/** The session as last seen. The object stays the same until something in it changes. */
export interface SessionSnapshot extends Session {
  /** False until the session has been read once. */
  ready: boolean
  /** Changes with the identity, and not with a renewal. It is no secret: scope caches by it. */
  id?: string
  /** Why the last read of the session failed. */
  error?: HandcartError
}

/** `client.auth` of a shopper's client, wherever its refresh token is kept. */
export interface SessionAuth {
  /** Reads the session. It never creates one. */
  getSession(): Promise<Session>
  /** Forgets the session here. `signIn.logout` also ends it on the hosted pages. */
  clear(): Promise<void>
  getSnapshot(): SessionSnapshot
  /** Reads the session and reports changes, other tabs' included. Returns an unsubscribe. */
  subscribe(listener: () => void): () => void
}

/** `client.auth` under `oauthStrategy`. */
export interface OAuthSession extends SessionAuth {
  /** The stored tokens, expired or not. */
  getTokens(): Promise<Tokens>
  setTokens(tokens: Tokens): Promise<void>
  /** Tokens that are valid now: stored, renewed, or a new visitor's. */
  ensureTokens(): Promise<Tokens>
}

/**
 * Keeps strings, synchronously or not. `localStorage` and React Native's `AsyncStorage` fit. The
 * optional members say what else it can do; `wrapStorage` keeps them when you wrap one.
 */
export interface TokenStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>
  setItem(key: string, value: string): unknown
  removeItem(key: string): unknown
  /**
   * Gives a reason while a change would be lost. An existing session is then still used and
   * renewed, but creating a shopper, signing in and logging out are refused with that reason.
   */
  whyReadOnly?(): string | undefined
  /**
   * Gives the strategy for reads that have no session, so that crawlers cost no tokens. The first
   * write creates the shopper's own session. `requestSession` gives one visitor for all requests.
   */
  sharedVisitor?(clientId: string): AuthStrategy
  /** Outside a browser this storage is memory that all shoppers share, so sign-in is refused. */
  needsBrowser?: boolean
  /**
   * Runs `work` while no one else holds the lock `name` of this shopper's storage. Give it when
   * several processes, or several storage objects, reach the same data. Locks of different names
   * are held at the same time.
   */
  withLock?(name: string, work: () => Promise<void>): Promise<unknown>
}

/** Stands in for Web Crypto where it is missing, as in React Native and on plain-http pages. */
export interface CryptoSupply {
  sha256?(data: Uint8Array<ArrayBuffer>): Digest | Promise<Digest>
  /** Must be cryptographically secure. */
  randomBytes?(length: number): Uint8Array | Promise<Uint8Array>
}

type Digest = ArrayBuffer | Uint8Array
