import type { HandcartError } from '../errors/error'
import type { AuthStrategy } from './strategy'

/** Who a session belongs to. `none` means that there is no session yet, or after logout. */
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
  /** Changes when the shopper does, but not on a token refresh. Safe to use in cache keys. */
  id?: string
  /** True under `borrowedAuth`, where a new `id` does not take over the previous one's cart. */
  borrowed?: boolean
  /** Why the last read of the session failed. */
  error?: HandcartError
}

/** `client.auth` of a shopper's client, wherever its refresh token is kept. */
export interface SessionAuth {
  /** Reads the session. It never creates one. */
  getSession(): Promise<Session>
  /** Clears the local session. `signIn.logout` also logs out of Wix's hosted pages. */
  clear(): Promise<void>
  getSnapshot(): SessionSnapshot
  /** Reads the session and reports changes, including other tabs'. Call the result to stop. */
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
 * A sync or async string store, such as `localStorage` or React Native's `AsyncStorage`. To wrap
 * one without losing its optional members, use `wrapStorage`.
 */
export interface TokenStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>
  setItem(key: string, value: string): unknown
  removeItem(key: string): unknown
  /**
   * Returns a reason when writes would be lost. An existing session is still used and refreshed,
   * but creating a session, logging in and logging out fail with that reason.
   */
  whyReadOnly?(): string | undefined
  /**
   * Returns the strategy for reads that have no session, so that crawlers cause no token requests.
   * The first write creates the shopper's own session. `requestSession` uses one visitor for all
   * such reads.
   */
  sharedVisitor?(clientId: string): AuthStrategy
  /** Refuses writes outside a browser, where this storage is memory that all shoppers share. */
  needsBrowser?: boolean
  /**
   * Runs `work` while holding this shopper's lock called `name`. Provide it when several processes
   * or storage objects reach the same data. Locks with different names must not block each other.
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
