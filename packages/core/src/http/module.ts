import type { Call, HttpMethod, Send } from './types'

/** What goes before each service's own paths on the platform's host. */
const SERVICE_PREFIXES = {
  ecom: '',
  redirects: '/_api/redirects-api',
  storesReader: '/stores-reader',
  stores: '/stores',
  categories: '/categories',
  members: '/members',
  authentication: '/_api/iam/authentication',
  recovery: '/_api/iam/recovery',
  verification: '/_api/iam/verification',
}

export type ServiceName = keyof typeof SERVICE_PREFIXES

/** Replaces the path prefix of single services, for example behind a gateway. */
export type ServicePrefixes = Partial<Record<ServiceName, string>>

export type EndpointOptions = Omit<Call, 'method' | 'path'>

export type Endpoint = <Result>(path: string, options?: EndpointOptions) => Promise<Result>

/** The verbs of one platform service. `read` is a POST that changes nothing. */
export type Service = Record<'get' | 'read' | 'post' | 'patch' | 'delete', Endpoint>

/** What a client hands to a module. Its members are not public API. */
export interface ModuleContext {
  service(name: ServiceName, authorization?: string): Service
  /** The caller's signal, for work that spans several requests. */
  signal?: AbortSignal
  /** The client's `auth`. */
  auth: unknown
}

/** A group of calls that a client can bind, such as `products` or `currentCart`. */
export type Module<Methods> = (context: ModuleContext) => Methods

export function createService(send: Send, name: ServiceName, prefixes?: ServicePrefixes): Service {
  const prefix = prefixes?.[name] ?? SERVICE_PREFIXES[name]
  const verb =
    (method: HttpMethod, read?: boolean): Endpoint =>
    async <Result>(path: string, options?: EndpointOptions) => {
      const result = await send<Result>({ method, path: prefix + path, read, ...options })
      // The platform leaves out fields without a value, so an empty body is an answer with none.
      return options?.unwrap === null ? result : (result ?? ({} as Result))
    }
  return {
    get: verb('GET'),
    read: verb('POST', true),
    post: verb('POST'),
    patch: verb('PATCH'),
    delete: verb('DELETE'),
  }
}
