import type { ProductV3 } from '../../../stores/types/product-v3'
import { toSummary } from '../cards'
import { type Listing, MAX_LIMIT } from '../listing'
import type { CatalogProductSummary } from '../product-types'
import { offersChoices, pageOf, type SourceContext, type SourcePage, toSorting } from '../source'
import { toBasicProduct } from './product'
import {
  BY_STOCK,
  conditionsOf,
  countMatches,
  type ListingV3,
  PRICE,
  searchProducts,
  totalIn,
} from './search'
import { inStoreTerms } from './store-terms'

const SORT_FIELDS = { newest: 'createdDate', updated: 'updatedDate', price: PRICE, name: 'name' }
const LIST_FIELDS = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']

/** V3 has no offsets, so a numbered page is reached by reading the matches before it. */
async function readPage(
  context: SourceContext,
  listing: ListingV3,
  counts?: boolean,
): Promise<[products: ProductV3[], cursor: string | undefined, total: number]> {
  const { offset, sort } = listing
  const conditions = {
    ...conditionsOf(listing),
    sort: sort ? [toSorting(sort, SORT_FIELDS)] : undefined,
    aggregations: counts ? [BY_STOCK] : undefined,
  }
  const end = offset + listing.limit
  const page: ProductV3[] = []
  let cursor = listing.after
  let passed = 0
  let total = 0
  do {
    const limit = Math.min(end - passed, MAX_LIMIT)
    const answer = await searchProducts(
      context,
      // Wix's cursor remembers the conditions, and must not be sent with them.
      { ...(!cursor && conditions), cursorPaging: { limit, cursor } },
      passed + limit > offset ? LIST_FIELDS : [],
    )
    const { products = [], pagingMetadata } = answer
    total ||= totalIn(answer)
    page.push(...products.slice(Math.max(0, offset - passed)))
    passed += limit
    cursor = (pagingMetadata?.hasNext !== false && pagingMetadata?.cursors?.next) || undefined
  } while (cursor && passed < end)
  return [page, cursor, total]
}

export async function listV3(context: SourceContext, wanted: Listing): Promise<SourcePage> {
  const { after: start, withTotal } = wanted
  // A later page sends no conditions, except to count them.
  const listing: ListingV3 = start && !withTotal ? wanted : await inStoreTerms(context, wanted)
  const toItems = (products: ProductV3[]): CatalogProductSummary[] =>
    products
      .map((product) => toBasicProduct(product, context))
      // A filter by names also passes a product that has the choice under another option.
      .filter((product) => offersChoices(product, listing))
      .map(toSummary)

  if (listing.ids) {
    const [all] = await readPage(context, { ...listing, offset: 0, limit: listing.ids.length })
    return pageOf(toItems(all), listing)
  }
  // Looking up the choices took a request, so the search does the counting.
  const searchCounts = withTotal && !!listing.choiceIds && !start
  const [[products, after, found], count] = await Promise.all([
    readPage(context, listing, searchCounts),
    withTotal && !searchCounts ? countMatches(context, listing) : undefined,
  ])
  return { items: toItems(products), next: after ? { after } : undefined, total: count ?? found }
}
