import {
  type Input,
  optionalEnum,
  optionalInteger,
  optionalNumber,
  optionalObject,
  optionalString,
  readList,
  requireEnum,
  requireObject,
  requireString,
  violation,
} from '../kernel/body'
import { notModelled } from '../kernel/errors'
import { compareValues, type FieldSet, findField, type Value } from './schema'

/** Each matching row's values of one field, without repeats. */
type Column = Value[][]

function readerOf<Row>(set: FieldSet<Row>, name: string): ((row: Row) => Value[]) | undefined {
  const field = findField(set, name)
  if (field && field.type !== 'items') return (row) => [field.read(row) ?? []].flat()
  for (const [prefix, items] of Object.entries(set.fields)) {
    if (items.type !== 'items' || !name.startsWith(`${prefix}.`)) continue
    const read = readerOf({ name: prefix, fields: items.fields }, name.slice(prefix.length + 1))
    return read && ((row) => items.read(row).flatMap(read))
  }
  return undefined
}

function countValues(column: Column, settings: Input, path: string): object {
  const limit = optionalInteger(settings.limit, `${path}.limit`, { min: 0, max: 250 }) || 10
  const by = optionalEnum(settings.sortType, `${path}.sortType`, ['COUNT', 'VALUE'])
  const direction = optionalEnum(settings.sortDirection, `${path}.sortDirection`, ['DESC', 'ASC'])
  if (settings.missingValues === 'INCLUDE') throw notModelled('counting missing values')
  const counts = new Map<Value, number>()
  for (const value of column.flat()) counts.set(value, (counts.get(value) ?? 0) + 1)
  const sign = direction === 'ASC' ? 1 : -1
  const results = [...counts]
    .sort(([a, ofA], [b, ofB]) =>
      by === 'VALUE' ? sign * compareValues(a, b) : sign * (ofA - ofB) || compareValues(a, b),
    )
    .slice(0, limit)
    .map(([value, count]) => ({ value: String(value), count }))
  return { values: { results } }
}

/** A bucket holds its `from` and not its `to`. */
function countRanges(column: Column, settings: Input, path: string): object {
  const results = readList(settings.buckets, `${path}.buckets`, { max: 50 }).map((each, i) => {
    const bucket = requireObject(each, `${path}.buckets[${i}]`)
    const from = optionalNumber(bucket.from, `${path}.buckets[${i}].from`)
    const to = optionalNumber(bucket.to, `${path}.buckets[${i}].to`)
    const isInside = (value: Value): boolean =>
      typeof value === 'number' && value >= (from ?? value) && (to === undefined || value < to)
    return { from, to, count: column.filter((values) => values.some(isInside)).length }
  })
  return { ranges: { results } }
}

/** Guess: the least and the greatest of no rows are 0. */
function findScalar(column: Column, settings: Input, path: string): object {
  const type = requireEnum(settings.type, `${path}.type`, ['MIN', 'MAX', 'COUNT_DISTINCT'])
  const values = [...new Set(column.flat())].sort(compareValues)
  const extreme = values.at(type === 'MIN' ? 0 : -1) ?? 0
  const value = type === 'COUNT_DISTINCT' ? values.length : extreme
  if (typeof value !== 'number') throw violation(`${path}.type`, 'needs a numeric field')
  return { scalar: { type, value } }
}

const KINDS = { VALUE: countValues, RANGE: countRanges, SCALAR: findScalar }

/** A search's `aggregationData`, over all of its matches. */
export function aggregate<Row>(
  set: FieldSet<Row>,
  rows: Row[],
  aggregations: unknown,
  searchPath: string,
): object {
  const results = readList(aggregations, `${searchPath}.aggregations`, { max: 10 }).map(
    (each, i) => {
      const path = `${searchPath}.aggregations[${i}]`
      const asked = requireObject(each, path)
      if (asked.type === 'NESTED' || asked.type === 'DATE_HISTOGRAM') {
        throw notModelled(`${asked.type} aggregations`)
      }
      const type = requireEnum(asked.type, `${path}.type`, ['VALUE', 'RANGE', 'SCALAR'])
      const name = optionalString(asked.name, `${path}.name`, { max: 100 })
      const fieldPath = requireString(asked.fieldPath, `${path}.fieldPath`, { max: 200 })
      const read = readerOf(set, fieldPath)
      if (!read) {
        const problem = `cannot aggregate ${set.name} by "${fieldPath}"`
        throw violation(`${path}.fieldPath`, problem, 'FIELD_NOT_ALLOWED')
      }
      const key = type.toLowerCase()
      const settings = optionalObject(asked[key], `${path}.${key}`) ?? {}
      const column = rows.map((row) => [...new Set(read(row))])
      return { name, type, fieldPath, ...KINDS[type](column, settings, `${path}.${key}`) }
    },
  )
  return { results }
}
