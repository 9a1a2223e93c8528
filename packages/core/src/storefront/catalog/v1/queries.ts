import type { ModuleContext } from '../../../http/module'
import type { Filter, Query } from '../../../query/types'
import type { QueryCollectionsResponse, QueryProductsResponse } from '../../../stores/types/reads'
import { type Listing, MAX_LIMIT, MAX_OFFSET } from '../listing'
import { priceTerms, type SourceContext, toSorting } from '../source'

// These endpoints are declared here, as the `products` module would bring the query builder along.

const SORT_FIELDS = { newest: 'numericId', updated: 'lastUpdated', price: 'price', name: 'name' }

export function queryProducts(
  { service }: ModuleContext,
  query: Query,
): Promise<QueryProductsResponse> {
  return service('storesReader').read('/v1/products/query-platformized', { body: { query } })
}

export function queryCollections(
  { service }: ModuleContext,
  offset: number,
): Promise<QueryCollectionsResponse> {
  const query = { paging: { limit: MAX_LIMIT, offset } }
  return service('storesReader').read('/v2/collections/query', { body: { query } })
}

/** One page, as far as Wix can filter and sort it. */
export function pageQuery(listing: Listing): Query {
  const { search, ids, categoryIds, sort, limit, offset, after } = listing
  const terms: Filter[] = priceTerms(listing, 'priceData.price', Number)
  for (const word of search?.split(/\s+/) ?? []) terms.push({ name: { $contains: word } })
  if (categoryIds) terms.push({ collectionIds: { $hasSome: categoryIds } })
  if (ids) terms.push({ id: { $in: ids } })
  if (after) terms.push({ numericId: { $lt: after } })
  const sorting = sort ? [toSorting(sort, SORT_FIELDS)] : undefined
  // Without a unique last key, products that tie could swap places between two pages.
  if (sort !== 'newest') sorting?.push({ fieldName: 'numericId', order: 'ASC' })
  const start = after ? 0 : offset
  const room = MAX_OFFSET - start
  return {
    filter: terms.length ? { $and: terms } : {},
    sort: sorting,
    paging: { limit: room > 0 ? Math.min(limit, room) : limit, offset: start },
  }
}

/** A part of all the matches. It has no price bounds, as Wix's go by the base price. */
export function scanQuery({ search, ids, categoryIds, sort }: Listing, offset = 0): Query {
  return pageQuery({ search, ids, categoryIds, sort, offset, limit: MAX_LIMIT })
}

export function hasBounds({ minPrice, maxPrice }: Listing): boolean {
  return !!(minPrice || maxPrice)
}

/** Whether the answer to `pageQuery` is a part of the first answer to `scanQuery`. */
export function scanHoldsPage(listing: Listing): boolean {
  return !hasBounds(listing) && listing.offset + listing.limit <= MAX_LIMIT
}

/** V1 has no filter for these. */
export function hasOwnFilter({ inStock, choices, brands }: Listing): boolean {
  return !!(inStock || choices || brands)
}

/** Whether to read all the matches, and filter and sort them here. */
export function needsScan(listing: Listing, { v1MatchLimit }: SourceContext): boolean {
  const { ids, sort, offset, tooMany } = listing
  const byPrice = sort?.startsWith('price') || hasBounds(listing)
  return !!ids || hasOwnFilter(listing) || (byPrice && !tooMany && offset < v1MatchLimit)
}
