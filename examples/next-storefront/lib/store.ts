import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'

/** Read when the server starts, so that one build serves any store. Neither value is a secret. */
export const store = {
  // The stand-in lets a build run without a store.
  clientId: process.env.WIX_CLIENT_ID || 'not-set',
  baseUrl: process.env.WIX_BASE_URL || undefined,
}

/** Reads the catalog for everyone, with one token per process. Never use it for a cart. */
export const publicClient = createClient({
  auth: oauthStrategy({ clientId: store.clientId }),
  baseUrl: store.baseUrl,
})

export const catalog = createCatalog(publicClient)
