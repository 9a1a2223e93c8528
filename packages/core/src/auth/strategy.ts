import type { Authorize, Send, TransportOptions } from '../http/types'

/** What a client gives its strategy for calling Wix. Its members are not public API. */
export interface Connection {
  /** Sends without credentials or an abort signal, since callers share token requests. */
  send: Send
  settings: TransportOptions
  /** A cache shared by a client and all the clients derived from it, as by `withAuth`. */
  shared: Map<string, unknown>
}

/**
 * A way to authorise requests, made by `oauthStrategy`, `apiKeyStrategy` and their
 * like. `Auth` is what `client.auth` offers. Clients that are given the same
 * strategy share its tokens.
 */
export type AuthStrategy<Auth = unknown> = (connection: Connection) => {
  auth: Auth
  authorize: Authorize
  storeKey: string
}
