import { sum } from '../pricing/money'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { minorOf, priceOf } from './ledger'
import type { Ledger, Payment } from './model'
import { wasPaid } from './statuses'

/** The key of an order's shipping among its charges, where each fee has its id. */
export const SHIPPING = 'shipping'

/** Shipping and fees, by key. Amounts are in minor units. */
export function chargesOf(
  shop: Shop,
  { order, refundedCharges }: Ledger,
): Map<string, { amount: bigint; left: bigint }> {
  const prices = new Map(order.additionalFees?.map(({ id, priceAfterTax }) => [id, priceAfterTax]))
  const cost = order.shippingInfo?.cost
  if (cost) prices.set(SHIPPING, cost.totalPriceAfterTax)
  return new Map(
    [...prices].map(([key, price]) => {
      const amount = minorOf(shop, price)
      return [key, { amount, left: amount - (refundedCharges.get(key) ?? 0n) }]
    }),
  )
}

export function whyNotRefundable({ order }: Ledger, payment: Payment): string | undefined {
  if (order.status === 'PENDING' || order.status === 'REJECTED') return `ORDER_IS_${order.status}`
  if (!wasPaid(payment)) return 'NOT_PAID'
  if (payment.amount === 0n) return 'ZERO_PRICE'
  if (payment.refunded === payment.amount) return 'ALREADY_REFUNDED'
  return payment.refundDisabled ? 'FORBIDDEN' : undefined
}

function monetary(shop: Shop, payments: Payment[]): Wire {
  const paid = sum(payments.filter(wasPaid).map(({ amount }) => amount))
  const refunded = sum(payments.map((payment) => payment.refunded))
  return {
    paid: priceOf(shop, paid),
    refunded: priceOf(shop, refunded),
    refundPending: priceOf(shop, 0n),
    maxRefund: priceOf(shop, paid - refunded),
  }
}

function paymentRefundability(shop: Shop, ledger: Ledger, each: Payment): Wire {
  const offlinePayment = each.kind === 'offline'
  const payment = {
    paymentId: each.id,
    paymentMethod: each.method,
    offlinePayment,
    monetary: monetary(shop, [each]),
  }
  const reason = whyNotRefundable(ledger, each)
  if (reason) return { payment, nonRefundable: { reason } }
  return offlinePayment
    ? { payment, manuallyRefundable: { reason: 'OFFLINE' } }
    : { payment, refundable: true }
}

export function refundabilityView(shop: Shop, ledger: Ledger): Wire {
  const charges = [...chargesOf(shop, ledger)].map(([key, { amount, left }]) => ({
    key,
    amounts: {
      amount: priceOf(shop, amount),
      refundedAmount: priceOf(shop, amount - left),
      availableRefundAmount: priceOf(shop, left),
    },
  }))
  return {
    payments: ledger.payments.map((payment) => paymentRefundability(shop, ledger, payment)),
    paymentsSummary: { monetary: monetary(shop, ledger.payments) },
    lineItems: ledger.order.lineItems.map(({ id, quantity, refundQuantity = 0 }) => ({
      lineItemId: id,
      originalQuantity: quantity,
      refundedQuantity: refundQuantity,
      availableRefundQuantity: quantity - refundQuantity,
    })),
    shipping: charges.find(({ key }) => key === SHIPPING)?.amounts,
    additionalFees: charges
      .filter(({ key }) => key !== SHIPPING)
      .map(({ key, amounts }) => ({ additionalFeeId: key, ...amounts })),
  }
}
