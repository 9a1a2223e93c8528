import type { HandcartErrorKind } from '../errors/error'

export type HttpMethod = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** Passed to `onRequest`. It has no headers, query or body, which can hold secrets. */
export interface RequestEvent {
  method: HttpMethod
  /** The URL without its query string. */
  url: string
  /** Counts from 1. */
  attempt: number
}

/** Passed to `onResponse`. `status` is missing when there was no response. */
export interface ResponseEvent extends RequestEvent {
  status?: number
  requestId?: string
  durationMs: number
}

/** Extra options for `fetch`, including those that runtimes and frameworks add. */
export interface FetchOptions
  extends Omit<RequestInit, 'method' | 'headers' | 'body' | 'signal' | 'redirect' | 'next' | 'cf'> {
  /** Next.js's cache settings, such as `{ revalidate: 60, tags: ['catalog'] }`. */
  next?: object
  /** Cloudflare's request settings. */
  cf?: object
}

/** The language and currency of responses. The store must have them switched on. */
export interface LocaleOptions {
  /** A language tag such as `fr` or `fr-CA`. Defaults to the store's own. */
  language?: string | undefined
  /** A currency code such as `EUR`. Defaults to the store's own. */
  currency?: string | undefined
}

/** Settings that can differ from call to call. */
export interface CallOptions extends LocaleOptions {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined
  /** The limit for each attempt, body included. Defaults to 10,000 for a shopper, or else 30,000. */
  timeoutMs?: number | undefined
  /**
   * How many times a call is retried when that is safe. Defaults to 2. With neither this nor
   * `timeoutMs` set, a shopper's call is retried only within its first 4 seconds.
   */
  retries?: number | undefined
  /** Sent with each request. */
  headers?: Record<string, string> | undefined
  /**
   * Passed to `fetch`. Its cache settings (`cache`, `next` and `cf`) reach catalog reads only:
   * tokens and a shopper's data are never cached. `next.revalidate` defaults to 60 seconds.
   */
  fetchOptions?: FetchOptions | undefined
  /** For scripts: after a 429, waits a minute (or as told) and tries again, up to ten times. */
  waitOutRateLimits?: boolean | undefined
}

/** How a client reaches Wix. */
export interface TransportOptions extends Omit<CallOptions, 'signal'> {
  /** Defaults to `https://www.wixapis.com`. It may hold a port and a path. */
  baseUrl?: string | undefined
  /** Defaults to the global `fetch`, looked up at each call. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined
  /** Called before each attempt. Its errors are ignored. */
  onRequest?: ((event: RequestEvent) => void) | undefined
  /** Called after each attempt. Its errors are ignored. */
  onResponse?: ((event: ResponseEvent) => void) | undefined
}

/** A request to any path under `baseUrl`. */
export interface RequestOptions {
  /** Defaults to `GET`. */
  method?: HttpMethod
  /** Starts with a slash. Each `{name}` is filled from `params` and escaped. */
  path: string
  params?: Record<string, string>
  /** Nested keys are dotted, arrays repeat their key, and absent values are left out. */
  query?: object
  /** Sent as JSON. */
  body?: unknown
  /** The POST to send when a GET's query passes 4000 characters. Defaults to the same path and data. */
  fallback?: { method?: HttpMethod; path?: string; body?: unknown }
  /** Marks a POST that changes nothing, so that it is retried like a GET. */
  read?: boolean
  /** Marks a read that holds no shopper's data, so that the cache settings of `fetchOptions` apply. */
  cacheable?: boolean
}

/** A response with its body read. */
export interface Answer {
  response: Response
  text: string
}

/** A request as the modules declare it. */
export interface Call extends RequestOptions {
  /** The envelope field to resolve to; `null` for an empty envelope. */
  unwrap?: string | null
  /** A 401 means wrong credentials here, so the token is not renewed. */
  signIn?: boolean
  /** Resolves to `{ statusCode, headers, body }`, for routes that return a page or a redirect. */
  text?: boolean
  /** Gives a token request, which has no session yet, a shopper's time limits. */
  forShopper?: boolean
  /** Sent in place of the strategy's credentials. */
  authorization?: string
  /** Gives a failure its own kind and message. Secrets have been removed from `body`. */
  describeFailure?: (response: Response, body: string) => [HandcartErrorKind, string]
}

/** The headers that authorise one request. */
export interface Credentials {
  headers: Record<string, string>
  /** Called once after a 401. If it resolves to nothing, the call fails with that 401. */
  renew?: () => Promise<Credentials | undefined>
}

/** Gives the credentials for a request. `read` is true when the request changes nothing. */
export type Authorize = (request: { read: boolean }) => Promise<Credentials>

export type Send = <Result>(call: Call) => Promise<Result>
