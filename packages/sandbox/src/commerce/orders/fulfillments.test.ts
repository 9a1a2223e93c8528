import { expect, it } from 'vitest'
import { openOrder } from '../../../test/orders'

const PATH = '/ecom/v1/fulfillments'
const ups = (trackingNumber) => ({ trackingNumber, shippingProvider: 'ups' })

it('fulfils in parts, the remainder by default, and back again on deletion', async () => {
  const { merchant, fulfil, order, orderId, totes, mug, heard, types } = await openOrder()
  await fulfil({ lineItems: [{ id: totes, quantity: 1 }] })
  expect(await heard()).toMatchObject([
    { type: 'fulfillments_updated', currentEntity: { orderId, fulfillments: [{}] } },
    { type: 'order_updated' },
    {
      type: 'order_fulfilled',
      previousFulfillmentStatus: 'NOT_FULFILLED',
      newFulfillmentStatus: 'PARTIALLY_FULFILLED',
    },
  ])
  await fulfil({ lineItems: [{ id: mug }] })
  expect(await types()).not.toContain('order_fulfilled')

  const { fulfillmentId, orderWithFulfillments } = await fulfil({ lineItems: [{ id: totes }] })
  expect(orderWithFulfillments.fulfillments[2].lineItems).toEqual([{ id: totes, quantity: 2 }])
  expect(order().fulfillmentStatus).toBe('FULFILLED')

  const remove = () => merchant.delete(`${PATH}/${fulfillmentId}/orders/${orderId}`)
  expect((await remove()).orderWithFulfillments.fulfillments).toHaveLength(2)
  expect([order().fulfillmentStatus, (await remove()).status]).toEqual(['PARTIALLY_FULFILLED', 404])
})

it('refuses a repeated tracking number, too many and an unknown line, and keeps none of it', async () => {
  const { merchant, fulfil, orderId, totes, mug } = await openOrder()
  await fulfil({ lineItems: [{ id: mug }], trackingInfo: ups('1Z') })
  const answers = [
    await fulfil({ lineItems: [{ id: mug }], trackingInfo: ups('1Z') }),
    await fulfil({ lineItems: [{ id: totes }, { id: mug }] }),
    await fulfil({ lineItems: Array(2).fill({ id: totes, quantity: 2 }) }),
    await fulfil({ lineItems: [{ id: 'other' }] }),
    await fulfil({ lineItems: [] }),
  ]
  expect(answers.map(({ code, status }) => code ?? status)).toEqual([
    'TRACKING_NUMBER_ALREADY_EXISTS',
    'QUANTITY_ALREADY_FULFILLED',
    'QUANTITY_ALREADY_FULFILLED',
    'LINE_ITEM_NOT_FOUND',
    400,
  ])
  const listed = await merchant.get(`${PATH}/orders/${orderId}`)
  expect(listed.orderWithFulfillments.fulfillments).toHaveLength(1)
})

it('fulfils only an approved order, paid or not', async () => {
  const attempt = async ({ fulfil, mug }) => (await fulfil({ lineItems: [{ id: mug }] })).status
  const offline = await openOrder({ payment: 'offline' })
  const cancelled = await openOrder()
  await cancelled.cancel()
  const shops = [offline, cancelled, await openOrder({ payment: 'pending' })]
  expect(await Promise.all(shops.map(attempt))).toEqual([200, 428, 428])
})

it('updates tracking and status, with a new link and the same lines', async () => {
  const { merchant, fulfil, orderId, totes, mug } = await openOrder()
  const { fulfillmentId } = await fulfil({ lineItems: [{ id: mug }], trackingInfo: ups('A') })
  await fulfil({ lineItems: [{ id: totes }], trackingInfo: ups('B') })
  const update = (fulfillment) =>
    merchant.patch(`${PATH}/${fulfillmentId}/orders/${orderId}`, { fulfillment })

  await update({ status: 'Ready' })
  const changed = await update({ trackingInfo: { trackingNumber: 'C/1' }, lineItems: [] })
  expect(changed.orderWithFulfillments.fulfillments[0]).toMatchObject({
    status: 'Ready',
    lineItems: [{ id: mug, quantity: 1 }],
    trackingInfo: { ...ups('C/1'), trackingLink: 'https://tracking.invalid/ups/C%2F1' },
  })
  expect((await update({ trackingInfo: ups('B') })).code).toBe('TRACKING_NUMBER_ALREADY_EXISTS')
  expect((await update({ status: 'ready' })).status).toBe(400)
})

it('reports each order of a bulk call, and refuses more than 100', async () => {
  const { merchant, orderId, totes, mug } = await openOrder()
  const entry = (...ids) => ({ orderId, fulfillments: ids.map((id) => ({ lineItems: [{ id }] })) })
  const bulk = (ordersWithFulfillments) =>
    merchant.post(`${PATH}/orders/bulk/create-fulfillments`, { ordersWithFulfillments })

  expect(await bulk([entry(totes, 'other'), entry(totes, mug)])).toMatchObject({
    results: [
      { itemMetadata: { success: false, error: { code: 'LINE_ITEM_NOT_FOUND' } } },
      { itemMetadata: { id: orderId, originalIndex: 1, success: true } },
    ],
    bulkActionMetadata: { totalSuccesses: 1, totalFailures: 1 },
  })
  expect((await bulk(Array(101).fill(entry(mug)))).status).toBe(400)
  const listed = await merchant.post(`${PATH}/list-by-ids`, { orderIds: [orderId, 'other'] })
  expect(listed.ordersWithFulfillments).toMatchObject([{ orderId, fulfillments: [{}, {}] }])
})
