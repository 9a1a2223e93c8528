import type { QueryProductsResponse } from '../../../stores/types/reads'
import { toSummary } from '../cards'
import type { Listing } from '../listing'
import { pageOf, type SourceContext, type SourcePage } from '../source'
import { nextOffset } from './offsets'
import { toListed } from './preorders'
import { hasOwnFilter, needsScan, pageQuery, queryProducts, scanHoldsPage } from './queries'
import { byPrice, isTooMany, scan } from './scan'

async function toPage(
  context: SourceContext,
  { offset, after, sort, tooMany }: Listing,
  { products = [], metadata }: QueryProductsResponse,
): Promise<SourcePage> {
  // A query that starts after a product counts only what follows it.
  const total = (metadata?.total ?? 0) + (after ? offset : 0)
  const next = nextOffset(offset, products, total)
  // Paging by key has no ceiling, unlike offsets, and misses nothing when a product is deleted.
  const last = sort === 'newest' ? products.at(-1)?.numericId : undefined
  return {
    items: (await toListed(context, products)).map(toSummary),
    next: next ? { offset: next, after: last, tooMany } : undefined,
    total,
  }
}

/** @param first - The answer to `scanQuery` if the listing needs a scan, and else to `pageQuery`. */
export async function readList(
  context: SourceContext,
  listing: Listing,
  first: QueryProductsResponse,
): Promise<SourcePage> {
  if (!needsScan(listing, context)) return toPage(context, listing, first)
  const { sort, offset, limit } = listing

  if (isTooMany(context, listing, first) && !hasOwnFilter(listing)) {
    // Wix's base prices have to do.
    const answer = scanHoldsPage(listing)
      ? { ...first, products: first.products?.slice(offset, offset + limit) }
      : await queryProducts(context, pageQuery(listing))
    return toPage(context, { ...listing, tooMany: true }, answer)
  }

  const all = await scan(context, listing, first)
  if (sort === 'price-asc') all.sort(byPrice)
  if (sort === 'price-desc') all.sort((a, b) => byPrice(b, a))
  return pageOf(all.map(toSummary), listing)
}
