import type { ProductV3 } from '../../../stores/types/product-v3'
import { hasTicks, type Listing, MAX_LIMIT, usesPrices } from '../listing'
import { isPlainIdList, matchesKey, orderOf, pageOf, passing, scopeOf } from '../matches'
import type { Match } from '../source'
import { type SourceContext, type SourcePage, toSorting } from '../source'
import { readMatchesV3, recentMatchesV3, toMatchesV3 } from './matches'
import {
  BY_STOCK,
  conditionsOf,
  countMatches,
  LIST_FIELDS,
  type ListingV3,
  nextCursorIn,
  PRICE,
  searchProducts,
  totalIn,
} from './search'
import { inStoreTerms } from './store-terms'

const SORT_FIELDS = { newest: 'createdDate', updated: 'updatedDate', price: PRICE, name: 'name' }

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
    const { products = [] } = answer
    total ||= totalIn(answer)
    page.push(...products.slice(Math.max(0, offset - passed)))
    passed += limit
    cursor = nextCursorIn(answer)
  } while (cursor && passed < end)
  return [page, cursor, total]
}

/** All the matches, where only they give the right list, or where they are at hand anyway. */
async function findMatches(context: SourceContext, listing: Listing): Promise<Match[] | undefined> {
  if (listing.after) return undefined
  const scope = scopeOf(listing)
  if (isPlainIdList(listing)) return (await readMatchesV3(context, scope)).all
  // A cursor that holds none of Wix's comes from a page of the matches, and goes on in their order.
  const isNeeded = listing.ids || usesPrices(listing) || listing.version
  // Wix has its own way of ordering names, and the pages of one list must agree.
  const isAtHand =
    hasTicks(listing) &&
    !listing.sort?.startsWith('name') &&
    context.recent.has(matchesKey(context, scope))
  if (!isNeeded && !isAtHand) return undefined
  const { all, reordered } = await recentMatchesV3(context, scope)
  return isNeeded || !reordered ? all : undefined
}

export async function listV3(context: SourceContext, wanted: Listing): Promise<SourcePage> {
  const { after: start, withTotal, choices, inStock } = wanted
  const all = await findMatches(context, wanted)
  if (all) return pageOf(all, wanted, context.language)

  // A later page sends no conditions, except to count them.
  const listing: ListingV3 = start && !withTotal ? wanted : await inStoreTerms(context, wanted)
  const { brands, choiceIds } = listing
  // Wix goes by other prices than those shown, and finds a choice's name under any option.
  const isInexact = usesPrices(listing) || (choices && !choiceIds)
  if (!start && isInexact && hasTicks(listing)) {
    // With the ticks applied by Wix, there may be few enough to read.
    const scope = { ...scopeOf(listing), brands, choices, choiceIds, inStock }
    const { all } = await recentMatchesV3(context, scope)
    if (all) return pageOf(all, wanted, context.language)
  }

  // Looking up the choices took a request, so the search does the counting.
  const searchCounts = withTotal && !!choiceIds && !start
  const [[products, after, found], count] = await Promise.all([
    readPage(context, listing, searchCounts),
    withTotal && !searchCounts ? countMatches(context, listing) : undefined,
  ])
  const page = passing(await toMatchesV3(context, products), wanted)
  if (wanted.sort?.startsWith('price')) page.sort(orderOf(wanted))
  return {
    matches: page,
    next: after ? { after } : undefined,
    total: count ?? found,
  }
}
