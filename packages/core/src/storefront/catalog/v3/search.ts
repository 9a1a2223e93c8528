import type { ModuleContext } from '../../../http/module'
import type { Filter, SortOrder } from '../../../query/types'
import type {
  Aggregation,
  CountProductsResponse,
  ProductSearch,
  SearchProductsResponse,
} from '../../../stores/types/reads-v3'
import type { Money } from '../../types'
import type { Listing } from '../listing'
import { toMoney } from '../shapes'
import { priceTerms } from '../source'

// These endpoints are declared here, as the `productsV3` module would bring the query builder along.

export const PRICE = 'actualPriceRange.minValue.amount'
export const CHOICE_ID = 'options.choicesSettings.choices.choiceId'
export const LIST_FIELDS = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']
/** The most values that Wix counts in one aggregation. Without a limit it gives ten. */
export const MAX_VALUES = 250
const NO_ID = '00000000-0000-0000-0000-000000000000'

/** Every product has one stock status, so these counts add up to the number of matches. */
export const BY_STOCK: Aggregation = {
  name: 'stock',
  type: 'VALUE',
  fieldPath: 'inventory.availabilityStatus',
  value: { limit: MAX_VALUES },
}

export interface ListingV3 extends Listing {
  /** The ids of the choices of each option, unless shoppers may not look them up. */
  choiceIds?: Record<string, string[]>
}

export function conditionsOf(
  listing: Partial<ListingV3>,
): Pick<ProductSearch, 'filter' | 'search'> {
  const { search, ids, categoryIds, brands, choices = {}, choiceIds, inStock } = listing
  const terms: Filter[] = [{ visible: true }, ...priceTerms(listing, PRICE, String)]
  if (ids) terms.push({ id: { $in: ids } })
  if (categoryIds) {
    const id = categoryIds.length > 1 ? { $in: categoryIds } : categoryIds[0]
    terms.push({ 'allCategoriesInfo.categories': { $matchItems: [{ id }] } })
  }
  if (brands) terms.push({ 'brand.name': { $in: brands } })
  if (choiceIds) {
    // An empty list might be refused, or pass for no condition.
    for (const ids of Object.values(choiceIds)) {
      terms.push({ [CHOICE_ID]: { $hasSome: ids[0] ? ids : [NO_ID] } })
    }
  } else {
    for (const [option, names] of Object.entries(choices)) {
      terms.push(
        { 'options.name': { $hasSome: [option] } },
        { 'options.choicesSettings.choices.name': { $hasSome: names } },
      )
    }
  }
  if (inStock) {
    terms.push({
      $or: [
        { 'inventory.availabilityStatus': { $in: ['IN_STOCK', 'PARTIALLY_OUT_OF_STOCK'] } },
        { 'inventory.preorderAvailability': { $in: ['ALL_VARIANTS', 'SOME_VARIANTS'] } },
      ],
    })
    // A product whose variants are all hidden still reports its stock.
    terms.push({ 'variantsInfo.variants': { $matchItems: [{ visible: true }] } })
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

export function nextCursorIn({ pagingMetadata }: SearchProductsResponse): string | undefined {
  return (pagingMetadata?.hasNext !== false && pagingMetadata?.cursors?.next) || undefined
}

/** The price that V3 sorts and filters by, of the cheapest or the dearest match. */
export async function firstByPrice(
  context: ModuleContext,
  listing: Partial<ListingV3>,
  order: SortOrder,
): Promise<Money | undefined> {
  const sort = [{ fieldName: PRICE, order }]
  const search = { ...conditionsOf(listing), sort, cursorPaging: { limit: 1 } }
  const { products: [product] = [] } = await searchProducts(context, search, ['CURRENCY'])
  return product && toMoney(product.actualPriceRange?.minValue?.amount, product.currency)
}

/** The most common values of a field among the matches, each with its count. */
export async function commonValues(
  context: ModuleContext,
  conditions: ProductSearch,
  fieldPath: string,
): Promise<[value: string, count: number][]> {
  const answer = await searchProducts(context, {
    ...conditions,
    aggregations: [{ name: 'values', type: 'VALUE', fieldPath, value: { limit: MAX_VALUES } }],
    cursorPaging: { limit: 1 },
  })
  return countsIn(answer, 'values')
}

function countsIn(
  { aggregationData }: SearchProductsResponse,
  name: string,
): [value: string, count: number][] {
  const result = aggregationData?.results?.find((it) => it.name === name)
  return result?.values?.results?.map(({ value = '', count = 0 }) => [value, count]) ?? []
}

/** The number of matches of a search that asked for `BY_STOCK`. */
export function totalIn(answer: SearchProductsResponse): number {
  return countsIn(answer, 'stock').reduce((sum, [, count]) => sum + count, 0)
}

export async function countMatches(
  { service }: ModuleContext,
  listing: ListingV3,
): Promise<number> {
  const { count = 0 }: CountProductsResponse = await service('stores').read('/v3/products/count', {
    body: conditionsOf(listing),
  })
  return count
}

/** A search that finds nothing on a V3 store, and that a V1 store refuses. */
export function probeV3(context: ModuleContext): Promise<unknown> {
  return searchProducts(context, { filter: { id: NO_ID }, cursorPaging: { limit: 1 } })
}
