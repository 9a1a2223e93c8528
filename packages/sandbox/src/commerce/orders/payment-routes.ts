import { Hono } from 'hono'
import { type Input, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readEach } from '../cart/input'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { findLedger, findLedgers } from './ledger'
import type { Ledger } from './model'
import {
  addPayments,
  findPayment,
  readPayment,
  setPaymentStatus,
  transactionsView,
} from './payments'
import { calculateRefund } from './refund-items'
import { refundabilityView } from './refundability'
import { refundPayments } from './refunds'

/** The order transactions and order billing services. */
export function paymentRoutes(shop: Shop): Hono {
  const routes = new Hono().basePath('/ecom/v1')
  const transactionsOf = (ledger: Ledger): Wire => transactionsView(shop, ledger)

  /** A merchant's call about one order, whose id is in the path or else in the body. */
  function serve(
    method: 'GET' | 'POST',
    path: string,
    answer: (ledger: Ledger, input: Input, caller: Caller) => Wire,
  ): void {
    routes.on(method, path, async (c) => {
      const caller = shop.context.requireMerchant(c)
      const input: Input = { ...(await readInput(c)), ...c.req.param() }
      return c.json(answer(findLedger(shop, input.orderId), input, caller))
    })
  }

  routes.post('/payments/list-by-ids', async (c) => {
    shop.context.requireMerchant(c)
    const ledgers = findLedgers(shop, (await readInput(c)).orderIds)
    return c.json({ orderTransactions: ledgers.map(transactionsOf) })
  })

  serve('GET', '/payments/orders/:orderId', (ledger) => ({
    orderTransactions: transactionsOf(ledger),
  }))

  serve('POST', '/payments/orders/:orderId/add-payment', (ledger, input, caller) => {
    const payments = readEach(input.payments, 'payments', { min: 1, max: 50 }, (entry, path) =>
      readPayment(shop, entry, path),
    )
    addPayments(shop, ledger, payments, caller)
    return { paymentsIds: payments.map(({ id }) => id), orderTransactions: transactionsOf(ledger) }
  })

  const updateStatus = '/payments/:paymentId/orders/:orderId/update-payment-transaction-status'
  serve('POST', updateStatus, (ledger, { paymentId, status }, caller) => {
    setPaymentStatus(shop, ledger, findPayment(ledger, String(paymentId)), status, caller)
    return { orderTransactions: transactionsOf(ledger) }
  })

  serve('POST', '/order-billing/get-order-refundability', (ledger) =>
    refundabilityView(shop, ledger),
  )
  serve('POST', '/order-billing/calculate-refund', (ledger, { refundItems }) =>
    calculateRefund(shop, ledger, refundItems),
  )
  serve('POST', '/order-billing/refund-payments', (...call) => refundPayments(shop, ...call))

  return routes
}
