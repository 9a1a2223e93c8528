import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  requireEnum,
  violation,
} from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { notModelled } from '../../kernel/errors'
import type { Shop } from '../shop'
import { dates, type Wire } from '../wire'
import { priceOf, readPrice } from './ledger'
import type { Ledger, Payment } from './model'
import { orderRefusal } from './refusals'
import { emitAction, settleOrder } from './statuses'

/** The statuses that a caller can give a payment. Only a refund leads to the other two. */
const STATUSES = [
  'APPROVED',
  'AUTHORIZED',
  'CANCELED',
  'DECLINED',
  'PENDING',
  'PENDING_MERCHANT',
  'VOIDED',
]
const REFUND_STATUSES = ['PARTIALLY_REFUNDED', 'REFUNDED']

export function newPayment(
  { context }: Shop,
  details: Omit<Payment, 'id' | 'createdAt' | 'updatedAt' | 'refunded'>,
): Payment {
  const now = context.clock.now()
  return { id: crypto.randomUUID(), createdAt: now, updatedAt: now, refunded: 0n, ...details }
}

export function findPayment({ payments }: Ledger, id: string): Payment {
  const payment = payments.find((each) => each.id === id)
  if (!payment) throw orderRefusal('PAYMENT_NOT_FOUND', `The order has no payment ${id}.`)
  return payment
}

function paymentView(shop: Shop, payment: Payment): Wire {
  const { id, kind, status, method, refundDisabled = false } = payment
  const details =
    kind === 'giftCard'
      ? { giftcardPaymentDetails: { giftCardPaymentId: id, voided: status === 'REFUNDED' } }
      : {
          regularPaymentDetails: {
            status,
            paymentMethod: method,
            offlinePayment: kind === 'offline',
          },
        }
  const amount = priceOf(shop, payment.amount)
  return { id, ...dates(payment), amount, status, refundDisabled, ...details }
}

export function transactionsView(shop: Shop, { order, payments, refunds }: Ledger): Wire {
  return { orderId: order.id, payments: payments.map((each) => paymentView(shop, each)), refunds }
}

/** Call after payments or refunds have changed. */
export function settlePayments(
  shop: Shop,
  ledger: Ledger,
  changed: { paymentIds: string[]; refundIds?: string[] },
  caller?: Caller,
): void {
  const payload = { orderTransactions: transactionsView(shop, ledger), ...changed }
  emitAction(shop, ledger, 'order_transactions_details_updated', payload, caller)
  settleOrder(shop, ledger, caller)
}

/** Guess: a payment record without a status is approved, and one may exceed what is due. */
export function readPayment(shop: Shop, source: Input, path: string): Payment {
  if (source.giftcardPaymentDetails || source.membershipPaymentDetails) {
    throw notModelled('recording a gift card or membership payment')
  }
  const amount = readPrice(shop, source.amount, `${path}.amount`)
  if (amount === undefined) throw violation(`${path}.amount`, 'must not be empty', 'REQUIRED_FIELD')
  const at = `${path}.regularPaymentDetails`
  const details = optionalObject(source.regularPaymentDetails, at) ?? {}
  return newPayment(shop, {
    amount,
    kind: optionalBoolean(details.offlinePayment, `${at}.offlinePayment`) ? 'offline' : 'online',
    method: optionalString(details.paymentMethod, `${at}.paymentMethod`, { max: 50 }),
    status: optionalEnum(source.status ?? details.status, `${at}.status`, STATUSES) ?? 'APPROVED',
    refundDisabled: optionalBoolean(source.refundDisabled, `${path}.refundDisabled`),
  })
}

export function addPayments(
  shop: Shop,
  ledger: Ledger,
  payments: Payment[],
  caller?: Caller,
): void {
  ledger.payments.push(...payments)
  settlePayments(shop, ledger, { paymentIds: payments.map(({ id }) => id) }, caller)
}

/** Guess: any payment status may follow any other, unless a refund is involved. */
export function setPaymentStatus(
  shop: Shop,
  ledger: Ledger,
  payment: Payment,
  wanted: unknown,
  caller?: Caller,
): void {
  const status = requireEnum(wanted, 'status', [...STATUSES, ...REFUND_STATUSES])
  if (REFUND_STATUSES.includes(status) || payment.refunded > 0n) {
    throw orderRefusal('STATUS_NOT_ALLOWED', `A ${payment.status} payment cannot become ${status}.`)
  }
  payment.status = status
  payment.updatedAt = shop.context.clock.now()
  settlePayments(shop, ledger, { paymentIds: [payment.id] }, caller)
}
