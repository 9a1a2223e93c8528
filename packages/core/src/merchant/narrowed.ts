import { usageError } from '../errors/error'
import type { Filter } from '../query/types'
import type { ByFilterOptions } from './types/products'

/** The body of a deletion by filter, which must select something short of everything. */
export function narrowed(filter: Filter, options?: ByFilterOptions): object {
  // JSON drops a condition whose value is undefined.
  const hasCondition = Object.values(filter ?? {}).some((value) => value !== undefined)
  if (!hasCondition && !options?.search?.expression) {
    throw usageError('filter is empty, which would mean all')
  }
  return { ...options, filter }
}
