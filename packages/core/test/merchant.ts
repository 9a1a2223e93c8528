import { createSandbox } from '@handcart/sandbox'
import { apiKeyStrategy, createClient } from '../src/index'
import { categories, collections, inventory, products, productsV3 } from '../src/stores/index'

/** A new sandbox, and a client that holds its API key. */
export async function openMerchant(options = {}, clientOptions = {}) {
  const sandbox = await createSandbox({ catalog: 'v1', readLag: 0, ...options })
  const client = createClient({
    auth: apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId }),
    modules: { products, collections, inventory, productsV3, categories },
    fetch: sandbox.fetch,
    ...clientOptions,
  })
  return { sandbox, client, ids: sandbox.catalog.products().map(({ id }) => id) }
}

/** A case for `describeCalls`. The call resolves to its answer's field `unwrap`, or to all of it. */
export function wireCase(name, args, request, body, unwrap) {
  const result = { id: 'from-the-answer' }
  const answer = unwrap ? { [unwrap]: result } : result
  const call = (api) => api[name](...args)
  return {
    name,
    call,
    request,
    body,
    answer,
    result: request.startsWith('DELETE') ? undefined : result,
  }
}
