import { HandcartError } from '../http/error'
import { join } from './filter'
import { findPage } from './page'
import { outlastRateLimit } from './rate-limit'
import type { QuerySource, QueryState } from './source'

/** V1 queries may fail, or come back empty, past this many items. */
const OFFSET_CEILING = 10_000

function incomplete(reason: string): HandcartError {
  return new HandcartError('application', `Cannot read every match: ${reason}`, {
    code: 'ITERATION_INCOMPLETE',
  })
}

/**
 * Yields every match, in one of three ways: by cursor; by key ("after the last one seen"), which
 * has no ceiling and is not upset by deletions; or, where the caller's sort rules that out, by offset.
 */
export async function* walk<Item>(
  source: QuerySource<Item>,
  { filter, sort, position, limit = 100 }: QueryState,
): AsyncGenerator<Item> {
  const { key, signal } = source
  const byCursor = typeof position === 'string'
  // The key goes last, or items that tie could swap places between two pages.
  if (!byCursor && key && !sort.some(({ fieldName }) => fieldName === key)) {
    sort = [...sort, { fieldName: key, order: 'ASC' }]
  }
  const state = { filter, sort, position, limit }
  const byKey = !byCursor && sort[0]?.fieldName === key
  let lastMark: unknown
  let firstTotal: number | undefined

  for (;;) {
    const page = await outlastRateLimit(() => findPage(source, state), signal)
    const { items, totalCount } = page
    const { length } = items
    // Read before the loop's body can edit the item.
    const mark = byCursor ? page.cursors.next : items.at(-1)?.[key as keyof Item]
    firstTotal ??= totalCount
    if (!byCursor && !byKey && totalCount !== firstTotal) {
      throw incomplete('they changed during a sorted loop. Remove the sort')
    }
    const more = page.hasNext()
    if (mark ? mark === lastMark && more : more) throw incomplete('the platform stopped paging')
    yield* items
    if (!more) return

    lastMark = mark
    if (byCursor) state.position = mark as string
    else if (byKey) {
      const after = { [sort[0]?.order === 'DESC' ? '$lt' : '$gt']: mark }
      state.filter = join('$and', filter, { [key as string]: after })
      state.position = 0
    } else {
      state.position = +state.position + length
      state.limit = Math.min(limit, OFFSET_CEILING - state.position)
      if (state.limit < 1)
        throw incomplete(`a sorted loop ends at ${OFFSET_CEILING}. Remove the sort`)
    }
  }
}
