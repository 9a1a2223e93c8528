import type { Module } from '../http/module'
import type {
  BulkFulfillmentsResult,
  CreatedFulfillment,
  FulfillmentUpdate,
  NewFulfillment,
  OrderFulfillments,
} from './types/order-fulfillments'

type FulfillmentIds = { orderId: string; fulfillmentId: string }

export interface OrderFulfillmentsMethods {
  /**
   * Marks lines of an approved order as sent. A tracking number that is in use is refused with
   * `TRACKING_NUMBER_ALREADY_EXISTS`, which is how a repeat can be told.
   */
  createFulfillment(orderId: string, fulfillment: NewFulfillment): Promise<CreatedFulfillment>
  /** For up to 100 orders. It resolves although some fail, so read `results`. */
  bulkCreateFulfillments(
    ordersWithFulfillments: { orderId: string; fulfillments: NewFulfillment[] }[],
  ): Promise<BulkFulfillmentsResult>
  listFulfillmentsForSingleOrder(orderId: string): Promise<OrderFulfillments>
  /** For up to 100 orders. */
  listFulfillmentsForMultipleOrders(
    orderIds: string[],
  ): Promise<{ ordersWithFulfillments?: OrderFulfillments[] }>
  /** Resolves to all the order's fulfillments. */
  updateFulfillment(
    identifiers: FulfillmentIds,
    options: { fulfillment: FulfillmentUpdate },
  ): Promise<OrderFulfillments>
  /** Its lines count as not sent again. Resolves to the fulfillments that are left. */
  deleteFulfillment(identifiers: FulfillmentIds): Promise<OrderFulfillments>
}

const FULFILLMENT = '/ecom/v1/fulfillments/{fulfillmentId}/orders/{orderId}'

export const orderFulfillments: Module<OrderFulfillmentsMethods> = ({ service }) => {
  const ecom = service<{ orderWithFulfillments: OrderFulfillments }>('ecom')
  const unwrap = 'orderWithFulfillments'
  return {
    createFulfillment: (orderId, fulfillment) =>
      ecom.post('/ecom/v1/fulfillments/orders/{orderId}/create-fulfillment', {
        params: { orderId },
        body: { fulfillment },
      }),
    bulkCreateFulfillments: (ordersWithFulfillments) =>
      ecom.post('/ecom/v1/fulfillments/orders/bulk/create-fulfillments', {
        body: { ordersWithFulfillments },
      }),
    listFulfillmentsForSingleOrder: (orderId) =>
      ecom.get('/ecom/v1/fulfillments/orders/{orderId}', { params: { orderId }, unwrap }),
    listFulfillmentsForMultipleOrders: (orderIds) =>
      ecom.read('/ecom/v1/fulfillments/list-by-ids', { body: { orderIds } }),
    updateFulfillment: (ids, options) =>
      ecom.patch(FULFILLMENT, {
        params: ids,
        body: { fulfillment: { ...options?.fulfillment, id: ids?.fulfillmentId } },
        unwrap,
      }),
    deleteFulfillment: (ids) => ecom.delete(FULFILLMENT, { params: ids, unwrap }),
  }
}
