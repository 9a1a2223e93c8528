import type { OptionNames } from '../../values/arguments'

/** Attributes of the cookies that hold a session. */
export interface CookieOptions {
  /** Defaults to `/`. */
  path?: string | undefined
  domain?: string | undefined
  /** Days until the cookie expires, counted from its last change. Defaults to 365. */
  expires?: number | undefined
  /** Defaults to `lax`. With `strict`, the cookie is not sent on the return from Wix's pages. */
  sameSite?: 'lax' | 'strict' | 'none' | undefined
  /** Defaults to true on https. */
  secure?: boolean | undefined
}

export const COOKIE_OPTIONS: OptionNames<CookieOptions> = {
  path: true,
  domain: true,
  expires: true,
  sameSite: true,
  secure: true,
}

export function decodeCookieValue(value: string): string {
  try {
    return decodeURIComponent(value)
  } catch {
    return value
  }
}

/** Reads one cookie from a `Cookie` header or from `document.cookie`. */
export function readCookie(header: string, name: string): string | undefined {
  const pair = header.split(/;\s*/).find((candidate) => candidate.startsWith(`${name}=`))
  return pair && decodeCookieValue(pair.slice(name.length + 1))
}

export function cookieNames(header: string): string[] {
  return header.split(/;\s*/).map((pair) => pair.replace(/=.*/s, ''))
}

/** Removes a page's cookie. A script cannot see its domain and path, so each one is tried. */
export function removeCookie(name: string): void {
  const { hostname = '', pathname = '/' } = globalThis.location ?? {}
  const domains = hostname.split('.').map((_, index, labels) => labels.slice(index).join('.'))
  const paths = pathname.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'))
  for (const domain of ['', ...domains]) {
    for (const path of paths) {
      if (readCookie(document.cookie, name) === undefined) return
      const secure = name.startsWith('__') ? '; Secure' : ''
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
      document.cookie = `${name}=; Max-Age=0; Path=${path || '/'}${domain && `; Domain=${domain}`}${secure}`
    }
  }
}
