import { usageError } from '../errors/error'
import { isBelow } from '../money/decimal'
import { refuseUnknown } from '../values/arguments'
import type { Order } from './types/order'
import type { Fulfillment } from './types/order-fulfillments'

function isPaidFor({ paymentStatus, balanceSummary, priceSummary }: Order): boolean {
  if (paymentStatus !== 'PARTIALLY_REFUNDED') return paymentStatus === 'PAID'
  // A refund gives this status also to an order that was never paid in full.
  const [paid, total] = [balanceSummary?.paid?.amount, priceSummary?.total?.amount]
  return !paid || !total || !isBelow(paid, total)
}

/**
 * What is left to send, as the `lineItems` of `createFulfillment`: the physical lines, less what is
 * refunded or already fulfilled. An order that is not approved and paid has none.
 *
 * @param fulfillments - From `listFulfillmentsForSingleOrder`, which leaves out an empty list.
 * @param options - `unpaid: true` also ships an order that is to be paid on delivery.
 */
export function linesToShip(
  order: Order,
  fulfillments: readonly Fulfillment[] | undefined,
  options?: { unpaid?: boolean },
): { id: string; quantity: number }[] {
  refuseUnknown(options, { unpaid: true })
  if (!order?.id) throw usageError('linesToShip takes an order')
  const { status, paymentStatus, fulfillmentStatus, lineItems = [] } = order
  if (fulfillments ? !Array.isArray(fulfillments) : fulfillmentStatus === 'PARTIALLY_FULFILLED') {
    throw usageError('linesToShip needs the `fulfillments` list of listFulfillmentsForSingleOrder')
  }
  const mayShip = isPaidFor(order) || (options?.unpaid && paymentStatus !== 'FULLY_REFUNDED')
  if (status !== 'APPROVED' || fulfillmentStatus === 'FULFILLED' || !mayShip) return []

  const sent = (fulfillments ?? []).flatMap((fulfillment) => fulfillment.lineItems ?? [])
  return lineItems
    .filter((line) => line.physicalProperties?.shippable ?? line.itemType?.preset === 'PHYSICAL')
    .map(({ id, quantity, refundQuantity }) => ({
      id,
      quantity: sent
        .filter((line) => line.id === id)
        .reduce((left, line) => left - (line.quantity ?? left), quantity - (refundQuantity ?? 0)),
    }))
    .filter(({ quantity }) => quantity > 0)
}
