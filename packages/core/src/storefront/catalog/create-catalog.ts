import { untilAborted } from '../../async/abort'
import { lazy } from '../../async/lazy'
import { inBrowser } from '../../auth/environment'
import { sessionOf } from '../../auth/session/shopper-session'
import type { AnyClient } from '../../client/types'
import { usageError } from '../../errors/error'
import { refuseUnknown, wholeNumber } from '../../values/arguments'
import type { Catalog, CatalogCallOptions, CatalogOptions } from './types'

const loadCode = /* @__PURE__ */ lazy('the catalog', () => import('./open-catalog'))

/**
 * Reads a store's products and categories in one shape, whether it runs Catalog V1 or V3. It caches
 * no products. Its code is a chunk of its own, which a browser starts to download with this call.
 *
 * @example
 * ```ts
 * const catalog = createCatalog(client)
 * const { items, nextCursor } = await catalog.listProducts({ search: 'mug', sort: 'price-asc' })
 * ```
 */
export function createCatalog(client: AnyClient, options: CatalogOptions = {}): Catalog {
  if (!client?.use) throw usageError('createCatalog takes a client from createClient')
  refuseUnknown(options, {
    version: true,
    raw: true,
    stockCounts: true,
    v1Plans: true,
    v1MatchLimit: true,
  })
  const { version, raw, stockCounts, v1Plans } = options
  if (version && version !== 'v1' && version !== 'v3')
    throw usageError("version must be 'v1' or 'v3'")
  const v1MatchLimit = wholeNumber(options.v1MatchLimit ?? 100, 'v1MatchLimit', 0, 1000)

  // If this download fails, the first read tries again and reports it.
  if (inBrowser()) loadCode().catch(() => {})
  let opened: Catalog | undefined
  async function open(): Promise<Catalog> {
    // A new visitor's token is fetched while the code loads, so neither waits for the other. If
    // that fails, the read asks again and reports it.
    if (!opened && inBrowser())
      sessionOf(client.auth)
        ?.authorize({ read: true })
        .catch(() => {})
    const { openCatalog } = await loadCode()
    opened ??= openCatalog(client, { version, raw, stockCounts, v1Plans, v1MatchLimit })
    return opened
  }
  const ready = (call?: CatalogCallOptions): Promise<Catalog> => untilAborted(open(), call?.signal)
  return {
    listProducts: async (options, call) => (await ready(call)).listProducts(options, call),
    getProduct: async (lookup, call) => (await ready(call)).getProduct(lookup, call),
    listCategories: async (call) => (await ready(call)).listCategories(call),
    getCategory: async (lookup, call) => (await ready(call)).getCategory(lookup, call),
    getFacets: async (options, call) => (await ready(call)).getFacets(options, call),
    getRelated: async (id, options, call) => (await ready(call)).getRelated(id, options, call),
    getVersion: async (call) => (await ready(call)).getVersion(call),
  }
}
