import type { Order, OrderLineItem } from '../../ecom/types/order'
import type { ReceiptShipment, ReceiptStatus } from './types'

/** Wix also calls a download, a gift card or a service fulfilled. */
export function isGoods({ itemType, physicalProperties }: OrderLineItem): boolean {
  return !!physicalProperties?.shippable || (itemType?.preset ?? 'PHYSICAL') === 'PHYSICAL'
}

/** @param shipments - Missing where the order's fulfillments are not known. */
function progressOf(order: Order, shipments?: ReceiptShipment[]): 'none' | 'some' | 'all' {
  const { fulfillmentStatus, lineItems = [] } = order
  const goods = lineItems.filter(isGoods)
  if (!goods.length) return 'none'
  if (fulfillmentStatus === 'FULFILLED') return 'all'
  if (fulfillmentStatus !== 'PARTIALLY_FULFILLED') return 'none'
  if (!shipments) return 'some'
  const sent = shipments.flatMap(({ lines }) => lines)
  const isSent = ({ id, quantity }: OrderLineItem): boolean =>
    sent.reduce((left, line) => left - (line.id === id ? line.quantity : 0), quantity) <= 0
  if (goods.every(isSent)) return 'all'
  return sent.length ? 'some' : 'none'
}

/** Folds Wix's three statuses into one. Money comes before parcels. */
export function statusOf(order: Order, shipments?: ReceiptShipment[]): ReceiptStatus {
  const { status, paymentStatus, shippingInfo } = order
  if (paymentStatus === 'FULLY_REFUNDED') return 'refunded'
  if (status === 'CANCELED') return 'canceled'
  if (status === 'REJECTED') return 'declined'
  if (paymentStatus === 'PARTIALLY_REFUNDED') return 'partlyRefunded'
  if (status === 'PENDING' || status === 'INITIALIZED' || paymentStatus?.startsWith('PENDING')) {
    return 'pending'
  }
  if (paymentStatus !== 'PAID') return 'unpaid'
  const progress = progressOf(order, shipments)
  if (shippingInfo?.logistics?.pickupDetails) return progress === 'all' ? 'pickedUp' : 'paid'
  return ({ none: 'paid', some: 'partlyShipped', all: 'shipped' } as const)[progress]
}
