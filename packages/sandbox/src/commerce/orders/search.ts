import { type Input, optionalInteger, optionalObject, optionalString } from '../../kernel/body'
import { notModelled } from '../../kernel/errors'
import type { Wire } from '../wire'
import type { Order } from './model'

/** One page of the given orders, newest first. */
export function searchOrders(orders: Order[], search: Input): Wire {
  if (search.filter || search.sort) throw notModelled('filtering or sorting orders')
  const paging = optionalObject(search.cursorPaging, 'search.cursorPaging') ?? {}
  const limit = optionalInteger(paging.limit, 'search.cursorPaging.limit', { max: 100 }) ?? 100
  const offset = Number(optionalString(paging.cursor, 'search.cursorPaging.cursor') ?? 0)
  const page = [...orders].reverse().slice(offset, offset + limit)
  const hasNext = offset + limit < orders.length
  const cursors = { next: hasNext ? String(offset + limit) : undefined }
  return { orders: page, metadata: { count: page.length, hasNext, cursors } }
}
