import type { Calls } from './samples'

export const orders: Calls = {
  orders: {
    getOrder: [['order-1']],
    searchOrders: [
      [{ filter: { paymentStatus: 'PAID' }, sort: [{ fieldName: 'createdDate', order: 'DESC' }] }],
      [{ cursorPaging: { limit: 20, cursor: 'next-1' } }],
    ],
  },
}
