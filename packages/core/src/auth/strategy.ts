import type { Authorize, Send, TransportOptions } from '../http/types'

/** A strategy's way to the platform. Its members are not public API. */
export interface Connection {
  /** Sends without credentials, and without any one caller's signal. */
  send: Send
  settings: TransportOptions
  /** Lives as long as the client that `createClient` made, across `withAuth`. */
  shared: Map<string, unknown>
}

/**
 * A way to authorise requests, made by `oauthStrategy`, `apiKeyStrategy`, `appStrategy` or
 * `serverSessionStrategy`. `Auth` is what `client.auth` offers. Clients that are given the same
 * strategy share its tokens.
 */
export type AuthStrategy<Auth = unknown> = (connection: Connection) => {
  auth: Auth
  authorize: Authorize
  storeKey: string
}
