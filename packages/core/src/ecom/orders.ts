import type { Module } from '../http/module'
import type { Order } from './types/order'
import type { CancelOrderOptions, OrderUpdate } from './types/order-changes'
import type { OrderSearch, OrderSearchResult } from './types/order-search'

export interface OrdersMethods {
  /** A guest may be refused their own order, so a thank-you page should work without it. */
  getOrder(id: string): Promise<Order>
  /** One page of orders. `metadata.cursors.next` leads to the next one. */
  searchOrders(search?: OrderSearch): Promise<OrderSearchResult>
  /** For merchants. What is left out stays as it is, and `null` clears a field. */
  updateOrder(id: string, order: OrderUpdate): Promise<Order>
  /** For merchants. It gives no money back: `orderBilling.refundPayments` does. */
  cancelOrder(id: string, options?: CancelOrderOptions): Promise<Order>
}

/** Placed orders: a member's own, or with an API key the whole store's. */
export const orders: Module<OrdersMethods> = ({ service }) => {
  const ecom = service<{ order: Order }>('ecom')
  return {
    getOrder: (id) => ecom.get('/ecom/v1/orders/{id}', { params: { id }, unwrap: 'order' }),
    searchOrders: (search = {}) => ecom.read('/ecom/v1/orders/search', { body: { search } }),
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
