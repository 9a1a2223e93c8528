import { expect, it } from 'vitest'
import { describeCalls, wireClient } from '../../test/wire'
import { orderFulfillments } from './index'

const ids = { orderId: 'o1', fulfillmentId: 'f1' }
const fulfillment = { lineItems: [{ id: 'l1' }], trackingInfo: { trackingNumber: '1Z' } }
const listed = { orderId: 'o1', fulfillments: [{ id: 'f1' }] }
const unwrapped = { answer: { orderWithFulfillments: listed }, result: listed }
const whole = (answer) => ({ answer, result: answer })

describeCalls(orderFulfillments, [
  {
    name: 'createFulfillment',
    call: (api) => api.createFulfillment('o1', fulfillment),
    request: 'POST /ecom/v1/fulfillments/orders/o1/create-fulfillment',
    body: { fulfillment },
    ...whole({ fulfillmentId: 'f1', orderWithFulfillments: listed }),
  },
  {
    name: 'bulkCreateFulfillments',
    call: (api) => api.bulkCreateFulfillments([{ orderId: 'o1', fulfillments: [fulfillment] }]),
    request: 'POST /ecom/v1/fulfillments/orders/bulk/create-fulfillments',
    body: { ordersWithFulfillments: [{ orderId: 'o1', fulfillments: [fulfillment] }] },
    ...whole({
      results: [{ itemMetadata: { id: 'o1' } }],
      bulkActionMetadata: { totalFailures: 1 },
    }),
  },
  {
    name: 'listFulfillmentsForSingleOrder',
    call: (api) => api.listFulfillmentsForSingleOrder('o/1'),
    request: 'GET /ecom/v1/fulfillments/orders/o%2F1',
    ...unwrapped,
  },
  {
    name: 'listFulfillmentsForMultipleOrders',
    call: (api) => api.listFulfillmentsForMultipleOrders(['o1', 'o2']),
    request: 'POST /ecom/v1/fulfillments/list-by-ids',
    body: { orderIds: ['o1', 'o2'] },
    ...whole({ ordersWithFulfillments: [listed] }),
  },
  {
    name: 'updateFulfillment',
    call: (api) => api.updateFulfillment(ids, { fulfillment: { status: 'Ready' } }),
    request: 'PATCH /ecom/v1/fulfillments/f1/orders/o1',
    body: { fulfillment: { id: 'f1', status: 'Ready' } },
    ...unwrapped,
  },
  {
    name: 'deleteFulfillment',
    call: (api) => api.deleteFulfillment(ids),
    request: 'DELETE /ecom/v1/fulfillments/f1/orders/o1',
    ...unwrapped,
  },
])

it('names an id that is missing', async () => {
  const deleting = wireClient().use(orderFulfillments).deleteFulfillment({ fulfillmentId: 'f1' })
  await expect(deleting).rejects.toThrow('orderId')
})
