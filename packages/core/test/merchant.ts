import { createSandbox } from '@handcart/sandbox'
import { apiKeyStrategy, createClient } from '../src/index'
import { categories, collections, inventory, products, productsV3 } from '../src/stores/index'

/** A new sandbox, and a client that holds its API key. */
export async function openMerchant(options = {}, clientOptions = {}) {
  const sandbox = await createSandbox(options)
  const client = createClient({
    auth: apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId }),
    modules: { products, collections, inventory, productsV3, categories },
    fetch: sandbox.fetch,
    ...clientOptions,
  })
  return { sandbox, client, ids: sandbox.catalog.products().map(({ id }) => id) }
}
