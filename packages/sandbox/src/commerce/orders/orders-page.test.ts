import { expect, it } from 'vitest'
import { openShop } from '../../../test/commerce'
import { openOrder } from '../../../test/orders'

const PAGE = 'https://sandbox.invalid/sandbox/orders'
const htmlOf = async (sandbox, url = PAGE) => (await sandbox.fetch(url)).text()
const textOf = async (sandbox) =>
  (await htmlOf(sandbox)).replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ')
const markPaid = (sandbox, id, method = 'POST') => sandbox.fetch(`${PAGE}/${id}/pay`, { method })

it('is linked from the home page, starts empty and is closed to other origins', async () => {
  const { sandbox } = await openShop()
  expect(await htmlOf(sandbox, 'https://sandbox.invalid/')).toContain('href="/sandbox/orders"')
  expect(await textOf(sandbox)).toContain('Nothing yet')
  expect((await sandbox.fetch(PAGE)).headers.has('access-control-allow-origin')).toBe(false)
})

it('shows lines, totals, statuses and tracking numbers, newest first', async () => {
  const { sandbox, visitor, buy, item, fulfil, mug } = await openOrder()
  const trackingInfo = { trackingNumber: '1Z999', shippingProvider: 'ups' }
  await fulfil({ lineItems: [{ id: mug }], trackingInfo })
  await buy(visitor, item('stoneware-mug'))

  const text = await textOf(sandbox)
  expect(text).toMatch(/Order 10002 .* Order 10001/)
  expect(text).toMatch(
    /Partly shipped · \w+ \d+, \d{4} .*UTC Items 3 × Canvas Tote 1 × Stoneware Mug/,
  )
  expect(text).toContain('Total $102.99 Paid $102.99')
  expect(text).toContain(
    'Status APPROVED Payment PAID Fulfilment PARTIALLY_FULFILLED Tracking numbers 1Z999',
  )
  expect(text).not.toContain('Mark paid')
})

it("shows the checkout's rows, and then what was paid and refunded", async () => {
  const { sandbox, orderId, transactions, refund, mug } = await openOrder({
    payment: 'pending',
    coupon: 'FIVEOFF',
    giftCard: 'GIFT-0001',
  })
  const rows =
    'Subtotal $90.00 FIVEOFF −$5.00 Delivery $5.00 Tax $7.55 Total $97.55 Gift card −$25.00'
  expect(await textOf(sandbox)).toMatch(/Order 10001 Payment pending/)
  expect(await textOf(sandbox)).toContain(`${rows} Left to pay $72.55`)

  sandbox.shop.payOrder(orderId)
  await refund({
    paymentRefunds: [
      { paymentId: (await transactions()).payments[1].id, amount: { amount: '18' } },
    ],
    refundItems: { lineItems: [{ lineItemId: mug, quantity: 1 }] },
  })
  expect(await textOf(sandbox)).toMatch(/Order 10001 Partly refunded/)
  expect(await textOf(sandbox)).toContain(`Mug 1 refunded ${rows} Paid $72.55 Refunded $18.00`)
})

it("shows users' text as text", async () => {
  const { sandbox, visitor, merchant, buy, item } = await openShop()
  const monogram = { customTextFields: { Monogram: '<b>A & B</b>' } }
  const orderId = await buy(visitor, item('leather-notebook', 1, monogram))
  await merchant.post(`/ecom/v1/fulfillments/orders/${orderId}/create-fulfillment`, {
    fulfillment: {
      lineItems: [{ id: sandbox.shop.orders()[0].lineItems[0].id }],
      trackingInfo: { trackingNumber: '<i>1</i>', shippingProvider: 'ups' },
    },
  })
  const page = await htmlOf(sandbox)
  expect(page).toContain('Monogram: &lt;b&gt;A &amp; B&lt;/b&gt;')
  expect(page).toContain('&lt;i&gt;1&lt;/i&gt;')
})

it.each(['pending', 'offline'])('marks an order with a %s payment paid, once', async (payment) => {
  const { sandbox, orderId, order, types } = await openOrder({ payment })
  expect(await htmlOf(sandbox)).toContain(`method="post" action="/sandbox/orders/${orderId}/pay"`)
  await markPaid(sandbox, orderId, 'GET')
  expect(order().paymentStatus).not.toBe('PAID')

  const { status, headers } = await markPaid(sandbox, orderId)
  expect([status, headers.get('location')]).toEqual([303, '/sandbox/orders#order-10001'])
  expect(order()).toMatchObject({ status: 'APPROVED', paymentStatus: 'PAID' })
  expect(await types()).toContain('order_payment_status_updated')
  expect(await textOf(sandbox)).not.toContain('Mark paid')

  const again = await markPaid(sandbox, orderId)
  expect(again.status).toBe(409)
  expect(await again.text()).toContain('Nothing is due on order 10001.')
})

it('pays neither a cancelled order nor an unknown one', async () => {
  const { sandbox, orderId, order, cancel } = await openOrder({ payment: 'offline' })
  await cancel()
  expect(await textOf(sandbox)).not.toContain('Mark paid')
  expect((await markPaid(sandbox, orderId)).status).toBe(409)
  expect((await markPaid(sandbox, 'unknown')).status).toBe(404)
  expect(order().paymentStatus).toBe('NOT_PAID')
})
