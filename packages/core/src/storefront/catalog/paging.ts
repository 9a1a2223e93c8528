import { HandcartError } from '../../errors/error'
import type { CursorQuery, Filter, PagingMetadata } from '../../query/types'

export function missingPages(): HandcartError {
  return new HandcartError('application', 'Wix stopped short of the last page')
}

/** Joins the pages of a list. `readPage` gives a page's items and the next page's position. */
export async function readAll<Item, Position>(
  readPage: (position?: Position) => Promise<[items: Item[], next?: Position]>,
): Promise<Item[]> {
  const all: Item[] = []
  let position: Position | undefined
  do {
    const [items, next] = await readPage(position)
    if (next && next === position) throw missingPages()
    all.push(...items)
    position = next
  } while (position)
  return all
}

/** Joins the pages of a query. Wix's cursor remembers the filter, and is sent without it. */
export function queryAll<Item>(
  filter: Filter,
  limit: number,
  send: (query: CursorQuery) => Promise<[items?: Item[], metadata?: PagingMetadata]>,
): Promise<Item[]> {
  return readAll(async (cursor?: string) => {
    const query = { filter: cursor ? undefined : filter, cursorPaging: { limit, cursor } }
    const [items = [], metadata] = await send(query)
    return [items, metadata?.cursors?.next]
  })
}
