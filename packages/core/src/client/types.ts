import type { AuthStrategy } from '../auth/strategy'
import type { Module, ServicePrefixes } from '../http/module'
import type { CallOptions, RequestOptions, TransportOptions } from '../http/types'

/** Modules by the names under which a client offers them. */
export type Modules = Record<string, Module<unknown>>

export interface ClientOptions<Bound extends Modules, Auth> extends TransportOptions {
  auth: AuthStrategy<Auth>
  /** Only the modules named here, or passed to `use`, reach your bundle. */
  modules?: Bound
  /** The credentials behind `client.elevated`. */
  elevatedAuth?: AuthStrategy | undefined
  servicePrefixes?: ServicePrefixes | undefined
}

/** A GraphQL response. Errors in the query come back here, not as a rejection. */
export interface GraphqlResult<Data> {
  data?: Data
  errors?: { message: string; path?: (string | number)[]; extensions?: Record<string, unknown> }[]
}

/** What every client offers beside its modules. */
export interface BaseClient<Bound extends Modules, Auth> {
  /** The strategy's own methods, such as the shopper's session. */
  readonly auth: Auth
  /** Names the store in cache keys: the client id for shoppers. It is not secret. */
  readonly storeKey: string
  /** The `language` option in lower case, for cache keys. */
  readonly language?: string
  /** The `currency` option in upper case, for cache keys. */
  readonly currency?: string
  /**
   * The same modules with the `elevatedAuth` credentials.
   * @throws 'An elevated client is required' when the client has none.
   */
  readonly elevated: Client<Bound, unknown>
  /** Binds a module that is not in `modules`. */
  use<Methods>(module: Module<Methods>): Methods
  /** The same session with a signal or other settings, such as a language. It is cheap. */
  withOptions(options: CallOptions): Client<Bound, Auth>
  /** The same settings and modules for another shopper or tenant. */
  withAuth<Other>(strategy: AuthStrategy<Other>): Client<Bound, Other>
  /** Calls any path under `baseUrl`. Resolves to the whole response, or `undefined` if it is empty. */
  request<Result = unknown>(options: RequestOptions): Promise<Result>
  /** Runs a GraphQL operation. `apiVersion` defaults to `alpha`. */
  graphql<Data = unknown>(
    query: string,
    variables?: Record<string, unknown>,
    options?: { apiVersion?: string },
  ): Promise<GraphqlResult<Data>>
}

/** A client with its modules bound as properties. */
export type Client<Bound extends Modules = Record<never, never>, Auth = unknown> = BaseClient<
  Bound,
  Auth
> & { readonly [Name in keyof Bound]: ReturnType<Bound[Name]> }

/** Any client, whatever its modules and strategy. */
export type AnyClient = Client
