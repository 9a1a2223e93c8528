import type { Caller } from '../../kernel/context'
import { sum } from '../pricing/money'
import type { Shop } from '../shop'
import { linkDownloads } from './downloads'
import { minorOf, priceOf } from './ledger'
import type { Fulfillment, Ledger, OrderLine, Payment } from './model'

/** Whether the money arrived, even if it has gone back since. */
export function wasPaid({ status }: Payment): boolean {
  return ['APPROVED', 'PARTIALLY_REFUNDED', 'REFUNDED'].includes(status)
}

export function amountDue(shop: Shop, { order, payments }: Ledger): bigint {
  const paid = sum(payments.filter(wasPaid).map(({ amount }) => amount))
  return minorOf(shop, order.priceSummary.total) - paid
}

export function unfulfilled(line: OrderLine, fulfillments: Fulfillment[]): number {
  return fulfillments
    .flatMap(({ lineItems }) => lineItems.filter(({ id }) => id === line.id))
    .reduce((left, { quantity }) => left - quantity, line.quantity)
}

function fulfillmentStatusOf({ order, fulfillments }: Ledger): string {
  if (fulfillments.length === 0) return 'NOT_FULFILLED'
  const isWhole = order.lineItems.every((line) => unfulfilled(line, fulfillments) === 0)
  return isWhole ? 'FULFILLED' : 'PARTIALLY_FULFILLED'
}

/** Brings the order's statuses and balance into line with its ledger. */
export function deriveStatuses(shop: Shop, ledger: Ledger): void {
  const { order, payments } = ledger
  const due = amountDue(shop, ledger)
  const paid = minorOf(shop, order.priceSummary.total) - due
  const refunded = sum(payments.map((payment) => payment.refunded))
  const waits = payments.some(({ status }) => status === 'PENDING')

  // Guess: an order that waits for an online payment is approved or rejected with it.
  if (order.status === 'PENDING' && due <= 0n) order.status = 'APPROVED'
  if (order.status === 'PENDING' && payments.some(hasFailed) && !waits) order.status = 'REJECTED'

  function paymentStatus(): string {
    if (refunded > 0n) return refunded === paid ? 'FULLY_REFUNDED' : 'PARTIALLY_REFUNDED'
    if (order.status === 'REJECTED') return 'DECLINED'
    // Guess: an order that costs nothing counts as paid.
    if (due <= 0n) return 'PAID'
    if (waits) return 'PENDING'
    return paid > 0n ? 'PARTIALLY_PAID' : 'NOT_PAID'
  }
  order.paymentStatus = paymentStatus()
  if (order.paymentStatus === 'PAID') linkDownloads(shop, order)
  order.fulfillmentStatus = fulfillmentStatusOf(ledger)
  // Guess: a refund does not make money due again.
  order.balanceSummary = {
    balance: priceOf(shop, due),
    paid: priceOf(shop, paid),
    refunded: priceOf(shop, refunded),
  }
}

function hasFailed({ status }: Payment): boolean {
  return ['CANCELED', 'DECLINED', 'VOIDED'].includes(status)
}

/** Emits an action such as `order_canceled`, whose name follows `wix.ecom.v1.`. */
export function emitAction(
  { context }: Shop,
  { order }: Ledger,
  name: string,
  payload: object,
  caller?: Caller,
): void {
  context.emit({ type: `wix.ecom.v1.${name}`, kind: 'action', entityId: order.id, payload, caller })
}

/**
 * Call after any change to an order or its ledger. Guess: each change to an order raises
 * `order_updated`, and then an event for each status that it altered.
 */
export function settleOrder(shop: Shop, ledger: Ledger, caller?: Caller): void {
  const { order } = ledger
  const { status, paymentStatus, fulfillmentStatus } = order
  deriveStatuses(shop, ledger)
  order.updatedDate = new Date(shop.context.clock.now()).toISOString()

  const type = 'wix.ecom.v1.order_updated'
  shop.context.emit({ type, kind: 'updated', entityId: order.id, payload: order, caller })
  const emit = (name: string, facts?: object): void =>
    emitAction(shop, ledger, name, { order, ...facts }, caller)
  if (order.paymentStatus !== paymentStatus) {
    emit('order_payment_status_updated', { previousPaymentStatus: paymentStatus })
  }
  if (order.status !== status && order.status === 'APPROVED') emit('order_approved')
  if (order.fulfillmentStatus !== fulfillmentStatus) {
    emit('order_fulfilled', {
      previousFulfillmentStatus: fulfillmentStatus,
      newFulfillmentStatus: order.fulfillmentStatus,
    })
  }
}
