import { describe } from 'vitest'
import { describeCalls } from '../../test/wire'
import { orders } from './index'

const order = { id: 'order-1', number: '10001' }
const page = { orders: [order], metadata: { count: 1, hasNext: true, cursors: { next: 'more' } } }
const search = {
  filter: { paymentStatus: 'PAID' },
  sort: [{ fieldName: 'createdDate', order: 'DESC' }],
  cursorPaging: { limit: 20 },
}
const searches = { request: 'POST /ecom/v1/orders/search', answer: page, result: page }

describe('orders', () => {
  describeCalls(orders, [
    {
      name: 'getOrder',
      call: (api) => api.getOrder('order-1'),
      request: 'GET /ecom/v1/orders/order-1',
      answer: { order },
      result: order,
    },
    {
      name: 'searchOrders',
      call: (api) => api.searchOrders(search),
      body: { search },
      ...searches,
    },
    {
      name: 'searchOrders with no argument',
      call: (api) => api.searchOrders(),
      body: { search: {} },
      ...searches,
    },
    {
      name: 'updateOrder keeps null, which clears a field',
      call: (api) => api.updateOrder('order-1', { archived: true, buyerLanguage: null }),
      request: 'PATCH /ecom/v1/orders/order-1',
      body: { order: { id: 'order-1', archived: true, buyerLanguage: null } },
      answer: { order },
      result: order,
    },
    {
      name: 'cancelOrder',
      call: (api) => api.cancelOrder('order-1', { restockAllItems: true }),
      request: 'POST /ecom/v1/orders/order-1/cancel',
      body: { restockAllItems: true },
      answer: { order },
      result: order,
    },
  ])
})
