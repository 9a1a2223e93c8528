import { usageError } from '../../errors/error'
import { MAX_LIMIT, toListing } from './listing'
import { passing } from './matches'
import type { CatalogProductSummary } from './product-types'
import { readerOf, readPages } from './reader'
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
  const read = readerOf(catalog)
  if (!read) throw usageError('walkProducts takes a catalog from createCatalog')
  const wanted = toListing({ ...filter, sort: 'newest', limit: MAX_LIMIT })
  if (wanted.ids?.length === 0) return
  // A list filters only 1,000 matches exactly, so what Wix cannot filter by is checked on the way.
  const { minPrice, maxPrice, ...onV3 } = wanted
  const { inStock, brands, choices, ...onV1 } = onV3
  yield* readPages(read, call.signal, async (source, { version }, place) => {
    const { matches, next } = await source.list({ ...(version === 'v1' ? onV1 : onV3), ...place })
    return { items: passing(matches, wanted).map(({ item }) => item), next }
  })
}
