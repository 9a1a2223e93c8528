import { decodeJwt } from 'jose'
import { NEW_YORK, openShop, V2 } from './commerce'

/**
 * A shop with one order: 3 totes of the 5 in stock, and a mug, sent to New York. The calls about it
 * are the merchant's. `heard()` gives the order's events since it was last called.
 */
export async function openOrder({
  payment = 'online',
  coupon = '',
  giftCard = '',
  fee = '',
  ...options
} = {}) {
  const shop = await openShop(options)
  const { sandbox, visitor, merchant, item } = shop
  const received = []
  sandbox.webhooks.subscribe(async (request) => {
    const { eventType, data } = JSON.parse(decodeJwt(await request.text()).data)
    const { actionEvent, updatedEvent } = JSON.parse(data)
    const [, type] = /^wix\.ecom\.v1\.((order|fulfillments)_.*)/.exec(eventType) ?? []
    if (type) received.push({ type, ...(actionEvent?.body ?? updatedEvent) })
    return new Response()
  })
  async function heard() {
    await sandbox.webhooks.flush()
    return received.splice(0)
  }
  const types = async () => (await heard()).map(({ type }) => type)

  if (fee) {
    const answer = {
      additionalFees: [{ code: 'wrap', name: 'Gift wrap', price: fee }],
      currency: 'USD',
    }
    sandbox.shop.addPlugin('ECOM_ADDITIONAL_FEES', () => Response.json(answer))
  }
  const { cart } = await visitor.addV2(item('canvas-tote', 3), item('stoneware-mug'))
  if (coupon) await visitor.post(`${V2}/add-coupon`, { coupon: { code: coupon } })
  if (giftCard) await visitor.post(`${V2}/add-gift-card`, { giftCard: { code: giftCard } })
  const { orderId } = await sandbox.shop.payCart(cart.id, { payment, address: NEW_YORK })
  const order = () => sandbox.shop.orders()[0]
  const [totes, mug] = order().lineItems.map(({ id }) => id)
  const billing = (path) => (body?) =>
    merchant.post(`/ecom/v1/order-billing/${path}`, { orderId, ...body })

  return {
    ...shop,
    orderId,
    order,
    totes,
    mug,
    heard,
    types,
    placedWith: await types(),
    totesInStock: () => shop.product('canvas-tote').variants[0].quantity,
    update: (change) => merchant.patch(`/ecom/v1/orders/${orderId}`, { order: change }),
    cancel: (body?) => merchant.post(`/ecom/v1/orders/${orderId}/cancel`, body),
    fulfil: (fulfillment) =>
      merchant.post(`/ecom/v1/fulfillments/orders/${orderId}/create-fulfillment`, { fulfillment }),
    transactions: async () =>
      (await merchant.get(`/ecom/v1/payments/orders/${orderId}`)).orderTransactions,
    pay: (...payments) =>
      merchant.post(`/ecom/v1/payments/orders/${orderId}/add-payment`, { payments }),
    setStatus: (id, status) =>
      merchant.post(`/ecom/v1/payments/${id}/orders/${orderId}/update-payment-transaction-status`, {
        status,
      }),
    refundability: billing('get-order-refundability'),
    calculate: billing('calculate-refund'),
    refund: billing('refund-payments'),
  }
}
