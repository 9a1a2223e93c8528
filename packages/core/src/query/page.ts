import { usageError } from '../errors/error'
import { DEFAULT_LIMIT, type QuerySource, type QueryState, toQuery } from './source'
import type { QueryPage } from './types'

export async function findPage<Item>(
  source: QuerySource<Item>,
  state: QueryState,
): Promise<QueryPage<Item>> {
  const { position, limit = DEFAULT_LIMIT } = state
  const [items = [], metadata] = await source.fetch(toQuery(state))
  const total = metadata?.total
  const cursors = metadata?.cursors ?? {}
  let next: QueryState['position'] | undefined
  let prev: typeof next
  if (typeof position === 'number') {
    // Without a total, only a short page shows the end.
    if (total ? position + items.length < total : items.length >= limit) next = position + limit
    if (position) prev = Math.max(position - limit, 0)
  } else {
    if (metadata?.hasNext !== false) next = cursors.next || undefined
    prev = cursors.prev || undefined
  }
  const turnTo = (target: typeof next, name: string) => async (): Promise<QueryPage<Item>> => {
    if (target === undefined) throw usageError(`There is no ${name} page`)
    return findPage(source, { ...state, position: target })
  }
  return {
    items,
    totalCount: total,
    cursors,
    hasNext: () => next !== undefined,
    hasPrev: () => prev !== undefined,
    next: turnTo(next, 'next'),
    prev: turnTo(prev, 'previous'),
  }
}
