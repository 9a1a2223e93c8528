import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { describeCalls, HOST, useNock, wireClient } from '../../test/wire'
import { orderBilling, orderTransactions } from './index'

const payments = [{ amount: { amount: '5.00' }, regularPaymentDetails: { offlinePayment: true } }]
const refund = { paymentRefunds: [{ paymentId: 'p1', amount: { amount: '5.00' } }] }
const refundItems = { lineItems: [{ lineItemId: 'l1', quantity: 1 }] }
const listed = { orderId: 'o1', payments: [{ id: 'p1' }] }
const unwrapped = { answer: { orderTransactions: listed }, result: listed }
const whole = (answer) => ({ answer, result: answer })

describe('orderTransactions', () => {
  describeCalls(orderTransactions, [
    {
      name: 'listTransactionsForSingleOrder',
      call: (api) => api.listTransactionsForSingleOrder('o1'),
      request: 'GET /ecom/v1/payments/orders/o1',
      ...unwrapped,
    },
    {
      name: 'listTransactionsForMultipleOrders',
      call: (api) => api.listTransactionsForMultipleOrders(['o1']),
      request: 'POST /ecom/v1/payments/list-by-ids',
      body: { orderIds: ['o1'] },
      ...whole({ orderTransactions: [listed] }),
    },
    {
      name: 'addPayments',
      call: (api) => api.addPayments('o1', payments),
      request: 'POST /ecom/v1/payments/orders/o1/add-payment',
      body: { payments },
      ...whole({ paymentsIds: ['p1'], orderTransactions: listed }),
    },
    {
      name: 'updatePaymentStatus',
      call: (api) =>
        api.updatePaymentStatus({ orderId: 'o1', paymentId: 'p1' }, { status: 'APPROVED' }),
      request: 'POST /ecom/v1/payments/p1/orders/o1/update-payment-transaction-status',
      body: { status: 'APPROVED' },
      ...unwrapped,
    },
  ])
})

describe('orderBilling', () => {
  describeCalls(orderBilling, [
    {
      name: 'getOrderRefundability',
      call: (api) => api.getOrderRefundability('o1'),
      request: 'POST /ecom/v1/order-billing/get-order-refundability',
      body: { orderId: 'o1' },
      ...whole({ payments: [{ refundable: true }] }),
    },
    {
      name: 'calculateRefund',
      call: (api) => api.calculateRefund('o1', { refundItems }),
      request: 'POST /ecom/v1/order-billing/calculate-refund',
      body: { orderId: 'o1', refundItems },
      ...whole({ available: true, summary: { total: { amount: '5.00' } } }),
    },
    {
      name: 'refundPayments',
      call: (api) => api.refundPayments('o1', refund),
      request: 'POST /ecom/v1/order-billing/refund-payments',
      body: { orderId: 'o1', ...refund },
      ...whole({ refund: { id: 'r1' }, orderTransactions: listed }),
    },
  ])
})

describe.each([
  ['refund', (client) => client.use(orderBilling).refundPayments('o1', refund)],
  ['payment', (client) => client.use(orderTransactions).addPayments('o1', payments)],
])('a %s', (what, send) => {
  useNock()
  const request = () => nock(HOST).post(/.*/)

  it.each([
    ['a dropped connection', 'network', () => request().replyWithError('reset')],
    ['a 500', 'system', () => request().reply(500, { message: 'Oops', details: {} })],
    ["a gateway's 504", 'system', () => request().reply(504, '<html>', { 'retry-after': '0' })],
    ["a firewall's 403", 'client', () => request().reply(403, '<html>')],
    ["a proxy's 429", 'client', () => request().reply(429, '<html>', { 'retry-after': '0' })],
    ["a proxy's 401", 'client', () => request().reply(401, { message: 'Unauthorized' })],
    ['half an answer', 'system', () => request().reply(200, '{"refund":')],
  ])('is not sent again after %s, and says how to find out', async (_, kind, fail) => {
    fail()
    const repeat = request().reply(200, {})
    const error = await failureOf(send(wireClient({}, { retries: 5, waitOutRateLimits: true })))
    expect(error).toMatchObject({ kind, code: 'OUTCOME_UNKNOWN', details: { orderId: 'o1' } })
    expect(error.message).toContain(
      `${what}s of orderTransactions.listTransactionsForSingleOrder('o1')`,
    )
    expect([error.retryAfterMs, repeat.isDone()]).toEqual([undefined, false])
  })

  it('is unknown too when no answer comes in time', async () => {
    const client = wireClient({}, { timeoutMs: 1, fetch: () => new Promise(() => {}) })
    expect(await failureOf(send(client))).toMatchObject({
      kind: 'timeout',
      code: 'OUTCOME_UNKNOWN',
    })
  })

  it.each([428, 429])("keeps Wix's refusal with %i", async (status) => {
    request().reply(status, { details: { applicationError: { code: 'NO' } } })
    expect(await failureOf(send(wireClient({}, { retries: 0 })))).toMatchObject({
      status,
      code: 'NO',
    })
  })
})
