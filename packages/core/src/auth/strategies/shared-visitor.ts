import type { AuthStrategy } from '../strategy'
import { requestVisitor } from '../token-endpoint'
import { type CachedCredentials, cachedCredentials } from './cached-credentials'

/**
 * One visitor shared by all requests on a server's client, so that a catalog page needs no token
 * request of its own. It is used only for reads, so it never has a cart.
 */
export function sharedVisitor(clientId: string): AuthStrategy {
  const name = `visitor ${clientId}`
  return ({ send, shared }) => {
    if (!shared.has(name)) shared.set(name, cachedCredentials())
    const authorize = shared.get(name) as CachedCredentials
    return {
      auth: undefined,
      storeKey: clientId,
      authorize: () => authorize(() => requestVisitor(send, clientId)),
    }
  }
}
