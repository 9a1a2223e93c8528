import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i
const clientId = process.env.WIX_CLIENT_ID?.trim()
// Every page carries it to the browser, so an API key in its place must stop here.
if (clientId && !GUID.test(clientId)) {
  throw new Error('WIX_CLIENT_ID must be the client id of an OAuth app. It is no API key.')
}

/** Read when the server starts, so that one build serves any store. Neither value is a secret. */
export const store = {
  // The stand-in lets a build run without a store.
  clientId: clientId || 'not-set',
  baseUrl: process.env.WIX_BASE_URL || undefined,
}

export const CATALOG_TAG = 'catalog'

/** Reads the catalog for everyone, with one token per process. Never use it for a cart. */
export const publicClient = createClient({
  auth: oauthStrategy({ clientId: store.clientId }),
  baseUrl: store.baseUrl,
  // Next keeps catalog reads for a minute, or until app/api/webhooks expires this tag.
  fetchOptions: { next: { tags: [CATALOG_TAG] } },
})

export const catalog = createCatalog(publicClient)
