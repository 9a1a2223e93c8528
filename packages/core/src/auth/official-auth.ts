import { warnUnknown } from '../http/arguments'
import { usageError } from '../http/error'
import { sessionOf } from './shopper-session'

/** What the official SDK's `createClient` takes as `auth`. */
export interface OfficialAuth {
  getAuthHeaders(): Promise<{ headers: Record<string, string> }>
}

export interface OfficialAuthOptions {
  /**
   * Promises that this official client only reads. On a server, a request without a session then
   * reads as the shared visitor, where it would otherwise create a shopper or be refused.
   */
  readsOnly?: boolean
}

/**
 * Lets the official SDK's modules act as the shopper of `client`. The session is read before each
 * of their requests, so they follow it through login, renewal and logout.
 *
 * @example
 * ```ts
 * const wix = createWixClient({ auth: officialAuth(client), modules: { reviews } })
 * ```
 */
export function officialAuth(
  client: { auth: unknown },
  options?: OfficialAuthOptions,
): OfficialAuth {
  warnUnknown('officialAuth', options, { readsOnly: true })
  const session = sessionOf(client?.auth)
  if (!session) {
    throw usageError('officialAuth takes a client with oauthStrategy or serverSessionStrategy')
  }
  // A plain object with a closure, as the official client rebinds this method without a `this`.
  return {
    async getAuthHeaders() {
      // It does not say what a request is for, and a write must never go out as the shared visitor.
      const { headers } = await session.authorize({ read: !!options?.readsOnly })
      // Under the name that it uses itself, so that this replaces its empty default.
      return { headers: { Authorization: headers.authorization ?? '' } }
    },
  }
}
