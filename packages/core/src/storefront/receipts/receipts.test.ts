import { expect, it } from 'vitest'
import { openCart, RETURN, usd } from '../../../test/cart'
import { addDiscountRule, percent } from '../../../test/discounts'
import { failureOf } from '../../../test/shop'
import { orderBilling, orderFulfillments, orders } from '../../ecom/index'
import { apiKeyStrategy } from '../../index'
import { createCatalog, getReceipt, listReceipts, reorder, selectVariant, toGa4 } from '../index'

const address = { country: 'US', subdivision: 'US-NY', postalCode: '10001' }
const amounts = (totals) =>
  JSON.parse(JSON.stringify(totals, (_, value) => (value?.currency ? value.amount : value)))

async function openMember(options = {}) {
  const shop = await openCart({ quirks: false, ...options })
  const { sandbox, client, cart } = shop
  await shop.logIn(client)
  const merchant = client.withAuth(
    apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId }),
  )
  async function item(slug, quantity = 1, pick = () => ({})) {
    const product = await createCatalog(client).getProduct({ slug })
    return { ...selectVariant(product, {}, pick(product)).cartItem, quantity }
  }
  async function buy(items, details = {}) {
    await cart.add(items)
    const { url } = await cart.checkout(RETURN)
    const { orderId } = await sandbox.shop.completeCheckout(url, { address, ...details })
    await cart.refresh()
    return orderId
  }
  async function refund(orderId, amount, lineItems?) {
    const billing = merchant.use(orderBilling)
    const { paymentId } = (await billing.getOrderRefundability(orderId)).payments.at(-1).payment
    const paymentRefunds = [{ paymentId, amount: { amount } }]
    await billing.refundPayments(orderId, {
      paymentRefunds,
      refundItems: lineItems && { lineItems },
    })
  }
  return { ...shop, merchant, item, buy, refund, read: (id) => getReceipt(client, id) }
}

it.each([
  ['v3', false, { tax: '4.31', total: '57.91', paid: '32.91' }],
  ['v1', true, { tax: '3.96', total: '53.60', paid: '28.60' }],
])('shows a coupon and a gift card on %s, tax included: %s', async (catalog, taxIncluded, sums) => {
  const { cart, item, buy, read } = await openMember({ catalog, pricesIncludeTax: taxIncluded })
  await cart.add(await item('stoneware-mug', 2))
  await Promise.all([cart.applyCoupon('SAVE10'), cart.applyGiftCard('GIFT-0001')])
  const receipt = await read(await buy(await item('stoneware-mug')))

  expect(receipt).toMatchObject({
    number: '10001',
    status: 'paid',
    delivery: { pickup: false, address },
    lines: [{ name: 'Stoneware Mug', quantity: 3, unitPrice: usd('18.00'), total: usd('54.00') }],
  })
  expect(amounts(receipt.totals)).toEqual({
    subtotal: '54.00',
    discounts: [{ name: 'SAVE10', amount: '5.40' }],
    discount: '5.40',
    delivery: '5.00',
    additionalFees: '0.00',
    taxIncluded,
    giftCard: '25.00',
    refunded: '0.00',
    due: '0.00',
    ...sums,
  })
  const { params } = toGa4(receipt)
  expect(params).toMatchObject({ transaction_id: receipt.id, coupon: 'SAVE10', shipping: 5 })
  expect(params.value + params.shipping + params.tax).toBeCloseTo(Number(sums.total))
})

it("has the cart's rows, with an automatic discount and free delivery", async () => {
  const { sandbox, cart, item, buy, read } = await openMember({ catalog: 'v3' })
  await addDiscountRule(sandbox, 'Spring', percent(15))
  await cart.add(await item('stoneware-mug', 3))
  await Promise.all([cart.applyCoupon('FREESHIP'), cart.setDelivery({ address })])
  const { deliveryPriced, problems, due, ...rows } = await cart.estimate()

  expect(rows.discounts.map(({ name }) => name).sort()).toEqual(['FREESHIP', 'Spring'])
  expect((await read(await buy([]))).totals).toMatchObject({ ...rows, paid: due })
})

it('follows an order from unpaid to shipped and refunded', async () => {
  const { sandbox, merchant, item, buy, read, refund } = await openMember({ catalog: 'v3' })
  const mugs = await item('stoneware-mug', 3)
  const unpaid = await read(await buy(mugs, { payment: 'offline' }))
  expect(unpaid).toMatchObject({
    status: 'unpaid',
    totals: { paid: usd('0.00'), due: unpaid.totals.total },
  })
  await merchant.use(orders).cancelOrder(unpaid.id)
  expect(await read(unpaid.id)).toMatchObject({ status: 'canceled', totals: { due: usd('0.00') } })

  const { id, status, lines, totals } = await read(await buy(mugs, { payment: 'pending' }))
  expect(status).toBe('pending')
  sandbox.shop.payOrder(id)
  const ship = (trackingNumber, quantity) =>
    merchant.use(orderFulfillments).createFulfillment(id, {
      lineItems: [{ id: lines[0].id, quantity }],
      trackingInfo: { shippingProvider: 'ups', trackingNumber },
    })
  await ship('1Z1', 1)
  expect(await read(id)).toMatchObject({
    status: 'partlyShipped',
    shipments: [
      {
        carrier: 'ups',
        trackingUrl: expect.stringContaining('1Z1'),
        lines: [{ name: 'Stoneware Mug', quantity: 1 }],
      },
    ],
  })
  await ship('1Z2', 2)
  expect((await read(id)).status).toBe('shipped')

  await refund(id, '18.00', [{ lineItemId: lines[0].id, quantity: 1 }])
  expect(await read(id)).toMatchObject({
    status: 'partlyRefunded',
    lines: [{ refundedQuantity: 1 }],
    totals: { refunded: usd('18.00') },
  })
  await refund(id, (totals.total.amount - 18).toFixed(2))
  expect(await read(id)).toMatchObject({ status: 'refunded', totals: { refunded: totals.total } })
})

