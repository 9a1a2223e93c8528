import { parseJson } from '../http/json'
import { decodeCookieValue } from './cookies'
import type { Tokens } from './types'

/** The version of the stored form. A change to the form raises it and adds a migration. */
export const FORMAT_VERSION = 1

/** A session, stored as JSON with `v` set to the format's version. */
export interface StoredSession extends Tokens {
  /** Names the identity across renewals. */
  id: string
  /** The visitor from before the login, kept until their cart has been carried over. */
  guest?: Tokens
}

type Loose = { [Name in keyof Tokens]?: Partial<Record<string, unknown>> }

function textOr(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

/** Takes tokens from untrusted data. Gives nothing when it holds no token value. */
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

/** Reads the forms that shops on the official SDK store: tokens, a refresh token, or `{ tokens }`. */
export function readForeignTokens(text: string, clientId: string): Tokens | undefined {
  const data =
    parseJson<{ tokens?: unknown; clientId?: string; role?: unknown }>(text) ??
    parseJson(decodeCookieValue(text))
  if (!data || (data.clientId ?? clientId) !== clientId) return undefined
  return readTokens(data.role ? { refreshToken: data } : (data.tokens ?? data))
}

export function isMember(session?: Tokens): boolean {
  return session?.refreshToken.role === 'member'
}

/** The session that `tokens` start when they take the place of `previous`. */
export function startSession(tokens: Tokens, previous?: StoredSession): StoredSession {
  const guest = isMember(tokens) && (isMember(previous) ? previous?.guest : readTokens(previous))
  return { id: Math.random().toString(36).slice(2), ...tokens, guest: guest || undefined }
}
