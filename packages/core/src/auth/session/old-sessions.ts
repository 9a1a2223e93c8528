import { usageError } from '../../errors/error'
import { fingerprint } from '../../values/fingerprint'
import { parseJson } from '../../values/json'
import { inBrowser } from '../environment'
import { decodeCookieValue, readCookie, removeCookie } from '../storage/cookies'
import type { StorageAccess } from '../storage/storage-access'
import { readTokens, type StoredSession } from './stored-session'

const ASTRO_COOKIE = 'wixSession'

/** The sessions that a shop saved with the official SDK, under the keys of `migrateFrom`. */
export interface OldSessions {
  find(): Promise<{ session: StoredSession; oldKey: string } | undefined>
  /** Removes them all, wherever they are, so that nothing can import one after a logout. */
  forget(): Promise<void>
}

export interface OldSessionsOptions {
  clientId: string
  key: string
  migrateFrom: string[]
  /** True if the storage is made of cookies. */
  inCookies: boolean
}

interface OldJson {
  tokens?: unknown
  clientId?: string
  role?: unknown
}

export function oldSessions(storage: StorageAccess, options: OldSessionsOptions): OldSessions {
  const { clientId, key, migrateFrom, inCookies } = options

  async function open(oldKey: string): Promise<{ session?: StoredSession; live?: boolean }> {
    const stored = await storage.get(oldKey)
    const text = stored ?? (inBrowser() ? readCookie(document.cookie, oldKey) : undefined)
    const data = parseJson<OldJson>(text) ?? parseJson<OldJson>(decodeCookieValue(text ?? ''))
    if (!data || (data.clientId ?? clientId) !== clientId) return {}
    if (oldKey === ASTRO_COOKIE && data.clientId && (inCookies || !stored)) return { live: true }
    // Shops store both tokens, a refresh token alone, or `{ tokens }`.
    const tokens = readTokens(data.role ? { refreshToken: data } : (data.tokens ?? data))
    // Every tab and request that imports these tokens arrives at the same id.
    const id = tokens && fingerprint(tokens.refreshToken.value || tokens.accessToken.value)
    return { session: tokens && { id: id as string, ...tokens } }
  }

  return {
    async find() {
      for (const oldKey of migrateFrom) {
        const { session, live } = await open(oldKey)
        if (session) return { session, oldKey }
        if (live) {
          throw usageError(
            `The ${oldKey} cookie belongs to @wix/astro, which goes on using it. ` +
              'Share its session with borrowedAuth, in place of oauthStrategy and migrateFrom',
          )
        }
      }
      return undefined
    },
    async forget() {
      let removed = false
      for (const oldKey of migrateFrom) {
        if (!(await open(oldKey)).session) continue
        await storage.set(oldKey)
        if (inBrowser()) removeCookie(oldKey)
        removed = true
      }
      if (removed || !migrateFrom.length || inCookies || !inBrowser()) return
      // A server may have moved the old cookie into one that scripts cannot reach. It reads this
      // name as a logout that came after that import: see cookie-record.ts.
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
      document.cookie = `${key}~out0=1; Path=/; Max-Age=31536000; SameSite=Lax`
    },
  }
}
