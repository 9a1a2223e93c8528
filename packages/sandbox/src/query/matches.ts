import type { Criteria } from './cursor'
import { meetsAll, readFilter, type Term } from './filter'
import { type Order, readOrder } from './order'
import { findField, isScalar, type Predicate, type Schema } from './schema'
import { firstIndexWhere, sorted, type Table } from './table'

/** A table as one endpoint shows it to one kind of caller. */
export interface Source<Row extends { id: string }> {
  table: Table<Row>
  schema: Schema<Row>
  /** Leaves out the rows that fail. A schema is always given the same test, or none. */
  shown?: Predicate<Row>
}

/** The matches are `rows[start]` up to, but not including, `rows[end]`. */
export interface Matches<Row> {
  rows: readonly Row[]
  start: number
  end: number
  order: Order<Row>
}

const LOWER_BOUNDS = ['$gt', '$gte']
const BOUNDS = [...LOWER_BOUNDS, '$lt', '$lte']

/** The few rows that can match, when a term names values of an indexed field. */
function candidates<Row extends { id: string }>(
  { table, schema }: Source<Row>,
  terms: Term<Row>[],
): Row[] | undefined {
  for (const { subject, operator = '', operand } of terms) {
    const field = findField(schema, subject)
    const keys = [operand].flat()
    const isLookup = ['$eq', '$in', '$hasSome'].includes(operator)
    if (field && isScalar(field) && field.indexed && isLookup && !keys.includes(null)) {
      return [...new Set(keys)].flatMap((key) => [...table.where(field.read, String(key))])
    }
  }
  return undefined
}

export function findMatches<Row extends { id: string }>(
  source: Source<Row>,
  criteria: Criteria,
  path: string,
): Matches<Row> {
  const { table, schema, shown } = source
  const prefix = path && `${path}.`
  const terms = readFilter(schema, criteria.filter, `${prefix}filter`)
  const order = readOrder(schema, criteria.sort, `${prefix}sort`)
  const found = schema.search?.(criteria.search, `${prefix}search`)

  // A walk by key changes its bound with every page. Bounds on the leading sort field are found
  // by bisection instead, so that all of its pages share one view.
  const leading = order.sort[0] ?? { fieldName: schema.sequenceField, order: 'ASC' }
  const isBound = ({ subject, operator = '' }: Term<Row>): boolean =>
    subject === schema.sequenceField && subject === leading.fieldName && BOUNDS.includes(operator)
  const others = terms.filter((term) => !isBound(term))
  const passes = meetsAll(others)
  const matches: Predicate<Row> = (row) =>
    (shown?.(row) ?? true) && passes(row) && (found?.(row) ?? true)
  const key = JSON.stringify([
    schema.name,
    schema.language,
    Boolean(shown),
    others,
    order.sort,
    criteria.search,
  ])
  const few = candidates(source, others)
  const rows = few ? sorted(few.filter(matches), order) : table.select({ key, matches, order })

  let start = 0
  let end = rows.length
  for (const { operator = '', test } of terms.filter(isBound)) {
    const cutsStart = LOWER_BOUNDS.includes(operator) === (leading.order === 'ASC')
    if (cutsStart) start = Math.max(start, firstIndexWhere(rows, test))
    else
      end = Math.min(
        end,
        firstIndexWhere(rows, (row) => !test(row)),
      )
  }
  return { rows, start, end: Math.max(start, end), order }
}

export function allMatches<Row extends { id: string }>(
  source: Source<Row>,
  { filter, search }: Criteria,
): Row[] {
  const { rows, start, end } = findMatches(source, { filter, search }, '')
  return rows.slice(start, end)
}
