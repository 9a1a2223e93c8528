import { expect, it } from 'vitest'
import { amounts } from '../../../test/commerce'
import { openOrder } from '../../../test/orders'

const line = (lineItemId, quantity) => ({ lineItems: [{ lineItemId, quantity }] })

/** `giveBack` refunds an amount of the order's last payment. */
async function refundable(options?) {
  const shop = await openOrder(options)
  if (options?.payment === 'offline') shop.sandbox.shop.payOrder(shop.orderId)
  const { payments } = await shop.transactions()
  const giveBack = (amount, rest = {}, extra = {}) =>
    shop.refund({
      paymentRefunds: [{ paymentId: payments.at(-1).id, amount: { amount }, ...extra }],
      ...rest,
    })
  return { ...shop, payments, giveBack }
}

it('prices a line with its share of the coupon and the tax, and shipping beside it', async () => {
  const { calculate, totes } = await refundable({ coupon: 'SAVE10' })
  const { available, summary } = await calculate({
    refundItems: { ...line(totes, 1), shipping: {} },
  })
  expect(available).toBe(true)
  expect(amounts(summary)).toMatchObject({
    subtotal: '29.00',
    discount: '2.40',
    tax: '1.92',
    total: '28.52',
  })
  const { notAvailable } = await calculate({ refundItems: line(totes, 4) })
  expect(notAvailable.errors[0].error.applicationError.code).toBe(
    'INVALID_LINE_ITEM_REFUND_QUANTITY',
  )
})

it('refunds an order piece by piece to the last cent', async () => {
  const { calculate, giveBack, refundability, order, totes, mug } = await refundable({
    coupon: 'FIVEOFF',
  })
  const statuses = []
  for (const refundItems of [...Array(3).fill(line(totes, 1)), line(mug, 1), { shipping: {} }]) {
    await giveBack((await calculate({ refundItems })).summary.total.amount, { refundItems })
    statuses.push(order().paymentStatus)
  }
  expect(statuses).toEqual([...Array(4).fill('PARTIALLY_REFUNDED'), 'FULLY_REFUNDED'])
  expect(order().balanceSummary.refunded).toEqual(order().priceSummary.total)
  expect(await refundability()).toMatchObject({
    payments: [{ nonRefundable: { reason: 'ALREADY_REFUNDED' } }],
    lineItems: [{ refundedQuantity: 3, availableRefundQuantity: 0 }, { refundedQuantity: 1 }],
    shipping: { refundedAmount: { amount: '5.00' } },
  })
  expect((await giveBack('0.01')).code).toBe('PAYMENT_NOT_REFUNDABLE')
})

it('takes a repeated request for a second refund, as Wix does', async () => {
  const { giveBack, order } = await refundable()
  await giveBack('10')
  expect((await giveBack('10')).orderTransactions.refunds).toHaveLength(2)
  expect(order().balanceSummary.refunded.amount).toBe('20.00')
})

it('restocks, announces itself, and leaves the rest for a cancellation to restock', async () => {
  const { giveBack, cancel, totes, totesInStock, heard } = await refundable()
  const { refund } = await giveBack('26.13', {
    sideEffects: { restock: line(totes, 1) },
    customerReason: 'Torn',
  })
  expect([totesInStock(), refund.details.reason]).toEqual([3, 'Torn'])
  expect(await heard()).toMatchObject([
    { type: 'order_transactions_details_updated', refundIds: [refund.id] },
    { type: 'order_updated' },
    { type: 'order_payment_status_updated', previousPaymentStatus: 'PAID' },
    {
      type: 'order_transactions_refund_completed',
      refund,
      sideEffects: { restockInfo: { type: 'SOME_ITEMS' } },
    },
  ])
  await cancel({ restockAllItems: true })
  expect(totesInStock()).toBe(5)
})

it('refuses what is not there to refund, and moves no money', async () => {
  const { giveBack, refund, transactions, totes, payments, types } = await refundable()
  const twice = Array(2).fill({ paymentId: payments[0].id, amount: { amount: '60' } })
  const answers = [
    await giveBack('103'),
    await giveBack('0'),
    await giveBack('1', {}, { paymentId: 'other' }),
    await giveBack('1', { refundItems: { shipping: { amount: { amount: '5.01' } } } }),
    await giveBack('1', { refundItems: { additionalFees: [{ additionalFeeId: 'other' }] } }),
    await giveBack('1', { sideEffects: { restock: line(totes, 4) } }),
    await refund({ paymentRefunds: twice }),
  ]
  expect(answers.map(({ code, status }) => code ?? status)).toEqual([
    'INVALID_PAYMENT_REFUND_AMOUNT',
    'INVALID_PAYMENT_REFUND_AMOUNT',
    'PAYMENT_NOT_FOUND',
    'INVALID_SHIPPING_REFUND_AMOUNT',
    'ADDITIONAL_FEE_NOT_FOUND',
    'INVALID_LINE_ITEM_RESTOCK_QUANTITY',
    400,
  ])
  expect([(await transactions()).refunds, await types()]).toEqual([[], []])
})

it('only records the refund of an offline payment', async () => {
  const { giveBack, refundability } = await refundable({ payment: 'offline' })
  expect((await refundability()).payments[0].manuallyRefundable).toEqual({ reason: 'OFFLINE' })
  expect((await giveBack('5')).code).toBe('EXTERNAL_REFUND_EXPECTED')
  expect((await giveBack('5', {}, { externalRefund: true })).status).toBe(200)
})

it('refunds a gift card whole', async () => {
  const { refund, payments } = await refundable({ giftCard: 'GIFT-0001' })
  expect(payments.map(({ amount }) => amount.amount)).toEqual(['25.00', '77.99'])
  const answer = await refund({ paymentRefunds: [{ paymentId: payments[0].id }] })
  expect(answer.refund.summary.refunded.amount).toBe('25.00')
})

it("refunds a plugin's fee in parts", async () => {
  const { giveBack, calculate, refundability } = await refundable({ fee: '3.00' })
  const [{ additionalFeeId }] = (await refundability()).additionalFees
  const fee = (amount?) => ({ refundItems: { additionalFees: [{ additionalFeeId, amount }] } })
  await giveBack('1', fee({ amount: '1' }))
  expect((await calculate(fee())).summary.additionalFeesTotal.amount).toBe('2.00')
  expect((await giveBack('3', fee({ amount: '3' }))).code).toBe(
    'INVALID_ADDITIONAL_FEE_REFUND_AMOUNT',
  )
})
