import { createTokenCache, type TokenCache } from '../auth/token-cache'
import { requestVisitor } from '../auth/token-endpoint'
import type { Lend } from '../auth/token-manager'
import { usageError } from '../http/error'

/**
 * Lets requests that have no session read as one visitor whom all of a client's requests share, so
 * that a catalog page costs no token request. That visitor never writes, and so never has a cart.
 */
export function lendSharedVisitor(requireWritable: () => void): Lend {
  return async ({ send, shared }, clientId, { read, detached }) => {
    if (!read) {
      if (detached) throw usageError('The session cookie comes from a newer version of Handcart')
      requireWritable()
      return undefined
    }
    const key = `visitor ${clientId}`
    if (!shared.has(key)) shared.set(key, createTokenCache())
    const cache = shared.get(key) as TokenCache
    return { id: 'shared', ...(await cache(() => requestVisitor(send, clientId))) }
  }
}
