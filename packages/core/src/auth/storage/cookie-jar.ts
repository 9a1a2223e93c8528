import { usageError } from '../../errors/error'
import type { CookieOptions } from './cookies'

/** Leaves room for the name and attributes within the 4096 bytes that browsers keep. */
const CHUNK_LENGTH = 3600
/** Servers commonly refuse request headers past 16 kB, which would lock the shopper out. */
const MAX_CHUNKS = 4
const SECONDS_PER_DAY = 86_400

/** A cookie's attributes, named as frameworks' cookie jars name them. */
export interface CookieAttributes {
  path: string
  domain?: string
  /** Seconds. 0 removes the cookie. */
  maxAge: number
  sameSite: 'lax' | 'strict' | 'none'
  secure: boolean
  httpOnly: boolean
}

/** Reads and writes single cookies. Values go in and come out without percent-encoding. */
export interface Jar {
  get(name: string): string | undefined
  set(name: string, value: string, attributes: CookieAttributes): void
}

export interface SyncStorage {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
  removeItem(key: string): void
}

export function cookieAttributes(
  options: CookieOptions,
  https: boolean,
  httpOnly: boolean,
): CookieAttributes {
  const { path = '/', domain, expires = 365, sameSite = 'lax' } = options
  if (!/^\/[!-:<-~]*$/.test(path)) throw usageError('path must start with / and hold no space or ;')
  if (!/^[\w.-]*$/.test(domain ?? '')) throw usageError('domain must be a host name')
  if (!/^(lax|strict|none)$/i.test(sameSite))
    throw usageError('sameSite must be lax, strict or none')
  if (!(Number.isFinite(expires) && expires > 0))
    throw usageError('expires must be a number of days')
  const secure = options.secure ?? (https || sameSite === 'none')
  return { path, domain, maxAge: Math.ceil(expires * SECONDS_PER_DAY), sameSite, secure, httpOnly }
}

export function serialiseCookie(name: string, value: string, attributes: CookieAttributes): string {
  const { path, domain, maxAge, sameSite, secure, httpOnly } = attributes
  return [
    `${name}=${encodeURIComponent(value)}`,
    `Path=${path}`,
    domain && `Domain=${domain}`,
    `Max-Age=${maxAge}`,
    `SameSite=${sameSite.replace(/^./, (first) => first.toUpperCase())}`,
    secure && 'Secure',
    httpOnly && 'HttpOnly',
  ]
    .filter(Boolean)
    .join('; ')
}

function chunkName(key: string, index: number): string {
  const name = key.replace(/[^\w.!#$&'*+^`|~-]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)
  return index ? `${name}.${index}` : name
}

/** Splits by encoded length, never inside a character, so that each chunk decodes on its own. */
function split(value: string): string[] {
  const chunks: string[] = []
  let length = Number.POSITIVE_INFINITY
  for (const char of value) {
    const size = encodeURIComponent(char).length
    if (length + size > CHUNK_LENGTH) {
      if (chunks.push('') > MAX_CHUNKS) {
        throw usageError(`The session is too large for ${MAX_CHUNKS} cookies`)
      }
      length = 0
    }
    chunks[chunks.length - 1] += char
    length += size
  }
  return chunks
}

/** A storage backed by cookies. A long value continues in `name.1`, `name.2` and so on. */
export function jarStorage(jar: Jar, attributes: CookieAttributes): SyncStorage {
  function setItem(key: string, value: string): void {
    const chunks = split(value)
    // Expire pending logins in a day, so that an abandoned one is not sent for a whole year.
    const maxAge = Math.min(attributes.maxAge, key.endsWith('.login') ? SECONDS_PER_DAY : Infinity)
    for (let index = 0; index < MAX_CHUNKS; index++) {
      const name = chunkName(key, index)
      const chunk = chunks[index]
      if (chunk) jar.set(name, chunk, { ...attributes, maxAge })
      else if (jar.get(name)) jar.set(name, '', { ...attributes, maxAge: 0 })
    }
  }
  return {
    getItem(key) {
      let value = ''
      for (let index = 0; index < MAX_CHUNKS; index++) {
        const chunk = jar.get(chunkName(key, index))
        if (!chunk) break
        value += chunk
      }
      return value || null
    },
    setItem,
    removeItem: (key) => setItem(key, ''),
  }
}

/** What follows `prefix` in the cookies' names, for those where that is a plain word. */
export function namesAfter(names: string[], prefix: string): string[] {
  const start = chunkName(prefix, 0)
  return names.map((name) => name.split(start)[1] ?? '').filter((rest) => /^\w+$/.test(rest))
}
