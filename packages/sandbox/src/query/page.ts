import {
  type Input,
  isObject,
  optionalInteger,
  optionalObject,
  optionalString,
  violation,
} from '../kernel/body'
import { aggregate } from './aggregations'
import { type Criteria, type Cursor, decodeCursor, encodeCursor } from './cursor'
import { findMatches, type Source } from './matches'
import { firstIndexWhere } from './table'

export interface Page<Row> {
  items: Row[]
  /** `offset` and `total` with offset paging; `cursors` and `hasNext` with cursor paging. */
  metadata: {
    count: number
    offset?: number
    total?: number
    cursors?: { next?: string; prev?: string }
    hasNext?: boolean
  }
  aggregationData?: object
}

const DEFAULT_LIMIT = 100
const OFFSET_CEILING = 10_000

function readLimit(paging: Input | undefined, path: string, max = 100): number {
  return optionalInteger(paging?.limit, `${path}.limit`, { min: 0, max }) || DEFAULT_LIMIT
}

export function readOffsetPaging(value: unknown, path: string): { offset: number; limit: number } {
  const paging = optionalObject(value, path)
  const limit = readLimit(paging, path)
  const offset = optionalInteger(paging?.offset, `${path}.offset`, { min: 0 }) ?? 0
  // Guess: offset plus limit may reach 10,000. Wix says only that queries may fail near that many
  // items.
  if (offset + limit > OFFSET_CEILING) {
    const advice = 'sort by numericId and filter with $gt to go further'
    throw violation(
      `${path}.offset`,
      `and limit add up to more than ${OFFSET_CEILING}; ${advice}`,
      'MAX',
    )
  }
  return { offset, limit }
}

function criteriaOf({ filter, sort, search }: Input): Criteria {
  return { filter, sort, search }
}

function offsetPage<Row extends { id: string }>(
  source: Source<Row>,
  query: Input,
  path: string,
): Page<Row> {
  const { offset, limit } = readOffsetPaging(query.paging, `${path}.paging`)
  const { rows, start, end } = findMatches(source, criteriaOf(query), path)
  const items = rows.slice(start + offset, Math.min(end, start + offset + limit))
  return { items, metadata: { count: items.length, offset, total: end - start } }
}

function readCursor(query: Input, text: unknown, schema: string, path: string): Cursor | undefined {
  const field = `${path}.cursorPaging.cursor`
  const encoded = optionalString(text, field, { max: 16_000 })
  if (!encoded) return undefined
  for (const [name, value] of Object.entries(criteriaOf(query))) {
    if (Object.keys(value ?? {}).length > 0) {
      throw violation(
        `${path}.${name}`,
        'cannot be sent together with a cursor',
        'FIELD_NOT_ALLOWED',
      )
    }
  }
  return decodeCursor(encoded, schema, field)
}

function cursorPage<Row extends { id: string }>(
  source: Source<Row>,
  query: Input,
  path: string,
): Page<Row> {
  const { name, maxLimit, search } = source.schema
  const paging = optionalObject(query.cursorPaging, `${path}.cursorPaging`)
  // A search for aggregations alone asks for no rows.
  const limit =
    search && paging?.limit === 0 ? 0 : readLimit(paging, `${path}.cursorPaging`, maxLimit)
  const cursor = readCursor(query, paging?.cursor, name, path)
  const criteria = cursor?.criteria ?? criteriaOf(query)
  const { rows, start, end, order } = findMatches(source, criteria, path)

  const isBackwards = cursor?.direction === 'before'
  const edge = cursor
    ? firstIndexWhere(rows, (row) => {
        const sign = order.compare(order.rankOf(row), cursor.rank)
        return isBackwards ? sign >= 0 : sign > 0
      })
    : start
  const from = Math.max(start, isBackwards ? edge - limit : edge)
  const to = Math.min(end, isBackwards ? edge : from + limit)
  const items = rows.slice(from, to)

  const beside = (row: Row | undefined, direction: Cursor['direction']): string | undefined =>
    row && encodeCursor({ schema: name, criteria, direction, rank: order.rankOf(row) })
  const cursors = {
    next: to < end ? beside(items.at(-1), 'after') : undefined,
    prev: from > start ? beside(items[0], 'before') : undefined,
  }
  return {
    items,
    metadata: { count: items.length, cursors, hasNext: cursors.next !== undefined },
    aggregationData:
      search && query.aggregations
        ? aggregate(source.schema, rows.slice(start, end), query.aggregations, path)
        : undefined,
  }
}

/** Answers a request's query. `path` is where the query sits in the request, for violations. */
export function findPage<Row extends { id: string }>(
  source: Source<Row>,
  value: unknown,
  path = 'query',
): Page<Row> {
  const query = optionalObject(value, path) ?? {}
  const { paging } = source.schema
  const asked = paging.filter((mode) => query[mode === 'offset' ? 'paging' : 'cursorPaging'])
  if (asked.length > 1)
    throw violation(path, 'takes paging or cursorPaging, not both', 'ONE_OF_ALIGNMENT')
  return (asked[0] ?? paging[0]) === 'offset'
    ? offsetPage(source, query, path)
    : cursorPage(source, query, path)
}

/** The answer to a query or search of the newer APIs. */
export function pageView<Row>(key: string, page: Page<Row>, view: (row: Row) => object): object {
  const { items, metadata, aggregationData } = page
  return { [key]: items.map((row) => view(row)), pagingMetadata: metadata, aggregationData }
}

/** The query of a list call that has its own filter, which a cursor carries after the first page. */
export function pagedQuery(filter: object, cursorPaging: unknown): Input {
  return isObject(cursorPaging) && cursorPaging.cursor ? { cursorPaging } : { filter, cursorPaging }
}
