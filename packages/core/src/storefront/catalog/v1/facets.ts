import type { QueryProductsResponse } from '../../../stores/types/reads'
import { toBrandFacets, toOptionFacets } from '../facet-counts'
import type { Listing } from '../listing'
import type { SourceContext } from '../source'
import type { CatalogFacets } from '../types'
import { byPrice, scan } from './scan'

/** V1 has no aggregations, so the matches are counted here. */
export async function readFacets(
  context: SourceContext,
  listing: Listing,
  first: QueryProductsResponse,
): Promise<CatalogFacets> {
  const all = await scan(context, listing, first)
  const prices = [...all].sort(byPrice).map(({ price }) => price)
  const [min, max] = [prices[0], prices.at(-1)]
  const options = all
    .flatMap((product) => product.options)
    .map(({ name, choices }) => ({
      name,
      choices: choices.map(({ name, color }) => ({ name, color, count: 1 })),
    }))
  return {
    total: all.length,
    inStock: all.filter(({ available }) => available).length,
    priceRange: min && max && { min, max },
    brands: toBrandFacets(all.map(({ brand = '' }) => ({ name: brand, count: 1 }))),
    options: toOptionFacets(options),
  }
}
