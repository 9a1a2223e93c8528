import {
  type CookieAttributes,
  cookieAttributes,
  jarStorage,
  serialiseCookie,
} from '../auth/storage/cookie-jar'
import { COOKIE_OPTIONS, type CookieOptions, readCookie } from '../auth/storage/cookies'
import { sharedVisitor } from '../auth/strategies/shared-visitor'
import type { TokenStorage } from '../auth/types'
import { usageError } from '../errors/error'
import { refuseUnknown } from '../values/arguments'
import { publicUrl } from './public-url'
import { withRenewalCookie } from './renewal-cookie'

/** A framework's cookies, such as what Next's `cookies()` gives. Values are not percent-encoded. */
export interface CookieJar {
  get(name: string): { value: string } | string | null | undefined
  /** Where this is missing or throws, as in a server component, the session is read-only. */
  set?(name: string, value: string, attributes: CookieAttributes): unknown
}

export interface RequestSessionOptions extends CookieOptions {
  /** Defaults to true. Turn it off to share the session with `cookieStorage` in the browser. */
  httpOnly?: boolean
  /** Defaults to true on https, and always with a cookie jar, where the protocol is unknown. */
  secure?: boolean
  /** Set this when `commit` will not be called, so that no session is made and then lost. */
  readOnly?: boolean
}

/** One shopper's session for the length of one request. */
export interface CookieSession {
  /** Pass it to `oauthStrategy`. */
  storage: TokenStorage
  /**
   * If the session changed, adds its cookies and `Cache-Control: private, no-store` to the
   * response. After this call the session is read-only.
   */
  commit<Sent extends Response>(response: Sent): Sent
}

export interface RequestSession extends CookieSession {
  /** The request's headers with the updated cookies, for middleware to pass on to a render. */
  forwardHeaders(): Headers
}

/** The only way to find out whether a jar is writable is to try setting an expired cookie. */
const PROBE_COOKIE = 'handcart.probe'

const READ_ONLY =
  'This session cannot set cookies, so it cannot create a shopper, sign in or log out. ' +
  'Do that in middleware, a server action or a route handler, before commit().'

type Changes = Map<string, [value: string, attributes: CookieAttributes]>

function withCookies<Sent extends Response>(response: Sent, cookies: string[]): Sent {
  const write = (target: Response): Sent => {
    target.headers.set('cache-control', 'private, no-store')
    for (const cookie of cookies) target.headers.append('set-cookie', cookie)
    return target as Sent
  }
  try {
    return write(response)
  } catch {
    // Redirects and fetched responses have frozen headers.
    return write(new Response(response.body, response))
  }
}

function forwardedHeaders(request: Request, changes: Changes): Headers {
  const headers = new Headers(request.headers)
  const kept = (headers.get('cookie') ?? '')
    .split(/;\s*/)
    .filter((pair) => pair && !changes.has(pair.split('=')[0] as string))
  const added = [...changes].map(
    ([name, [value]]) => value && `${name}=${encodeURIComponent(value)}`,
  )
  if (changes.size) headers.set('cookie', [...kept, ...added].filter(Boolean).join('; '))
  return headers
}

/**
 * Keeps a shopper's session in cookies. A request without a session reads as a visitor that all
 * such requests share. Its first write creates a session, or fails if cookies cannot be set.
 *
 * @example
 * ```ts
 * const session = requestSession(request)
 * const shopper = client.withAuth(oauthStrategy({ clientId, storage: session.storage }))
 * return session.commit(Response.json(await createCartStore(shopper).refresh()))
 * ```
 */
export function requestSession(request: Request, options?: RequestSessionOptions): RequestSession
export function requestSession(jar: CookieJar, options?: RequestSessionOptions): CookieSession
export function requestSession(
  source: Request | CookieJar,
  options: RequestSessionOptions = {},
): CookieSession | RequestSession {
  const request = typeof (source as Request)?.headers?.get === 'function' && (source as Request)
  const jar: CookieJar = request
    ? { get: (name) => readCookie(request.headers.get('cookie') ?? '', name), set: () => {} }
    : (source as CookieJar)
  // Headers objects and frameworks' requests and contexts also have `get`. Reject them, because
  // treating one as a jar would lose the cookies.
  if (typeof jar?.get !== 'function' || 'append' in jar || 'req' in jar || 'header' in jar) {
    throw usageError(
      'requestSession takes a Request or a cookie jar. In Next, await cookies() first.',
    )
  }
  refuseUnknown(options, { ...COOKIE_OPTIONS, httpOnly: true, readOnly: true })
  const https = !request || publicUrl(request).protocol === 'https:'
  const attributes = cookieAttributes(options, https, options.httpOnly ?? true)
  const changes: Changes = new Map()
  let open = !options.readOnly

  function trySet(...cookie: Parameters<Required<CookieJar>['set']>): boolean {
    try {
      if (open) jar.set?.(...cookie)
      return open && !!jar.set
    } catch {
      return false
    }
  }
  function get(name: string): string | undefined {
    const found = changes.get(name)?.[0] ?? jar.get(name)
    return typeof found === 'string' ? found : found?.value
  }

  const cookies = jarStorage(
    {
      get,
      // If the write fails, this request still uses the new tokens, and the old cookie stays valid.
      set(name, value, own) {
        changes.set(name, [value, own])
        trySet(name, value, own)
      },
    },
    attributes,
  )
  const whyReadOnly = (): string | undefined =>
    trySet(PROBE_COOKIE, '', { ...attributes, maxAge: 0 }) ? undefined : READ_ONLY

  return {
    storage: { ...withRenewalCookie(cookies, attributes.maxAge), whyReadOnly, sharedVisitor },
    commit(response) {
      open = false
      if (!changes.size || options.readOnly) return response
      // A writable jar has already set its cookies.
      const unsent = request || !jar.set ? [...changes] : []
      return withCookies(
        response,
        unsent.map(([name, cookie]) => serialiseCookie(name, ...cookie)),
      )
    },
    ...(request && { forwardHeaders: () => forwardedHeaders(request, changes) }),
  }
}
