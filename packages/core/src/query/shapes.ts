import type { PickShapes } from '../http/checked'
import { checkShape, type Shape } from '../values/shape'
import { isPlainQuery } from './methods'
import type { CursorPaging, CursorQuery, Paging, Query } from './types'

export const PAGING: Shape<Paging> = { limit: true, offset: true }
export const CURSOR_PAGING: Shape<CursorPaging> = { limit: true, cursor: true }
export const CURSOR_QUERY: Shape<CursorQuery> = {
  filter: true,
  sort: { fieldName: true, order: true },
  cursorPaging: CURSOR_PAGING,
}
export const QUERY: Shape<Query> = {
  filter: true,
  sort: { fieldName: true, order: true },
  cursorPaging: CURSOR_PAGING,
  paging: PAGING,
}

/** For a `cursorQuery` method. A builder is no promise, so a fault in its options is thrown. */
export function queryOrOptions<Options>(options: NoInfer<Shape<Options>>): PickShapes {
  return ([first = {}, second], method) => {
    if (isPlainQuery(first as object, second)) return [QUERY, options]
    checkShape(first, options, method)
    return ['open']
  }
}
