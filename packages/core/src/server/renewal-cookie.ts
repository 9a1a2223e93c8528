import type { SyncStorage } from '../auth/cookie-jar'
import { FORMAT_VERSION, type StoredSession } from '../auth/stored-session'
import type { Tokens } from '../auth/types'
import { parseJson } from '../http/json'

/** The tokens that replace those of one session cookie, which `of` names. */
interface Renewal extends Partial<Tokens> {
  of: string
}

/** The session cookie is written again, to extend it, once this share of its life has passed. */
const EXTEND_AFTER = 0.1

function asSession(text: string | null): StoredSession | undefined {
  const stored = parseJson<Partial<StoredSession> & { v?: number }>(text)
  const whole = stored?.v === FORMAT_VERSION && stored.accessToken && stored.refreshToken
  return whole ? (stored as StoredSession) : undefined
}

const nameOf = ({ id, accessToken }: StoredSession): string => `${id}.${accessToken.expiresAt}`
const renewalKey = (key: string): string => `${key}.renewal`

/**
 * Keeps renewed tokens in a cookie of their own. Cookies have no lock, and the last answer to
 * arrive wins, so a slow request that rewrote the session's cookie could undo a login or a logout.
 * A late renewal names a session that is gone, and is ignored.
 */
export function withRenewalCookie(cookies: SyncStorage, lifetimeSeconds: number): SyncStorage {
  /** These cookies go out with the answer in any case. */
  const rewritten = new Set<string>()

  function isDue({ accessToken }: StoredSession, renewedBefore: boolean): boolean {
    const age = Date.now() / 1000 - accessToken.expiresAt
    // A token that is older than its cookie can be came from elsewhere, and does not date it.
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
