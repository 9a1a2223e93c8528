import { outlastRateLimit } from '../../http/rate-limit'
import { MAX_LIMIT, toListing } from './listing'
import { failedGroups } from './matches'
import { missingPages } from './paging'
import type { CatalogProductSummary } from './product-types'
import type { Catalog, CatalogCallOptions, ProductFilter } from './types'

/**
 * Yields every product that matches, newest first, however large the store. It reads 100 at a time
 * and waits out rate limits.
 *
 * @example
 * ```ts
 * for await (const { slug, updatedDate } of walkProducts(catalog)) console.log(slug, updatedDate)
 * ```
 */
export async function* walkProducts(
  catalog: Catalog,
  filter: ProductFilter = {},
  call: CatalogCallOptions = {},
): AsyncGenerator<CatalogProductSummary> {
  // A list filters only 1,000 matches exactly, so what Wix cannot filter by is checked on the way.
  const { minPrice, maxPrice, inStock, brands, ...rest } = filter
  const here = toListing({ minPrice, maxPrice, inStock, brands })
  const isV3 = (here.inStock || here.brands) && (await catalog.getVersion(call)) === 'v3'
  const byWix = isV3 ? { ...rest, inStock, brands } : rest
  let cursor: string | undefined
  do {
    const options = { ...byWix, sort: 'newest', limit: MAX_LIMIT, cursor } as const
    const page = await outlastRateLimit(() => catalog.listProducts(options, call), call.signal)
    if (cursor && page.nextCursor === cursor) throw missingPages()
    yield* page.items.filter((item) => !failedGroups({ item, options: [] }, here).length)
    cursor = page.nextCursor
  } while (cursor)
}
