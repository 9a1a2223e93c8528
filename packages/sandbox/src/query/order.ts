import { optionalEnum, readList, requireObject, requireString, violation } from '../kernel/body'
import {
  compareValues,
  findField,
  isScalar,
  type ScalarField,
  type Schema,
  type Sorting,
  type Value,
} from './schema'

/** A row's place in an order: its sort values, then its sequence number. */
export type Rank = Value[]

export interface Order<Row> {
  sort: Sorting[]
  rankOf(row: Row): Rank
  compare(a: Rank, b: Rank): number
}

function readSorting(value: unknown, path: string): Sorting {
  const { fieldName, order } = requireObject(value, path)
  return {
    fieldName: requireString(fieldName, `${path}.fieldName`),
    order: optionalEnum(order, `${path}.order`, ['ASC', 'DESC']) ?? 'ASC',
  }
}

function sortField<Row>(schema: Schema<Row>, name: string, path: string): ScalarField<Row> {
  const field = findField(schema, name)
  if (field && isScalar(field) && field.sorts) return field
  throw violation(path, `cannot sort ${schema.name} by "${name}"`, 'FIELD_NOT_ALLOWED')
}

export function readOrder<Row>(schema: Schema<Row>, value: unknown, path: string): Order<Row> {
  const given = readList(value, path, { max: 10 }).map((each, i) =>
    readSorting(each, `${path}[${i}]`),
  )
  const sort = given.length > 0 ? given : (schema.defaultSort ?? [])
  const fields = sort.map(({ fieldName }) => sortField(schema, fieldName, path))
  return {
    sort,
    rankOf: (row) => [...fields.map((field) => field.read(row) ?? null), schema.sequence(row)],
    compare(a, b): number {
      for (let i = 0; i <= sort.length; i++) {
        const result = compareValues(a[i] ?? null, b[i] ?? null)
        if (result !== 0) return sort[i]?.order === 'DESC' ? -result : result
      }
      return 0
    },
  }
}
