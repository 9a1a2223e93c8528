import { apiKeyStrategy, createClient } from '@handcart/core'
import { orderBilling, orders, orderTransactions } from '@handcart/core/ecom'
import { expect, it } from 'vitest'
import { findProduct, lineFor, officialShop } from './official-shop'

async function withOrder(payment) {
  const shop = await officialShop()
  const tote = await findProduct(shop.shopper, 'canvas-tote')
  const { cart } = await shop.shopper.currentCart.addToCurrentCart({
    lineItems: [lineFor(tote._id, 2)],
  })
  const { apiKey, siteId, fetch } = shop.sandbox
  const auth = apiKeyStrategy({ apiKey, siteId })
  return {
    ...shop,
    ...(await shop.sandbox.shop.payCart(cart._id, { payment })),
    ours: createClient({ auth, fetch, modules: { orders, orderBilling, orderTransactions } }),
  }
}

it('the official SDK takes a sandbox order from unpaid to shipped, refunded and cancelled', async () => {
  const { merchant, orderId } = await withOrder('offline')
  const { orders, orderFulfillments, orderTransactions, orderBilling } = merchant
  const { priceSummary, lineItems } = await orders.updateOrder(orderId, { seenByAHuman: true })
  const lineItemId = lineItems[0]._id

  const { paymentsIds } = await orderTransactions.addPayments(orderId, [
    {
      amount: priceSummary.total,
      regularPaymentDetails: { offlinePayment: true, status: 'PENDING' },
    },
  ])
  const [paymentId] = paymentsIds
  await orderTransactions.updatePaymentStatus({ orderId, paymentId }, { status: 'APPROVED' })

  const ship = (quantity?) =>
    orderFulfillments.createFulfillment(orderId, { lineItems: [{ _id: lineItemId, quantity }] })
  const [first, second] = [await ship(1), await ship()].map(({ fulfillmentId }) => ({
    orderId,
    fulfillmentId,
  }))
  await orderFulfillments.updateFulfillment(first, { fulfillment: { status: 'In_Delivery' } })
  await orderFulfillments.deleteFulfillment(second)
  const { orderWithFulfillments } = await orderFulfillments.listFulfillmentsForSingleOrder(orderId)
  expect(orderWithFulfillments.fulfillments).toMatchObject([
    { _id: first.fulfillmentId, status: 'In_Delivery' },
  ])

  const refundItems = { lineItems: [{ lineItemId, quantity: 1 }] }
  const { summary } = await orderBilling.calculateRefund(orderId, { refundItems })
  const paymentRefunds = [{ paymentId, amount: summary.total, externalRefund: true }]
  await orderBilling.refundPayments(orderId, { paymentRefunds, refundItems })

  expect((await orders.cancelOrder(orderId)).order).toMatchObject({
    status: 'CANCELED',
    paymentStatus: 'PARTIALLY_REFUNDED',
    fulfillmentStatus: 'PARTIALLY_FULFILLED',
    balanceSummary: { refunded: { amount: '26.13' } },
  })
})

it('a refund whose answer is lost is made once, and found where its error says', async () => {
  const { sandbox, ours, orderId } = await withOrder('online')
  const list = () => ours.orderTransactions.listTransactionsForSingleOrder(orderId)
  const paymentRefunds = [{ paymentId: (await list()).payments[0].id, amount: { amount: '10' } }]
  sandbox.faults.add({ path: '/refund-payments', after: true, status: 503 })

  const refunding = ours.orderBilling.refundPayments(orderId, { paymentRefunds })
  await expect(refunding).rejects.toMatchObject({ code: 'OUTCOME_UNKNOWN' })
  expect((await list()).refunds).toMatchObject([{ summary: { refunded: { amount: '10.00' } } }])
})

it('a walk finds every order, although each leaves the filter as it is handled', async () => {
  const { sandbox, shopper, ours } = await withOrder('online')
  const mug = await findProduct(shopper, 'stoneware-mug')
  for (let count = 0; count < 4; count++) {
    const { cart } = await shopper.currentCart.addToCurrentCart({
      lineItems: [lineFor(mug._id, 1)],
    })
    await sandbox.shop.payCart(cart._id)
  }
  const search = { filter: { archived: false }, cursorPaging: { limit: 2 } }
  for await (const { id } of ours.orders.searchOrders(search)) {
    await ours.orders.updateOrder(id, { archived: true })
  }
  expect(sandbox.shop.orders().map(({ archived }) => archived)).toEqual(Array(5).fill(true))
})
