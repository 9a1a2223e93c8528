import type { Module } from '../http/module'
import { type Walkable, walkable } from '../query/walkable'
import type { Order } from './types/order'
import type { CancelOrderOptions, OrderUpdate } from './types/order-changes'
import type { OrderSearch, OrderSearchResult } from './types/order-search'

export interface OrdersMethods {
  /** A guest may be refused their own order, so a thank-you page should work without it. */
  getOrder(id: string): Promise<Order>
  /** `await` gives one page of orders, and `for await` every match. */
  searchOrders(search?: OrderSearch): Walkable<OrderSearchResult, Order>
  /** For merchants. What is left out stays as it is, and `null` clears a field. */
  updateOrder(id: string, order: OrderUpdate): Promise<Order>
  /** For merchants. It gives no money back: `orderBilling.refundPayments` does. */
  cancelOrder(id: string, options?: CancelOrderOptions): Promise<Order>
}

export const orders: Module<OrdersMethods> = ({ service, signal }) => {
  const ecom = service<{ order: Order }>('ecom')
  const searchPage = (search: OrderSearch): Promise<OrderSearchResult> =>
    ecom.read('/ecom/v1/orders/search', { body: { search } })
  return {
    getOrder: (id) => ecom.get('/ecom/v1/orders/{id}', { params: { id }, unwrap: 'order' }),
    searchOrders: (search = {}) => walkable(searchPage, search, 'orders', signal),
    updateOrder: (id, order) =>
      ecom.patch('/ecom/v1/orders/{id}', {
        params: { id },
        body: { order: { ...order, id } },
        unwrap: 'order',
      }),
    cancelOrder: (id, options) =>
      ecom.post('/ecom/v1/orders/{id}/cancel', { params: { id }, body: options, unwrap: 'order' }),
  }
}
