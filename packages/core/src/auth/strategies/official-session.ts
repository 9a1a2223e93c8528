import { singleFlight } from '../../async/concurrency'
import { HandcartError, usageError } from '../../errors/error'
import { readTokens } from '../session/stored-session'
import { isValid } from '../token-endpoint'
import type { Tokens } from '../types'

/** An auth strategy of the official SDK, such as its `OAuthStrategy`. */
export interface OfficialStrategy {
  getAuthHeaders(...host: never[]): unknown
}

type Owner = OfficialStrategy | { readonly auth: OfficialStrategy }

/** An official client or strategy, or a function that returns the current one. */
export type BorrowedSource = Owner | (() => Owner)

/** The members that we use. Only `OAuthStrategy` and `SiteSessionAuth` have them all. */
interface Members {
  getAuthHeaders():
    | { headers: Record<string, string> }
    | Promise<{ headers: Record<string, string> }>
  getActiveToken?(): string | undefined
  getTokens?(): Tokens
  setTokens?(tokens: Tokens): void
  renewToken?(refreshToken: Tokens['refreshToken']): Promise<Tokens>
  generateVisitorTokens?(): Promise<Tokens>
}

/** The session that one official strategy holds. */
export interface OfficialSession {
  tokens(): Tokens | undefined
  /** Valid credentials. `rejected` is an access token that Wix has answered with a 401. */
  headers(rejected?: string): Promise<Record<string, string>>
}

const opened = /* @__PURE__ */ new WeakMap<
  Members,
  { session: OfficialSession; getAuthHeaders: Members['getAuthHeaders'] }
>()

/** The official SDK's errors have no fields. Their message quotes the token endpoint's response. */
function isTokenRefused(error: unknown): boolean {
  return /"error":\s*"(invalid|unauthorized|unsupported)_/.test(String(error))
}

function open(strategy: Members): OfficialSession {
  const replacing = singleFlight<void>()
  const tokens = (): Tokens | undefined =>
    readTokens(
      strategy.getTokens?.() ?? {
        accessToken: { value: strategy.getActiveToken?.(), expiresAt: Infinity },
      },
    )

  /**
   * Left to itself, the strategy makes a visitor for each parallel call, logs a member out in an
   * outage, and lets a slow refresh undo a logout. So we take its steps one by one.
   */
  async function replace(owner: Required<Members>): Promise<void> {
    const stale = tokens()?.refreshToken
    const renewed =
      stale?.value &&
      (await owner.renewToken(stale).catch((error: unknown) => {
        if (!isTokenRefused(error)) throw error
      }))
    const next = renewed || (await owner.generateVisitorTokens())
    if (tokens()?.refreshToken.value === stale?.value) owner.setTokens(next)
  }

  async function headers(rejected?: string): Promise<Record<string, string>> {
    const held = tokens()?.accessToken
    const usable = held && held.value !== rejected && isValid(held, 0)
    if (!usable && strategy.renewToken) {
      await replacing(() => replace(strategy as Required<Members>).catch(noToken))
      // A logout in the meantime has left no tokens.
      if (!tokens()) return headers()
    }
    return (await Promise.resolve(strategy.getAuthHeaders()).catch(noToken)).headers
  }

  return { tokens, headers }
}

function noToken(cause: unknown): never {
  const kind = isTokenRefused(cause) ? 'auth' : 'network'
  throw new HandcartError(kind, 'The official SDK could not get a token', { cause })
}

function strategyOf(source: BorrowedSource): Members | undefined {
  try {
    const owner = typeof source === 'function' ? source() : source
    return ('auth' in Object(owner) ? (owner as { auth: unknown }).auth : owner) as Members
  } catch (cause) {
    const problem = 'The official SDK has no session here. On a server, call this during a request'
    throw new HandcartError('usage', problem, { cause })
  }
}

/** The session that `source` holds at this moment, which on a server is this request's. */
export function officialSessionOf(source: BorrowedSource): OfficialSession {
  const strategy = strategyOf(source)
  if (!strategy?.getAuthHeaders || !(strategy.getTokens || strategy.getActiveToken)) {
    throw usageError("borrowedAuth takes an official client or strategy with a shopper's tokens")
  }
  const known = opened.get(strategy) ?? {
    session: open(strategy),
    getAuthHeaders: strategy.getAuthHeaders,
  }
  opened.set(strategy, known)
  // Each read of an official client's `auth` wraps this method once more. We read it so often that
  // the wrappers would overflow the stack.
  if (strategy.getAuthHeaders !== known.getAuthHeaders) {
    strategy.getAuthHeaders = known.getAuthHeaders
  }
  return known.session
}
