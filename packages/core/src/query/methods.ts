import { createQueryBuilder } from './builder'
import { isEmpty } from './filter'
import type { QuerySource } from './source'
import type { CursorQuery, Filter, PagingMetadata, Query } from './types'

// A `queryX` method sends a plain query if it is given one, and otherwise starts a builder. Each
// module declares those two overloads itself, with its own types and documentation, as `Method`.

type Entity = Record<string, unknown>
type ListAnswer = Record<string, Entity[]> & Record<'metadata' | 'pagingMetadata', PagingMetadata>

interface ListEndpoint extends Omit<QuerySource<Entity>, 'fetch'> {
  /** The field of the answer that holds the items. */
  list: string
}

/** For V1 services: `queryX()` or `queryX(query)`. */
export function offsetQuery<Method>(
  send: (query: Query) => Promise<ListAnswer>,
  listing: ListEndpoint,
): Method {
  const fetch: QuerySource<Entity>['fetch'] = (query) =>
    send(query).then((answer) => [answer[listing.list], answer.metadata])
  return ((query?: Query) =>
    query ? send(query) : createQueryBuilder({ ...listing, fetch })) as Method
}

export function isPlainQuery(first: object, options?: unknown): boolean {
  return !!options || ['filter', 'sort', 'cursorPaging', 'paging'].some((name) => name in first)
}

/** For V3 services: `queryX(options?)` or `queryX(query, options?)`. */
export function cursorQuery<Method>(
  send: (query: CursorQuery, options?: object) => Promise<ListAnswer>,
  listing: ListEndpoint & {
    /** What a builder sends in place of no conditions, where the service refuses an empty filter. */
    matchAll?: Filter
  },
): Method {
  return ((first: object = {}, options?: object) => {
    if (isPlainQuery(first, options)) return send(first, options)
    return createQueryBuilder<Entity, Entity, string>({
      ...listing,
      fetch: async (query) => {
        const filter =
          query.filter && isEmpty(query.filter) ? (listing.matchAll ?? {}) : query.filter
        const answer = await send({ ...query, filter }, first)
        return [answer[listing.list], answer.pagingMetadata]
      },
    })
  }) as Method
}
