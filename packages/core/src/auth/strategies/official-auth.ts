import { usageError } from '../../errors/error'
import { refuseUnknown } from '../../values/arguments'
import { sessionOf } from '../session/shopper-session'

/** What the official SDK's `createClient` takes as `auth`. */
export interface OfficialAuth {
  getAuthHeaders(): Promise<{ headers: Record<string, string> }>
}

export interface OfficialAuthOptions {
  /**
   * Set this if the official client only reads. On a server, a request without a session then uses
   * the shared visitor, instead of creating a session or failing in a server component.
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
  refuseUnknown(options, { readsOnly: true })
  const session = sessionOf(client?.auth)
  if (!session) {
    throw usageError('officialAuth takes a client with oauthStrategy or serverSessionStrategy')
  }
  // Use a closure, because the official client calls this method without its `this`.
  return {
    async getAuthHeaders() {
      // The official client does not say whether a request reads or writes. Assume a write, because
      // writes must never use the shared visitor.
      const { headers } = await session.authorize({ read: !!options?.readsOnly })
      // Capitalised as the official client does, so that this replaces its empty default.
      return { headers: { Authorization: headers.authorization ?? '' } }
    },
  }
}
