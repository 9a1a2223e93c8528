import { outlastRateLimit } from '../../http/rate-limit'
import { MAX_LIMIT } from './listing'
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
  let cursor: string | undefined
  do {
    const options = { ...filter, sort: 'newest', limit: MAX_LIMIT, cursor } as const
    const page = await outlastRateLimit(() => catalog.listProducts(options, call), call.signal)
    if (cursor && page.nextCursor === cursor) throw missingPages()
    yield* page.items
    cursor = page.nextCursor
  } while (cursor)
}
