import { warnUnknown } from '../http/arguments'
import { cookieAttributes, type Jar, jarStorage, serialiseCookie } from './cookie-jar'
import { COOKIE_OPTIONS, type CookieOptions, readCookie } from './cookies'
import { withMemoryFallback } from './storage'
import type { TokenStorage } from './types'

/** A cookie raises no event, so a change to localStorage makes other tabs read the session again. */
function tellOtherTabs(): void {
  try {
    localStorage.setItem('handcart.changed', '')
    localStorage.removeItem('handcart.changed')
  } catch {
    // Where it is blocked, they read it when they are next focused.
  }
}

/**
 * Keeps the session in `document.cookie`, where a server can read it too with
 * `requestSession(request, { httpOnly: false })`. Blocked cookies degrade to memory. Where there
 * is no `document`, as while a page renders on a server, `signIn` refuses to use it.
 */
export function cookieStorage(options: CookieOptions = {}): TokenStorage {
  warnUnknown('cookieStorage', options, COOKIE_OPTIONS)
  const attributes = cookieAttributes(options, globalThis.location?.protocol === 'https:', false)
  const jar: Jar = {
    get: (name) => readCookie(document.cookie, name),
    set(...cookie) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
      document.cookie = serialiseCookie(...cookie)
      tellOtherTabs()
    },
  }
  const cookies = jarStorage(jar, attributes)
  return { ...withMemoryFallback(() => cookies), needsBrowser: true }
}
