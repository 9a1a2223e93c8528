import {
  type Input,
  optionalBoolean,
  optionalObject,
  optionalString,
  requireString,
  violation,
} from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readEach } from '../cart/input'
import { sum } from '../pricing/money'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { priceOf, readPrice, restock } from './ledger'
import type { Ledger, OrderLine, Payment } from './model'
import { findPayment, settlePayments, transactionsView } from './payments'
import {
  priceRefundItems,
  type RefundItems,
  readLineQuantities,
  readRefundItems,
} from './refund-items'
import { whyNotRefundable } from './refundability'
import { orderRefusal } from './refusals'
import { emitAction } from './statuses'

interface PaymentRefund {
  payment: Payment
  amount: bigint
  externalRefund: boolean
}

function readPaymentRefund(shop: Shop, ledger: Ledger, entry: Input, path: string): PaymentRefund {
  const payment = findPayment(ledger, requireString(entry.paymentId, `${path}.paymentId`))
  const externalRefund = optionalBoolean(entry.externalRefund, `${path}.externalRefund`) ?? false
  const nonRefundableReason = whyNotRefundable(ledger, payment)
  if (nonRefundableReason) {
    const problem = `The payment cannot be refunded: ${nonRefundableReason}.`
    throw orderRefusal('PAYMENT_NOT_REFUNDABLE', problem, {
      paymentId: payment.id,
      nonRefundableReason,
    })
  }
  if (payment.kind === 'offline' && !externalRefund) {
    throw orderRefusal('EXTERNAL_REFUND_EXPECTED', 'An offline payment needs externalRefund.')
  }
  const left = payment.amount - payment.refunded
  // A gift card is refunded whole, whatever the amount.
  const amount =
    payment.kind === 'giftCard' ? left : readPrice(shop, entry.amount, `${path}.amount`)
  if (!amount || amount > left) {
    const problem = `${path}.amount must be above 0, and at most ${shop.currency.decimal(left)}.`
    throw orderRefusal('INVALID_PAYMENT_REFUND_AMOUNT', problem)
  }
  return { payment, amount, externalRefund }
}

/** The lines to restock, and all side effects as the event tells them. */
function readSideEffects(ledger: Ledger, value: unknown): [Map<OrderLine, number>, Wire] {
  const source = optionalObject(value, 'sideEffects') ?? {}
  const list = optionalObject(source.restock, 'sideEffects.restock')?.lineItems
  const lines = readLineQuantities(ledger, list, 'sideEffects.restock.lineItems', 'restockQuantity')
  const items = [...lines].map(([{ id }, quantity]) => ({ lineItemId: id, quantity }))
  const at = 'sideEffects.notifications'
  const mail = optionalObject(source.notifications, at) ?? {}
  return [
    lines,
    {
      restockInfo: { type: items.length > 0 ? 'SOME_ITEMS' : 'NO_ITEMS', items },
      sendOrderRefundedEmail: optionalBoolean(mail.sendCustomerEmail, `${at}.sendCustomerEmail`),
      customMessage: optionalString(mail.customMessage, `${at}.customMessage`, { max: 1000 }),
    },
  ]
}

function refundView(
  shop: Shop,
  parts: PaymentRefund[],
  items: RefundItems,
  reason?: string,
): Wire & { id: string } {
  const { lines, fees, shipping } = priceRefundItems(shop, items)
  const lineItems = lines.map(({ item }) => item)
  const total = priceOf(shop, sum(parts.map(({ amount }) => amount)))
  return {
    id: crypto.randomUUID(),
    createdDate: new Date(shop.context.clock.now()).toISOString(),
    transactions: parts.map(({ payment, amount, externalRefund }) => ({
      paymentId: payment.id,
      amount: priceOf(shop, amount),
      refundStatus: 'SUCCEEDED',
      externalRefund,
    })),
    details: {
      reason,
      items: lineItems,
      lineItems,
      additionalFees: fees.map(({ item }) => item),
      shipping: shipping?.item,
      shippingIncluded: shipping !== undefined,
    },
    summary: { requestedRefund: total, refunded: total, pending: false },
  }
}

/**
 * As on Wix, the same request twice is two refunds.
 * Guess: a refund succeeds at once, and its amounts need not match what its items come to.
 */
export function refundPayments(shop: Shop, ledger: Ledger, input: Input, caller: Caller): Wire {
  const parts = readEach(
    input.paymentRefunds,
    'paymentRefunds',
    { min: 1, max: 50 },
    (entry, path) => readPaymentRefund(shop, ledger, entry, path),
  )
  const paymentIds = parts.map(({ payment }) => payment.id)
  if (new Set(paymentIds).size < parts.length)
    throw violation('paymentRefunds', 'names a payment twice')
  const items = readRefundItems(shop, ledger, input.refundItems)
  const [restocked, sideEffects] = readSideEffects(ledger, input.sideEffects)
  const refund = refundView(
    shop,
    parts,
    items,
    optionalString(input.customerReason, 'customerReason'),
  )

  ledger.refunds.push(refund)
  for (const { payment, amount } of parts) {
    payment.refunded += amount
    payment.status = payment.refunded === payment.amount ? 'REFUNDED' : 'PARTIALLY_REFUNDED'
    payment.updatedAt = shop.context.clock.now()
    if (payment.kind === 'giftCard') shop.giftCard.balance += amount
  }
  for (const [line, quantity] of items.lines)
    line.refundQuantity = (line.refundQuantity ?? 0) + quantity
  for (const [key, amount] of items.charges) {
    ledger.refundedCharges.set(key, (ledger.refundedCharges.get(key) ?? 0n) + amount)
  }
  restock(shop, restocked)

  settlePayments(shop, ledger, { paymentIds, refundIds: [refund.id] }, caller)
  const answer = { refund, orderTransactions: transactionsView(shop, ledger) }
  const completion = { orderId: ledger.order.id, ...answer, sideEffects }
  emitAction(shop, ledger, 'order_transactions_refund_completed', completion, caller)
  return answer
}
