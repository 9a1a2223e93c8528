import { usageError } from '../errors/error'
import { toJson } from '../values/json'

export function fillPath(path: string, params?: Record<string, string>): string {
  if (path?.[0] !== '/') throw usageError('path must start with a slash')
  return path.replace(/\{(.+?)\}/g, (_, name: string) => {
    const value = params?.[name]
    // URL parsers resolve dot segments, so that escaping cannot make them safe. A lone surrogate
    // cannot be escaped at all.
    if (typeof value !== 'string' || /^\.{0,2}$|\p{Cs}/u.test(value)) {
      throw usageError(`${name} must be non-empty text, and not "." or ".."`)
    }
    return encodeURIComponent(value)
  })
}

export function encodeQuery(query: object = {}): string {
  const search = new URLSearchParams()
  const add = (key: string, value: unknown): void => {
    if (value === null) return
    if (typeof value !== 'object') search.append(key, String(value))
    else {
      for (const [name, inner] of Object.entries(value)) {
        add(Array.isArray(value) ? key : key ? `${key}.${name}` : name, inner)
      }
    }
  }
  // The round trip applies the body's rules: dates become text, and absent values go.
  add('', JSON.parse(toJson(query)))
  return String(search)
}

export function parseUrl(url: string | URL, base?: string): URL | undefined {
  try {
    return new URL(url, base)
  } catch {
    return undefined
  }
}

/** Resolves a relative URL against the current page. An absolute one stays exactly as it is. */
export function absoluteUrl(url: string, name: string): string {
  // Anything else, such as a click event, would be read as a relative path.
  const isUrl = typeof url === 'string' || (url as unknown) instanceof URL
  const resolved = isUrl && url && (parseUrl(url) ? url : parseUrl(url, globalThis.location?.href))
  if (!resolved) throw usageError(`${name} must be an absolute URL`)
  return String(resolved)
}
