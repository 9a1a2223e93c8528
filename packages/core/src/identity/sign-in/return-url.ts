import { HandcartError } from '../../errors/error'
import { parseUrl } from '../../http/url'
import type { AuthorizationResponse } from './types'

/** Longer paths would crowd the session out of its cookies. */
const MAX_RETURN_LENGTH = 1000

/** Splits by hand, as not every runtime parses custom-scheme URLs. */
export function parseFromUrl(
  url: string | URL = globalThis.location?.href ?? '',
  responseMode?: 'fragment' | 'query',
): AuthorizationResponse {
  const [, query, fragment = ''] = /^[^?#]*([^#]*)#?(.*)/s.exec(String(url)) as string[]
  const mode = responseMode ?? (/(^|&)(code|error)=/.test(fragment) ? 'fragment' : 'query')
  const params = new URLSearchParams(mode === 'query' ? query : fragment)
  const error = params.get('error')
  return {
    code: params.get('code') ?? '',
    state: params.get('state') ?? '',
    ...(error && { error, errorDescription: params.get('error_description') ?? undefined }),
  }
}

/** The error that a return URL or a frame reported. */
export function loginRefused(code: string, description?: string): HandcartError {
  return new HandcartError('auth', description || `Sign-in failed: ${code}`, { code })
}

/** The path of `target` if it lies on the origin of `home`, and else `/`. */
export function ownPath(target: string, home: string): string {
  // A mobile app has no origin, so only relative targets pass there.
  const base = (/^https?:/i.test(home) && parseUrl(home)) || new URL('https://app.invalid')
  const url = parseUrl(target, base.href)
  if (url?.origin !== base.origin || url.protocol !== base.protocol) return '/'
  // A browser reads a path that starts with two slashes as a host.
  const path = url.pathname.replace(/^\/+/, '/') + url.search + url.hash
  return path.length > MAX_RETURN_LENGTH ? '/' : path
}
