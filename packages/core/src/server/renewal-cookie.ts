import { FORMAT_VERSION, type StoredSession } from '../auth/session/stored-session'
import type { SyncStorage } from '../auth/storage/cookie-jar'
import type { Tokens } from '../auth/types'
import { parseJson } from '../values/json'

/** Refreshed tokens. `of` identifies the session cookie that they belong to. */
interface Renewal extends Partial<Tokens> {
  of: string
}

/** Rewrite the session cookie to extend it once this fraction of its lifetime has passed. */
const EXTEND_AFTER = 0.1

function asSession(text: string | null): StoredSession | undefined {
  const stored = parseJson<Partial<StoredSession> & { v?: number }>(text)
  const whole = stored?.v === FORMAT_VERSION && stored.accessToken && stored.refreshToken
  return whole ? (stored as StoredSession) : undefined
}

const nameOf = ({ id, accessToken }: StoredSession): string => `${id}.${accessToken.expiresAt}`
const renewalKey = (key: string): string => `${key}.renewal`

/**
 * Saves refreshed tokens in a separate cookie. The browser keeps whichever `Set-Cookie` arrives
 * last, so a slow request that rewrote the session cookie could undo a login or logout. A late
 * renewal cookie is harmless: it does not match the new session, so it is ignored.
 */
export function withRenewalCookie(cookies: SyncStorage, lifetimeSeconds: number): SyncStorage {
  /** Session cookies that this request has already rewritten, so a refresh can go in them too. */
  const rewritten = new Set<string>()

  function isDue({ accessToken }: StoredSession, renewedBefore: boolean): boolean {
    const age = Date.now() / 1000 - accessToken.expiresAt
    // The token's expiry approximates the cookie's age. A token older than the cookie's lifetime
    // must have been imported, so it counts only once a renewal cookie exists.
    return age > lifetimeSeconds * EXTEND_AFTER && (age < lifetimeSeconds || renewedBefore)
  }

  function setItem(key: string, value: string): void {
    const [stored, next] = [asSession(cookies.getItem(key)), asSession(value)]
    const renews = stored && next?.id === stored.id && !next.guest === !stored.guest
    if (renews && !rewritten.has(key) && !isDue(stored, !!cookies.getItem(renewalKey(key)))) {
      const { accessToken, refreshToken } = next
      const rotated = refreshToken.value !== stored.refreshToken.value
      const renewal: Renewal = { of: nameOf(stored), accessToken, ...(rotated && { refreshToken }) }
      cookies.setItem(renewalKey(key), JSON.stringify(renewal))
    } else {
      cookies.setItem(key, value)
      cookies.removeItem(renewalKey(key))
      rewritten.add(key)
    }
  }

  return {
    getItem(key) {
      const text = cookies.getItem(key)
      const stored = asSession(text)
      const { of, ...tokens } = parseJson<Renewal>(cookies.getItem(renewalKey(key))) ?? {}
      if (stored && of === nameOf(stored)) return JSON.stringify({ ...stored, ...tokens })
      // A member's token should not stay in the browser after a logout.
      cookies.removeItem(renewalKey(key))
      return text
    },
    setItem,
    removeItem: (key) => setItem(key, ''),
  }
}
