import { readCookie } from './cookies'

/**
 * A page cannot see the HttpOnly session cookie. So a server also sets this one, which holds no
 * secret, whenever it logs the shopper in or out or creates a visitor.
 */
export const CHANGED_COOKIE = 'handcart.changed'
export const CHANGED_SECONDS = 86_400

export function lastChange(): string | undefined {
  try {
    return readCookie(document.cookie, CHANGED_COOKIE)
  } catch {
    // There is no document, or its cookies are blocked.
    return undefined
  }
}
