// One shop for every version of Next.js. The runner writes settings.js in the folder above.
import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { baseUrl, clientId } from '../settings.js'

export { baseUrl, clientId }
export const client = createClient({ auth: oauthStrategy({ clientId }), baseUrl })
export const taggedCatalog = createCatalog(
  client.withOptions({ fetchOptions: { next: { tags: ['catalog'] } } }),
)
