import { HandcartError } from '../errors/error'
import { outlastRateLimit } from '../http/rate-limit'
import { join } from './filter'
import { findPage } from './page'
import type { QuerySource, QueryState } from './source'

/** V1 queries may fail, or come back empty, past this many items. */
const OFFSET_CEILING = 10_000

function incomplete(reason: string): HandcartError {
  return new HandcartError('application', `Cannot read every match: ${reason}`)
}

/**
 * Yields every match, in one of three ways: by cursor; by key ("after the last one seen"), which
 * has no ceiling and is not upset by deletions; or by offset, where a sort rules the key out.
 */
export async function* walk<Item>(
  source: QuerySource<Item>,
  { filter, sort, position, limit = 100 }: QueryState,
): AsyncGenerator<Item> {
  const key = typeof position === 'number' && source.key
  // The key goes last, or items that tie could swap places between two pages.
  if (key && !sort.some(({ fieldName }) => fieldName === key)) {
    sort = [...sort, { fieldName: key, order: 'ASC' }]
  }
  const state = { filter, sort, position, limit }
  const byOffset = key && sort[0]?.fieldName !== key
  // Offsets miss an item when an edit reorders the matches. The sign is that another one repeats.
  const keysSeen = new Set()
  let lastMark: unknown
  let firstTotal: number | undefined

  for (;;) {
    const page = await outlastRateLimit(() => findPage(source, state), source.signal)
    const { items, totalCount, cursors } = page
    // Read before the loop's body can edit the item.
    const mark = key ? items.at(-1)?.[key] : cursors.next
    firstTotal ??= totalCount
    if (byOffset) {
      const expected = keysSeen.size + items.length
      for (const item of items) keysSeen.add(item[key])
      if (totalCount !== firstTotal || keysSeen.size < expected) {
        throw incomplete('they changed. Remove the sort')
      }
    }
    // A V1 service may count more matches and still give no cursor.
    const hasMore = page.hasNext() || (!state.position && items.length < (totalCount ?? 0))
    if (hasMore && (!mark || mark === lastMark)) throw incomplete('paging is stuck')
    yield* items
    if (!hasMore) return

    lastMark = mark
    if (byOffset) {
      state.position = +state.position + items.length
      state.limit = Math.min(limit, OFFSET_CEILING - state.position)
      if (state.limit < 1) throw incomplete(`offsets end at ${OFFSET_CEILING}. Remove the sort`)
    } else if (key) {
      const after = { [sort[0]?.order === 'ASC' ? '$gt' : '$lt']: mark }
      state.filter = join('$and', filter, { [key]: after })
      state.position = 0
    } else state.position = mark as string
  }
}
