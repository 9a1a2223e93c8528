import type { Order } from '../../ecom/types/order'
import type { ReceiptStatus } from './types'

/** Folds Wix's three statuses into one. Money comes before parcels. */
export function statusOf(order: Order): ReceiptStatus {
  const { status, paymentStatus, fulfillmentStatus, shippingInfo } = order
  if (paymentStatus === 'FULLY_REFUNDED') return 'refunded'
  if (status === 'CANCELED') return 'canceled'
  if (status === 'REJECTED') return 'declined'
  if (paymentStatus === 'PARTIALLY_REFUNDED') return 'partlyRefunded'
  if (status === 'PENDING' || status === 'INITIALIZED' || paymentStatus?.startsWith('PENDING')) {
    return 'pending'
  }
  if (paymentStatus !== 'PAID') return 'unpaid'
  if (shippingInfo?.logistics?.pickupDetails) {
    return fulfillmentStatus === 'FULFILLED' ? 'pickedUp' : 'paid'
  }
  // Wix also calls a download fulfilled.
  if (order.lineItems?.every(({ itemType }) => itemType?.preset === 'DIGITAL')) return 'paid'
  if (fulfillmentStatus === 'FULFILLED') return 'shipped'
  return fulfillmentStatus === 'PARTIALLY_FULFILLED' ? 'partlyShipped' : 'paid'
}
