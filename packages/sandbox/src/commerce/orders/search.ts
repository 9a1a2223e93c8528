import { findPage } from '../../query/page'
import { filterable, type Schema, sortable } from '../../query/schema'
import { Table } from '../../query/table'
import type { Wire } from '../wire'
import type { Order } from './model'

/** Wix has more fields to filter by. These are the ones that a storefront uses. */
const schema: Schema<Order> = {
  name: 'orders',
  fields: {
    id: sortable('string', (order) => order.id),
    number: sortable('number', (order) => Number(order.number)),
    createdDate: sortable('date', (order) => Date.parse(order.createdDate)),
    updatedDate: sortable('date', (order) => Date.parse(order.updatedDate)),
    status: sortable('string', (order) => order.status),
    paymentStatus: sortable('string', (order) => order.paymentStatus),
    fulfillmentStatus: sortable('string', (order) => order.fulfillmentStatus),
    archived: filterable('boolean', (order) => order.archived),
    checkoutId: filterable('string', (order) => order.checkoutId),
    'buyerInfo.email': sortable('string', (order) => order.buyerInfo.email),
    'buyerInfo.memberId': filterable('string', (order) => order.buyerInfo.memberId),
    'buyerInfo.contactId': filterable('string', (order) => order.buyerInfo.contactId),
    'priceSummary.total.amount': sortable('number', (order) =>
      Number(order.priceSummary.total.amount),
    ),
    'lineItems.catalogReference.catalogItemId': {
      type: 'list',
      read: (order) =>
        order.lineItems.flatMap((line) => line.catalogReference?.catalogItemId ?? []),
    },
  },
  sequence: (order) => Number(order.number),
  // Newest first. Numbers rise with time and, unlike dates, never tie.
  defaultSort: [{ fieldName: 'number', order: 'DESC' }],
  paging: ['cursor'],
}

/** Pending and rejected orders are found only by a filter on `status`. A cursor holds its filter. */
function withDefaultStatuses(search: unknown): unknown {
  const { filter, cursorPaging } = Object(search)
  if (cursorPaging?.cursor || JSON.stringify(filter ?? {}).includes('"status"')) return search
  const settled = { status: { $nin: ['PENDING', 'REJECTED'] } }
  return { ...Object(search), filter: { ...filter, ...settled } }
}

/** One page of the orders that a caller may read. */
export function searchOrders(orders: Order[], search: unknown): Wire {
  const table = new Table<Order>()
  for (const order of orders) table.add(order)
  const { items, metadata } = findPage({ table, schema }, withDefaultStatuses(search), 'search')
  return { orders: items, metadata }
}
