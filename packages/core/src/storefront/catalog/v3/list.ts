import type { ProductV3 } from '../../../stores/types/product-v3'
import { toSummary } from '../cards'
import { type Listing, MAX_LIMIT } from '../listing'
import type { CatalogProductSummary } from '../product-types'
import { offersChoices, pageOf, type SourceContext, type SourcePage, toSorting } from '../source'
import { toBasicProduct } from './product'
import { conditionsOf, countMatches, PRICE, searchProducts } from './search'

const SORT_FIELDS = { newest: 'createdDate', updated: 'updatedDate', price: PRICE, name: 'name' }
const LIST_FIELDS = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']

/** V3 has no offsets, so a numbered page is reached by reading the matches before it. */
async function readPage(
  context: SourceContext,
  listing: Listing,
): Promise<[products: ProductV3[], cursor?: string]> {
  const { offset, sort } = listing
  const conditions = {
    ...conditionsOf(listing),
    sort: sort ? [toSorting(sort, SORT_FIELDS)] : undefined,
  }
  const end = offset + listing.limit
  const page: ProductV3[] = []
  let cursor = listing.after
  let passed = 0
  do {
    const limit = Math.min(end - passed, MAX_LIMIT)
    const { products = [], pagingMetadata } = await searchProducts(
      context,
      // The platform's cursor remembers the conditions, and must not be sent with them.
      { ...(!cursor && conditions), cursorPaging: { limit, cursor } },
      passed + limit > offset ? LIST_FIELDS : [],
    )
    page.push(...products.slice(Math.max(0, offset - passed)))
    passed += limit
    cursor = (pagingMetadata?.hasNext !== false && pagingMetadata?.cursors?.next) || undefined
  } while (cursor && passed < end)
  return [page, cursor]
}

export async function listV3(context: SourceContext, listing: Listing): Promise<SourcePage> {
  const toItems = (products: ProductV3[]): CatalogProductSummary[] =>
    products
      .map((product) => toBasicProduct(product, context))
      // The platform's filter also passes a product that has the choice under another option.
      .filter((product) => offersChoices(product, listing))
      .map(toSummary)

  if (listing.ids) {
    const [all] = await readPage(context, { ...listing, offset: 0, limit: listing.ids.length })
    return pageOf(toItems(all), listing)
  }
  const [[products, after], total] = await Promise.all([
    readPage(context, listing),
    listing.withTotal ? countMatches(context, listing) : undefined,
  ])
  return { items: toItems(products), next: after ? { after } : undefined, total }
}