it('shows options, a plan and a download, and keeps typed text out of analytics', async () => {
  const { sandbox, client, ids, item, buy, read } = await openMember({ catalog: 'v3' })
  const coffee = Object.keys(ids).find((slug) => slug.includes('coffee'))
  const onPlan = await read(
    await buy(await item(coffee, 1, ({ plans }) => ({ planId: plans[0].id }))),
  )
  expect(onPlan.lines[0].plan).toMatchObject({ name: 'Every month', frequency: 'MONTH' })

  const notebook = await item('leather-notebook', 1, () => ({ customText: { Monogram: 'Ada' } }))
  const id = await buy([notebook, await item('hillside-art-print')], { payment: 'pending' })
  expect((await read(id)).lines[1].download).toBeUndefined()
  sandbox.shop.payOrder(id)
  const receipt = await read(id)
  expect(receipt.lines[0].options).toEqual({ Monogram: 'Ada' })
  expect(await (await sandbox.fetch(receipt.lines[1].download.url)).text()).toContain('Hillside')
  expect(JSON.stringify(toGa4(receipt))).not.toContain('Ada')

  const first = await listReceipts(client, { limit: 1 })
  const second = await listReceipts(client, { limit: 1, cursor: first.nextCursor })
  expect([first.items, second]).toEqual([[receipt], { items: [onPlan] }])
})

it('is null only when Wix says so', async () => {
  const { sandbox, merchant, shopper, item, buy, read } = await openMember()
  const id = await buy(await item('stoneware-mug'))
  const lineItems = [{ id: (await read(id)).lines[0].id }]
  await merchant.use(orderFulfillments).createFulfillment(id, { lineItems })
  for (const other of [null, '', '..', 'abc']) expect(await read(other)).toBeNull()
  expect(await getReceipt(shopper(), id)).toBeNull()

  for (const path of ['/v1/orders/', '/fulfillments/']) {
    for (const fault of [
      { status: 403, page: 'html' },
      { status: 404, page: 'json' },
      { status: 503 },
    ]) {
      sandbox.faults.add({ path, ...fault })
      expect((await failureOf(read(id))).status).toBe(fault.status)
    }
  }
})

it.each(['v1', 'v3'])('reorders what can still be bought on %s', async (catalog) => {
  const { sandbox, cart, ids, item, buy, read, quantities } = await openMember({ catalog })
  const slugs = ['stoneware-mug', 'canvas-tote', 'hillside-art-print']
  const receipt = await read(await buy(await Promise.all(slugs.map((slug) => item(slug, 3)))))
  const [mug] = receipt.lines
  const gone = {
    ...mug,
    name: 'Gone',
    catalogReference: { ...mug.catalogReference, catalogItemId: crypto.randomUUID() },
  }
  const custom = { ...mug, name: 'Custom', catalogReference: undefined }
  sandbox.catalog.setStock(ids['stoneware-mug'], 0)
  await cart.add(await item('canvas-tote'))

  const { added, skipped } = await reorder(cart, {
    ...receipt,
    lines: [...receipt.lines, gone, custom],
  })
  const brief = (list) =>
    list.map(({ line, ...rest }) => [line.name, ...Object.values(rest)].join(' '))
  expect(brief(added)).toEqual(['Canvas Tote 1', 'Hillside Art Print 3'])
  expect(brief(skipped)).toEqual([
    'Stoneware Mug 3 outOfStock',
    'Canvas Tote 2 outOfStock',
    'Gone 3 unavailable',
    'Custom 3 unavailable',
  ])
  expect([quantities(), cart.getState().error]).toEqual([[2, 3], undefined])
})

it('does not call an outage sold out', async () => {
  const { sandbox, cart, item, buy, read } = await openMember()
  const receipt = await read(await buy(await item('stoneware-mug')))
  sandbox.faults.add({ status: 503, times: Infinity })
  expect((await failureOf(reorder(cart, receipt))).status).toBe(503)
})

it('lists an order whose payment is pending, which Wix leaves out unless asked', async () => {
  const { client, item, buy } = await openMember()
  const mug = await item('stoneware-mug')
  await buy(mug, { payment: 'pending' })
  await buy(mug)
  expect((await client.use(orders).searchOrders()).orders).toHaveLength(1)

  const first = await listReceipts(client, { limit: 1 })
  const second = await listReceipts(client, { limit: 1, cursor: first.nextCursor })
  expect([...first.items, ...second.items].map(({ status }) => status)).toEqual(['paid', 'pending'])
  // Some servers refuse to serialise `undefined`.
  expect(second).toStrictEqual(JSON.parse(JSON.stringify(second)))
})

it('orders a former preorder from stock, and as a preorder only while there is none', async () => {
  const { sandbox, cart, ids, item, buy, read } = await openMember({ catalog: 'v3' })
  const receipt = await read(await buy(await item('ceramic-table-lamp', 2)))
  async function again() {
    const { skipped } = await reorder(cart, receipt)
    const { lines, notices } = cart.getState()
    await cart.clear()
    return [...skipped, ...notices, ...lines.map(({ quantity, preorder }) => [quantity, preorder])]
  }
  expect(await again()).toEqual([[2, true]])
  sandbox.catalog.setStock(ids['ceramic-table-lamp'], 5)
  expect(await again()).toEqual([[2, undefined]])
})
