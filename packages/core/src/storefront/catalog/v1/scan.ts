import { HandcartError } from '../../../errors/error'
import { isBelow } from '../../../money/decimal'
import type { QueryProductsResponse } from '../../../stores/types/reads'
import { type Listing, MAX_LIMIT } from '../listing'
import type { BasicProduct } from '../product-types'
import { offersChoices, type SourceContext } from '../source'
import { toListed } from './preorders'
import { queryProducts, scanQuery } from './queries'

function matches(product: BasicProduct, listing: Listing): boolean {
  const { minPrice, maxPrice, inStock, brands } = listing
  const { price, available, brand = '' } = product
  return (
    !(minPrice && isBelow(price.amount, minPrice)) &&
    !(maxPrice && isBelow(maxPrice, price.amount)) &&
    (available || !inStock) &&
    (brands?.includes(brand) ?? true) &&
    offersChoices(product, listing)
  )
}

export function byPrice({ price: a }: BasicProduct, { price: b }: BasicProduct): number {
  return Number(a.amount) - Number(b.amount)
}

export function isTooMany(
  { v1MatchLimit }: SourceContext,
  { ids }: Listing,
  { metadata }: QueryProductsResponse,
): boolean {
  return !ids && (metadata?.total ?? 0) > v1MatchLimit
}

/**
 * Reads every product that Wix's filter passes, and applies the rest of the listing's.
 *
 * @param first - The answer to `scanQuery(listing)`.
 */
export async function scan(
  context: SourceContext,
  listing: Listing,
  first: QueryProductsResponse,
): Promise<BasicProduct[]> {
  const total = first.metadata?.total ?? 0
  const limit = context.v1MatchLimit
  if (isTooMany(context, listing, first)) {
    throw new HandcartError(
      'application',
      `Catalog V1 cannot count or filter by stock, choices or brands. The catalog does that for up to ${limit} products, and ${total} match. Narrow them with categoryId or search, or raise v1MatchLimit`,
      { code: 'TOO_MANY_MATCHES', details: { total, limit } },
    )
  }
  const rest: Promise<QueryProductsResponse>[] = []
  for (let offset = MAX_LIMIT; offset < total; offset += MAX_LIMIT) {
    rest.push(queryProducts(context, scanQuery(listing, offset)))
  }
  const entities = [first, ...(await Promise.all(rest))].flatMap(({ products = [] }) => products)
  return (await toListed(context, entities)).filter((product) => matches(product, listing))
}
