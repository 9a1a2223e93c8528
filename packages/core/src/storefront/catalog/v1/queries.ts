import type { ModuleContext } from '../../../http/module'
import type { Filter, Query } from '../../../query/types'
import type { QueryCollectionsResponse, QueryProductsResponse } from '../../../stores/types/reads'
import { type Listing, MAX_LIMIT, MAX_OFFSET } from '../listing'
import type { Scope } from '../matches'
import { priceTerms, toSorting } from '../source'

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
  // Phones type a curly apostrophe where the name may have a straight one, so it parts words too.
  const words = search ? (search.match(/[^ '‘’]+/g) ?? [search]) : []
  for (const word of words) terms.push({ name: { $contains: word } })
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

/** One of the pages that together hold all the matches of a scope. */
export function scopeQuery(scope: Scope, offset = 0): Query {
  return pageQuery({ ...scope, offset, limit: MAX_LIMIT })
}
