import type { Module } from '../http/module'
import type { Order } from './types/order'
import type { OrderSearch, OrderSearchResult } from './types/order-search'

export interface OrdersMethods {
  /** A guest may be refused their own order, so a thank-you page should work without it. */
  getOrder(id: string): Promise<Order>
  /** One page of orders. `metadata.cursors.next` leads to the next one. */
  searchOrders(search?: OrderSearch): Promise<OrderSearchResult>
}

/** Placed orders: a member's own, or with an API key the whole store's. */
export const orders: Module<OrdersMethods> = ({ service }) => {
  const ecom = service<{ order: Order }>('ecom')
  return {
    getOrder: (id) => ecom.get('/ecom/v1/orders/{id}', { params: { id }, unwrap: 'order' }),
    searchOrders: (search = {}) => ecom.read('/ecom/v1/orders/search', { body: { search } }),
  }
}
