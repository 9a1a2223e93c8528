import { untilAborted } from '../../../async/abort'
import type { Listing } from '../listing'
import type { SourceContext } from '../source'
import { hasOwnFilter, needsScan, queryProducts, scanHoldsPage, scanQuery } from './queries'

// A scan of a list that proves too long is a large download for nothing. The list's length is
// therefore learnt beforehand, wherever that costs no round trip.

const MAX_REMEMBERED = 100

const keyOf = (listing: Listing): string => JSON.stringify(scanQuery(listing).filter)

/** Whether Wix's own page will do, if the list is too long to scan. */
function canFallBack(context: SourceContext, listing: Listing): boolean {
  return needsScan(listing, context) && !listing.ids && !hasOwnFilter(listing)
}

export function rememberCount(
  { v1Counts }: SourceContext,
  listing: Listing,
  count: number | Promise<number>,
): void {
  // Every search has a count of its own, and a server lives long.
  if (v1Counts.size >= MAX_REMEMBERED) v1Counts.clear()
  v1Counts.set(keyOf(listing), count)
}

/** Asks for the count while the store's version is being found out. A failure counts as few. */
export function countAhead(context: SourceContext, listing: Listing): void {
  if (!canFallBack(context, listing) || scanHoldsPage(listing)) return
  const query = { filter: scanQuery(listing).filter, paging: { limit: 1 } }
  const count = queryProducts(context, query).then(
    ({ metadata }) => metadata?.total ?? 0,
    () => 0,
  )
  rememberCount(context, listing, count)
}

/** Sets `tooMany` on a listing that is known to be too long to scan. */
export async function markIfTooMany(context: SourceContext, listing: Listing): Promise<Listing> {
  if (!canFallBack(context, listing)) return listing
  const known = Promise.resolve(context.v1Counts.get(keyOf(listing)) ?? 0)
  const count = await untilAborted(known, context.signal)
  return { ...listing, tooMany: count > context.v1MatchLimit }
}
