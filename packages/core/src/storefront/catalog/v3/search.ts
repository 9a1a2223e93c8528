import type { ModuleContext } from '../../../http/module'
import type { Filter } from '../../../query/types'
import type {
  CountProductsResponse,
  ProductSearch,
  SearchProductsResponse,
} from '../../../stores/types/reads-v3'
import type { Listing } from '../listing'
import { priceTerms } from '../source'

// These endpoints are declared here, as the `productsV3` module would bring the query builder along.

export const PRICE = 'actualPriceRange.minValue.amount'
const NO_PRODUCT = '00000000-0000-0000-0000-000000000000'

export function conditionsOf(listing: Listing): Pick<ProductSearch, 'filter' | 'search'> {
  const { search, ids, categoryIds, brands, choices = {}, inStock } = listing
  const terms: Filter[] = [{ visible: true }, ...priceTerms(listing, PRICE, String)]
  if (ids) terms.push({ id: { $in: ids } })
  if (categoryIds) {
    const id = categoryIds.length > 1 ? { $in: categoryIds } : categoryIds[0]
    terms.push({ 'allCategoriesInfo.categories': { $matchItems: [{ id }] } })
  }
  if (brands) terms.push({ 'brand.name': { $in: brands } })
  for (const [option, names] of Object.entries(choices)) {
    terms.push(
      { 'options.name': { $hasSome: [option] } },
      { 'options.choicesSettings.choices.name': { $hasSome: names } },
    )
  }
  if (inStock) {
    terms.push({
      $or: [
        { 'inventory.availabilityStatus': { $in: ['IN_STOCK', 'PARTIALLY_OUT_OF_STOCK'] } },
        { 'inventory.preorderAvailability': { $in: ['ALL_VARIANTS', 'SOME_VARIANTS'] } },
      ],
    })
  }
  return {
    filter: { $and: terms },
    search: search ? { expression: search, fields: ['name'], mode: 'AND' } : undefined,
  }
}

export function searchProducts(
  { service }: ModuleContext,
  search: ProductSearch,
  fields?: string[],
): Promise<SearchProductsResponse> {
  return service('stores').read('/v3/products/search', { body: { search, fields } })
}

export async function countMatches({ service }: ModuleContext, listing: Listing): Promise<number> {
  const { count = 0 }: CountProductsResponse = await service('stores').read('/v3/products/count', {
    body: conditionsOf(listing),
  })
  return count
}

/** A search that finds nothing on a V3 store, and that a V1 store refuses. */
export function probeV3(context: ModuleContext): Promise<unknown> {
  return searchProducts(context, { filter: { id: NO_PRODUCT }, cursorPaging: { limit: 1 } })
}
