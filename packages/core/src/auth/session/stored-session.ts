import type { Tokens } from '../types'

/** The stored format's version. When you change the format, raise it and add a migration. */
export const FORMAT_VERSION = 1

/** A session, stored as JSON with `v` set to the format's version. */
export interface StoredSession extends Tokens {
  /** Identifies the shopper. It stays the same when tokens are refreshed. */
  id: string
  /** The visitor's tokens from before the login, kept until their cart has been merged. */
  guest?: Tokens
}

/** What a storage holds, before it is checked. Only cookies have `at` and `out`. */
export type StoredJson = Partial<StoredSession> & { v?: number; at?: number; out?: number }

type Loose = { [Name in keyof Tokens]?: Partial<Record<string, unknown>> }

function textOr(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

/** Parses tokens from untrusted data. Returns `undefined` if it has no token value. */
export function readTokens(data: unknown): Tokens | undefined {
  const { accessToken, refreshToken } = (data ?? {}) as Loose
  const tokens: Tokens = {
    accessToken: {
      value: textOr(accessToken?.value),
      expiresAt: +(accessToken?.expiresAt ?? 0) || 0,
    },
    refreshToken: {
      value: textOr(refreshToken?.value),
      role: /^member$/i.test(textOr(refreshToken?.role)) ? 'member' : 'visitor',
    },
  }
  return tokens.accessToken.value || tokens.refreshToken.value ? tokens : undefined
}

export function readSession(data: StoredJson): StoredSession | undefined {
  const tokens = readTokens(data)
  return tokens && { id: String(data.id), ...tokens, guest: readTokens(data.guest) }
}

export function isMember(session?: Tokens): boolean {
  return session?.refreshToken.role === 'member'
}

/** Starts a session that replaces `previous`. A member keeps the previous visitor as `guest`. */
export function startSession(tokens: Tokens, previous?: StoredSession): StoredSession {
  const guest = isMember(tokens) && (isMember(previous) ? previous?.guest : readTokens(previous))
  return { id: Math.random().toString(36).slice(2), ...tokens, guest: guest || undefined }
}
