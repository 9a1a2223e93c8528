import { usageError } from '../errors/error'
import { wholeNumber } from '../values/arguments'
import { join } from './filter'
import { findPage } from './page'
import { type QuerySource, type QueryState, toQuery } from './source'
import type { Filter, OffsetQueryBuilder, SortOrder } from './types'
import { walk } from './walk'

export function createQueryBuilder<Item, Fields, Sortable extends string>(
  source: QuerySource<Item>,
  state: QueryState = { filter: {}, sort: [], position: source.key ? 0 : '' },
): OffsetQueryBuilder<Item, Fields, Sortable> {
  type Builder = OffsetQueryBuilder<Item, Fields, Sortable>

  const step = (change: Partial<QueryState>): Builder =>
    createQueryBuilder(source, { ...state, ...change })
  const add = (filter: Filter = {}, operator: '$and' | '$or' = '$and'): Builder =>
    step({ filter: join(operator, state.filter, filter) })
  const where =
    (operator?: string, fallback?: unknown) =>
    (field: PropertyKey, value: unknown = fallback): Builder => {
      if (value === undefined) throw usageError(`The filter on ${field as string} has no value`)
      // A copy, so that later edits to the caller's list cannot change this query.
      const operand = Array.isArray(value) ? [...value] : value
      return add({ [field]: operator ? { [operator]: operand } : operand })
    }
  const orderBy =
    (order: SortOrder) =>
    (...fields: string[]): Builder =>
      step({ sort: [...state.sort, ...fields.map((fieldName) => ({ fieldName, order }))] })

  return {
    query: toQuery(state),
    eq: where(),
    ne: where('$ne'),
    gt: where('$gt'),
    ge: where('$gte'),
    lt: where('$lt'),
    le: where('$lte'),
    between: (field, from, to) => where('$gte')(field, from).lt(field, to),
    in: where('$in'),
    startsWith: where('$startsWith'),
    endsWith: where('$endsWith'),
    contains: where('$contains'),
    hasSome: where('$hasSome'),
    hasAll: where('$hasAll'),
    exists: where('$exists', true),
    isEmpty: where('', null),
    isNotEmpty: where('$ne', null),
    and: (other) => add(other.query.filter),
    or: (other) => add(other.query.filter, '$or'),
    not: (other) => where()('$not', other.query.filter),
    ascending: orderBy('ASC'),
    descending: orderBy('DESC'),
    limit: (limit) => step({ limit: wholeNumber(limit, 'limit', 1, source.maxLimit ?? 100) }),
    skip: (offset) => {
      if (!source.key) throw usageError('Use skipTo: this query pages by cursor')
      return step({ position: wholeNumber(offset, 'skip', 0) })
    },
    skipTo: (cursor) => step({ position: cursor || '' }),
    find: () => findPage(source, state),
    [Symbol.asyncIterator]: () => walk(source, state),
  }
}
