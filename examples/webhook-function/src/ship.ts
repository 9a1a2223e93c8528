import { type AnyClient, isHandcartError } from '@handcart/core'
import { linesToShip, orderFulfillments, orders } from '@handcart/core/ecom'
import type { BookParcel } from './courier'

/** Gives the tracking number if this call shipped the order. It is safe to repeat, even at once. */
export async function shipIfPaid(
  client: AnyClient,
  orderId: string,
  bookParcel: BookParcel,
): Promise<string | undefined> {
  const shipments = client.use(orderFulfillments)
  // An event can be two days old, and its order cancelled or refunded since.
  const [order, { fulfillments }] = await Promise.all([
    client.use(orders).getOrder(orderId),
    shipments.listFulfillmentsForSingleOrder(orderId),
  ])
  const to = order.shippingInfo?.logistics?.shippingDestination
  const lineItems = linesToShip(order, fulfillments)
  if (!to || lineItems.length === 0) return undefined

  const trackingInfo = await bookParcel({ reference: order.id, to, lineItems })
  try {
    await shipments.createFulfillment(orderId, { lineItems, trackingInfo })
    return trackingInfo.trackingNumber
  } catch (error) {
    // Another run got there first, with the same parcel.
    if (isHandcartError(error) && error.code === 'TRACKING_NUMBER_ALREADY_EXISTS') return undefined
    throw error
  }
}
