import type { Filter } from './types'

export function isEmpty(value: object): boolean {
  return !Object.keys(value).length
}

/** Joins two filters into one flat list. An empty side is left out. */
export function join(operator: '$and' | '$or', left: Filter, right: Filter): Filter {
  if (isEmpty(left)) return right
  if (isEmpty(right)) return left
  return { [operator]: [left, right].flatMap((side) => side[operator] ?? side) }
}
