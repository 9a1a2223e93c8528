import type { Tokens } from '../types'
import type { StoredSession } from './stored-session'

/** Refreshed tokens. `of` identifies the session cookie that they belong to. */
export interface Renewal extends Partial<Tokens> {
  of: string
}

/** Rewrite the session cookie to extend it once this fraction of its lifetime has passed. */
const EXTEND_AFTER = 0.1

const nameOf = ({ id, accessToken }: StoredSession): string => `${id}.${accessToken.expiresAt}`

export function renewalOf(stored: StoredSession, next: Tokens): Renewal {
  const { accessToken, refreshToken } = next
  const rotated = refreshToken.value !== stored.refreshToken.value
  return { of: nameOf(stored), accessToken, ...(rotated && { refreshToken }) }
}

/** Gives `undefined` for a renewal of another session, such as one that came after a logout. */
export function applyRenewal(stored?: StoredSession, renewal?: Renewal): StoredSession | undefined {
  const { of, ...tokens } = renewal ?? {}
  return stored && of === nameOf(stored) ? { ...stored, ...tokens } : undefined
}

export function isDueForExtension(
  { accessToken }: StoredSession,
  lifetimeSeconds: number,
  renewedBefore: boolean,
): boolean {
  const age = Date.now() / 1000 - accessToken.expiresAt
  // The token's expiry approximates the cookie's age. A token older than the cookie's lifetime
  // must have been imported, so it counts only once a renewal cookie exists.
  return age > lifetimeSeconds * EXTEND_AFTER && (age < lifetimeSeconds || renewedBefore)
}
