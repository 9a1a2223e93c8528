import type { Filter, PagingMetadata, Query, Sorting } from './types'

/** What a builder needs to know about the endpoint behind it. */
export interface QuerySource<Item> {
  fetch(query: Query): Promise<[items?: Item[], metadata?: PagingMetadata]>
  /** A unique field that filters with `$gt` and sorts. Without one, paging is by cursor only. */
  key?: keyof Item & string
  /** Defaults to 100. */
  maxLimit?: number
  signal?: AbortSignal
}

export interface QueryState {
  filter: Filter
  sort: Sorting[]
  limit?: number
  /** An offset, or a cursor. The empty cursor is the start. */
  position: number | string
}

export const DEFAULT_LIMIT = 50

export function toQuery({ filter, sort, limit = DEFAULT_LIMIT, position }: QueryState): Query {
  const matches = sort.length ? { filter, sort } : { filter }
  if (typeof position === 'number') return { ...matches, paging: { offset: position, limit } }
  return position
    ? { cursorPaging: { cursor: position, limit } }
    : { ...matches, cursorPaging: { limit } }
}
