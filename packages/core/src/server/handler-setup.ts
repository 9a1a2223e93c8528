import { type OAuthStrategyOptions, oauthStrategy } from '../auth/strategies/oauth-strategy'
import type { OAuthSession, TokenStorage } from '../auth/types'
import { createClient } from '../client/create-client'
import { CLIENT_OPTIONS } from '../client/options'
import type { Client } from '../client/types'
import { usageError } from '../errors/error'
import type { ServicePrefixes } from '../http/module'
import type { TransportOptions } from '../http/types'
import { absoluteUrl } from '../http/url'
import { cleanText, type OptionNames } from '../values/arguments'
import { type Mount, mountOf } from './handler-url'
import { type RequestSessionOptions, requestSession } from './request-session'

/** The options that the session handler and the cart handler share. */
export interface HandlerOptions
  extends TransportOptions,
    Pick<OAuthStrategyOptions, 'clientId' | 'migrateFrom' | 'fallBackToVisitor'> {
  /**
   * The route's public URL. By default it is derived from the request, using `Host`,
   * `X-Forwarded-*` and Next's `basePath`.
   */
  url?: string
  /** Give `requestSession` the same options wherever else it writes this session. */
  cookie?: Omit<RequestSessionOptions, 'readOnly'>
  /** Wraps each request's storage, for example to encrypt the cookies. */
  wrapStorage?: (storage: TokenStorage) => TokenStorage
  servicePrefixes?: ServicePrefixes
}

const { auth, modules, elevatedAuth, ...TRANSPORT_OPTIONS } = CLIENT_OPTIONS

export const HANDLER_OPTIONS: OptionNames<HandlerOptions> = {
  clientId: true,
  url: true,
  cookie: true,
  wrapStorage: true,
  migrateFrom: true,
  fallBackToVisitor: true,
  ...TRANSPORT_OPTIONS,
}

/** One method of a route. Astro, SvelteKit and React Router pass it an object with the request. */
export interface RouteMethod {
  (context: { request: Request }): Promise<Response>
  // Last, because Next.js checks a route by its last signature.
  (request: Request): Promise<Response>
}

export function routeMethod(respond: (request: Request) => Promise<Response>): RouteMethod {
  return async (given: Request | { request: Request }) => {
    const request = (given as { request?: Request })?.request ?? (given as Request)
    if (typeof request?.headers?.get !== 'function') {
      throw usageError('A handler takes a standard Request, or an object with one as `request`')
    }
    return respond(request)
  }
}

/** One request's shopper, and where the browser reached the handler. */
export interface HandlerRequest extends Mount {
  shopper: Client<Record<never, never>, OAuthSession>
  clientId: string
  cookie: RequestSessionOptions
  commit(response: Response): Response
}

/** Checks the options, and returns a function that opens a request's session. */
export function setUpHandler(options: HandlerOptions): (request: Request) => HandlerRequest {
  const { clientId: givenId, migrateFrom, fallBackToVisitor, url, ...rest } = { ...options }
  const { cookie: given, wrapStorage, ...settings } = rest
  const clientId = cleanText(givenId, 'clientId')
  const client = createClient({ ...settings, auth: oauthStrategy({ clientId }) })
  // Validate the cookie options now, instead of at the first request.
  requestSession({ get: () => undefined, getAll: () => [] }, given ?? {})
  const ownUrl = url && absoluteUrl(url, 'url').trim()

  return (request) => {
    const mount = mountOf(request, ownUrl)
    const cookie = { secure: mount.routeUrl.startsWith('https:') || undefined, ...given }
    const { storage: cookies, commit } = requestSession(request, cookie)
    const storage = wrapStorage ? wrapStorage(cookies) : cookies
    const strategy = oauthStrategy({ clientId, storage, migrateFrom, fallBackToVisitor })
    return { ...mount, shopper: client.withAuth(strategy), clientId, cookie, commit }
  }
}
