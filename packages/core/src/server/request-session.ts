import { cookieRecord } from '../auth/session/cookie-record'
import { COOKIE_RECORD, type OpenRecord } from '../auth/session/session-record'
import { CHANGED_COOKIE, CHANGED_SECONDS } from '../auth/storage/changed-cookie'
import {
  type CookieAttributes,
  cookieAttributes,
  jarStorage,
  namesAfter,
  serialiseCookie,
} from '../auth/storage/cookie-jar'
import {
  COOKIE_OPTIONS,
  type CookieOptions,
  cookieNames,
  readCookie,
} from '../auth/storage/cookies'
import { sharedVisitor } from '../auth/strategies/shared-visitor'
import type { TokenStorage } from '../auth/types'
import { usageError } from '../errors/error'
import { refuseUnknown } from '../values/arguments'
import { type Changes, forwardedHeaders, withHeaders } from './cookie-headers'
import { publicUrl } from './public-url'
import { gatherStrayCarts } from './stray-carts'

/** A framework's cookies, such as what Next's `cookies()` gives. Values are not percent-encoded. */
export interface CookieJar {
  get(name: string): { value: string } | string | null | undefined
  /** Lets the session find the cookies of responses that arrived out of order. */
  getAll(): { name: string }[]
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
   * Adds the changed cookies to the response, and `Cache-Control: private, no-store` if it may
   * hold a shopper's data. After this call the session is read-only.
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

const CANNOT_LIST =
  'A cookie jar needs getAll, or a slow response could undo a login or logout. ' +
  'If yours has none, pass requestSession the Request, and call commit.'

const ALREADY_PUBLIC =
  "This response may be cached for everyone, so it cannot show a shopper's data. " +
  'Read the session before commit(), or make the response private.'
const KEY_PREFIX = 'handcart.'
/** CDNs obey these before `Cache-Control`. */
const CDN_HEADERS = [
  'cdn-cache-control',
  'cloudflare-cdn-cache-control',
  'netlify-cdn-cache-control',
  'vercel-cdn-cache-control',
  'surrogate-control',
]

/** True if the response's own headers let a CDN give it to other people. */
function isPublic({ headers }: Response): boolean {
  if (CDN_HEADERS.some((name) => headers.has(name))) return true
  const rule = headers.get('cache-control') ?? ''
  return /public|s-maxage|max-age=[1-9]/i.test(rule) && !/private|no-store/i.test(rule)
}

/** Its cookies are set by `commit`. */
function jarOf({ headers }: Request): CookieJar {
  const header = headers.get('cookie') ?? ''
  return {
    get: (name) => readCookie(header, name),
    getAll: () => cookieNames(header).map((name) => ({ name })),
    set: () => {},
  }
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
  const jar: CookieJar = request ? jarOf(request) : (source as CookieJar)
  // Headers objects and frameworks' requests and contexts also have `get`. Reject them, because
  // treating one as a jar would lose the cookies.
  if (typeof jar?.get !== 'function' || 'append' in jar || 'req' in jar || 'header' in jar) {
    throw usageError(
      'requestSession takes a Request or a cookie jar. In Next, await cookies() first.',
    )
  }
  if (typeof jar.getAll !== 'function') throw usageError(CANNOT_LIST)
  refuseUnknown(options, { ...COOKIE_OPTIONS, httpOnly: true, readOnly: true })
  const https = !request || publicUrl(request).protocol === 'https:'
  const attributes = cookieAttributes(options, https, options.httpOnly ?? true)
  const changes: Changes = new Map()
  const startedAt = Date.now()
  let open = !options.readOnly
  let sentAsPublic = false
  /** What the app has learnt from the cookies so far. */
  let seen: 'nothing' | 'noSession' | 'session' = 'nothing'
  /** By access token, so that it runs again after a login, or when Wix has rejected the token. */
  const gatherings = new Map<string, Promise<void>>()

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
    const value = typeof found === 'string' ? found : found?.value
    if (value && sentAsPublic) throw usageError(ALREADY_PUBLIC)
    if (seen !== 'session') seen = value ? 'session' : 'noSession'
    return value
  }
  /** If the write fails, this request still uses the new tokens, and the old cookie stays valid. */
  function set(name: string, value: string, own: CookieAttributes): void {
    changes.set(name, [value, own])
    trySet(name, value, own)
  }
  function names(): string[] {
    const sent = jar.getAll().map(({ name }) => name)
    return [...new Set([...sent, ...changes.keys()])].filter(
      (name) => changes.get(name)?.[0] !== '',
    )
  }

  const cookies = jarStorage(
    {
      get,
      set(name, value, own) {
        set(name, value, own)
        const turn = value && name.split('~')[1]
        if (turn) set(CHANGED_COOKIE, turn, { ...own, httpOnly: false, maxAge: CHANGED_SECONDS })
      },
    },
    attributes,
  )
  const whyReadOnly = (): string | undefined =>
    trySet(PROBE_COOKIE, '', { ...attributes, maxAge: 0 }) ? undefined : READ_ONLY

  const openRecord: OpenRecord = (storage, key) => {
    const record = cookieRecord(storage, key, {
      namesAfter: (prefix) => namesAfter(names(), prefix),
      lifetimeSeconds: attributes.maxAge,
      now: () => startedAt,
    })
    const clientId = key.slice(KEY_PREFIX.length)
    record.beforeCall = (connection, session) => {
      const { value } = session.accessToken
      const gathering =
        gatherings.get(value) ??
        gatherStrayCarts(record, clientId, connection, session, () => !whyReadOnly())
      gatherings.set(value, gathering)
      return gathering
    }
    return record
  }

  function isPrivate({ headers }: Response): boolean {
    if (seen !== 'nothing') return seen === 'session' || changes.size > 0
    // A streamed page may read the session after this.
    return !headers.has('cache-control') && names().some((name) => name.includes(KEY_PREFIX))
  }

  const storage = { ...cookies, whyReadOnly, sharedVisitor, [COOKIE_RECORD]: openRecord }
  return {
    storage,
    commit(response) {
      open = false
      if (!isPrivate(response)) {
        sentAsPublic = seen === 'nothing' && isPublic(response)
        // A cache must not give a shopper the page that was made for someone without a session.
        if (seen === 'nothing') return response
        return withHeaders(response, (headers) => headers.append('vary', 'Cookie'))
      }
      // A writable jar has already set its cookies.
      const unsent = !options.readOnly && (request || !jar.set) ? [...changes] : []
      return withHeaders(response, (headers) => {
        headers.set('cache-control', 'private, no-store')
        for (const name of CDN_HEADERS) headers.delete(name)
        for (const [name, cookie] of unsent) {
          headers.append('set-cookie', serialiseCookie(name, ...cookie))
        }
      })
    },
    ...(request && { forwardHeaders: () => forwardedHeaders(request, changes) }),
  }
}
