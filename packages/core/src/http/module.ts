import type { Endpoint, Service } from './endpoint'
import type { Call, HttpMethod, LocaleOptions, Send } from './types'

/** The path prefix of each service on Wix's host. */
const SERVICE_PREFIXES = {
  ecom: '',
  redirects: '/_api/redirects-api',
  storesReader: '/stores-reader',
  stores: '/stores',
  categories: '/categories',
  subscriptionOptions: '/_api/subscription-options-reader-server',
  asyncJobs: '/async-jobs',
  siteMedia: '/site-media',
  backInStock: '/back-in-stock-service',
  recommendations: '',
  members: '/members',
  authentication: '/_api/iam/authentication',
  recovery: '/_api/iam/recovery',
  verification: '/_api/iam/verification',
}

export type ServiceName = keyof typeof SERVICE_PREFIXES

/** Their reads are the same for every shopper, so an app may cache them. */
const CATALOG_SERVICES: ServiceName[] = [
  'storesReader',
  'stores',
  'categories',
  'subscriptionOptions',
  'recommendations',
]

/** Replaces the path prefix of single services, for example behind a gateway. */
export type ServicePrefixes = Partial<Record<ServiceName, string>>

/** Options for every call of a service. */
export interface ServiceOptions {
  /** Sent in place of the strategy's credentials. */
  authorization?: string
  /** Throws the error again, or one that explains it better. */
  explain?: (error: unknown) => never
}

/** What a client hands to a module. Its members are not public API. */
export interface ModuleContext extends LocaleOptions {
  service<Envelopes = object>(name: ServiceName, options?: ServiceOptions): Service<Envelopes>
  /** The caller's signal, for work that spans several requests. */
  signal?: AbortSignal
  /** The caller's time limit, for waits other than requests. */
  timeoutMs?: number
  /** The client's `auth`. */
  auth: unknown
}

/** A group of calls that a client can bind, such as `products` or `currentCart`. */
export type Module<Methods> = (context: ModuleContext) => Methods

export function createService<Envelopes>(
  send: Send,
  name: ServiceName,
  prefixes?: ServicePrefixes,
  { authorization, explain }: ServiceOptions = {},
): Service<Envelopes> {
  const prefix = prefixes?.[name] ?? SERVICE_PREFIXES[name]
  const cacheable = CATALOG_SERVICES.includes(name)
  const verb = (method: HttpMethod, read?: boolean): Endpoint<Envelopes> =>
    (async (path: string, options?: Partial<Call>) => {
      const call = { method, path: prefix + path, read, cacheable, authorization, ...options }
      const result = await send(call).catch(explain)
      // Wix leaves out fields without a value, so an empty body means an empty object.
      return options?.unwrap === null ? result : (result ?? {})
    }) as Endpoint<Envelopes>
  return {
    get: verb('GET'),
    read: verb('POST', true),
    post: verb('POST'),
    put: verb('PUT'),
    patch: verb('PATCH'),
    delete: verb('DELETE'),
  }
}
