import { refuseUnknown } from '../../values/arguments'
import { isFormerGuest, isSpent } from '../session/cookie-history'
import { cookieRecord } from '../session/cookie-record'
import { COOKIE_RECORD, type OpenRecord } from '../session/session-record'
import type { StoredSession } from '../session/stored-session'
import type { TokenStorage } from '../types'
import { cookieAttributes, type Jar, jarStorage, namesAfter, serialiseCookie } from './cookie-jar'
import { COOKIE_OPTIONS, type CookieOptions, cookieNames, readCookie } from './cookies'
import { withMemoryFallback } from './storage'

const COOKIE_SETTLE_MS = 250

/** Cookie changes fire no event, so touch localStorage to make other tabs reread the session. */
function tellOtherTabs(): void {
  try {
    localStorage.setItem('handcart.changed', '')
    localStorage.removeItem('handcart.changed')
  } catch {
    // If localStorage is blocked, other tabs reread the session when they are next focused.
  }
}

function pageCookieNames(): string[] {
  try {
    return cookieNames(document.cookie)
  } catch {
    // There is no document, or its cookies are blocked.
    return []
  }
}

/**
 * Keeps the session in `document.cookie`, where a server can also read it with
 * `requestSession(request, { httpOnly: false })`. Falls back to memory if cookies are blocked.
 * Where there is no `document`, as during server rendering, its client only reads.
 */
export function cookieStorage(options: CookieOptions = {}): TokenStorage {
  refuseUnknown(options, COOKIE_OPTIONS)
  const attributes = cookieAttributes(options, globalThis.location?.protocol === 'https:', false)
  const jar: Jar = {
    get: (name) => readCookie(document.cookie, name),
    set(...cookie) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
      document.cookie = serialiseCookie(...cookie)
      tellOtherTabs()
      // In Chromium the event can reach another tab before the cookie does.
      setTimeout(tellOtherTabs, COOKIE_SETTLE_MS)
    },
  }
  const cookies = jarStorage(jar, attributes)
  const openRecord: OpenRecord = (storage, key) => {
    const record = cookieRecord(storage, key, {
      namesAfter: (prefix) => namesAfter(pageCookieNames(), prefix),
      lifetimeSeconds: attributes.maxAge,
      now: () => Date.now(),
    })
    record.withFormerGuest = async (work) => {
      const guest = (await record.strays()).find(isFormerGuest)
      if (!guest) return
      const isLastLook = isSpent(guest)
      await storage.lock(`${key}.guest`, () => work(guest.session as StoredSession))
      if (isLastLook) await record.forget(guest)
    }
    return record
  }
  const storage = { ...withMemoryFallback(() => cookies), [COOKIE_RECORD]: openRecord }
  return { ...storage, needsBrowser: true }
}
