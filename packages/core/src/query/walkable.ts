import { HandcartError } from '../errors/error'
import { outlastRateLimit } from '../http/rate-limit'
import type { PagingMetadata, Query } from './types'

/** `await` gives the first page. `for await` gives every match, and waits out rate limits. */
export type Walkable<Page, Item> = Promise<Page> & AsyncIterable<Item>

interface Paged {
  metadata?: PagingMetadata
  pagingMetadata?: PagingMetadata
  totalResults?: number
}

type Position = Pick<Query, 'paging' | 'cursorPaging'>
type ItemOf<List> = List extends (infer Item)[] ? Item : never

/** Sends `request`, and lets a loop go on from its answer: by cursor, or else by offset. */
export function walkable<Request extends Position, Page extends Paged, List extends keyof Page>(
  send: (request: Request) => Promise<Page>,
  request: Request,
  list: List,
  signal?: AbortSignal,
): Walkable<Page, ItemOf<Page[List]>> {
  const first = send(request)
  async function* walk(): AsyncGenerator<ItemOf<Page[List]>> {
    const sent = [first]
    let next: Position = request
    for (;;) {
      const page = await outlastRateLimit(() => sent.pop() ?? send(next as Request), signal)
      const items = (page[list] ?? []) as ItemOf<Page[List]>[]
      const {
        cursors,
        hasNext,
        total = page.totalResults,
      } = { ...page.metadata, ...page.pagingMetadata }
      const { paging, cursorPaging } = next
      const offset = (paging?.offset ?? 0) + items.length
      yield* items
      if (cursors?.next && hasNext !== false) {
        if (cursors.next === cursorPaging?.cursor) {
          throw new HandcartError('application', 'Cannot read every match: paging is stuck')
        }
        next = { cursorPaging: { limit: (cursorPaging ?? paging)?.limit, cursor: cursors.next } }
      } else if (!cursorPaging && items.length && offset < (total ?? 0)) {
        next = { ...request, paging: { ...paging, offset } }
      } else return
    }
  }
  return Object.assign(first, { [Symbol.asyncIterator]: walk })
}
