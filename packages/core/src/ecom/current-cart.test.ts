import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { describeCalls, HOST, wireClient } from '../../test/wire'
import { checkout, currentCart } from './index'

const CART = '/ecom/v1/carts/current'
const cart = { id: 'cart-1', createdDate: '2030-01-02T03:04:05.000Z', lineItems: [] }
const givesCart = { answer: { cart }, result: cart }
const lineItems = [{ catalogReference: { appId: 'app', catalogItemId: 'mug' }, quantity: 2 }]
const address = { country: 'US', addressLine: '1 Example St', geocode: { latitude: 40.75 } }
const update = {
  cartInfo: { buyerNote: 'Ring twice' },
  couponCode: 'SAVE10',
  lineItems,
  merchantDiscounts: [{ amount: '5.00' }],
}
const checkoutOptions = { channelType: 'WEB', email: 'ada@example.com', billingAddress: address }
const totals = { cart, priceSummary: { total: { amount: '25.00' } } }

describe('currentCart', () => {
  describeCalls(currentCart, [
    {
      name: 'getCurrentCart',
      call: (api) => api.getCurrentCart(),
      request: `GET ${CART}`,
      ...givesCart,
    },
    {
      name: 'updateCurrentCart',
      call: (api) => api.updateCurrentCart(update),
      request: `PATCH ${CART}`,
      body: update,
      ...givesCart,
    },
    {
      name: 'updateCurrentCart sends a field mask as one string',
      call: (api) => api.updateCurrentCart({ cartFieldmask: ['buyerNote', 'buyerInfo.email'] }),
      request: `PATCH ${CART}`,
      body: { cartFieldmask: 'buyerNote,buyerInfo.email' },
      ...givesCart,
    },
    {
      name: 'addToCurrentCart',
      call: (api) => api.addToCurrentCart({ lineItems, businessLocationId: 'shop' }),
      request: `POST ${CART}/add-to-cart`,
      body: { lineItems, businessLocationId: 'shop' },
      ...givesCart,
    },
    {
      name: 'addToCurrentCart sends the Date of a custom line as ISO text',
      call: (api) =>
        api.addToCurrentCart({
          customLineItems: [{ price: '4.50', serviceProperties: { scheduledDate: new Date(0) } }],
        }),
      request: `POST ${CART}/add-to-cart`,
      body: {
        customLineItems: [
          { price: '4.50', serviceProperties: { scheduledDate: '1970-01-01T00:00:00.000Z' } },
        ],
      },
      ...givesCart,
    },
    {
      name: 'removeLineItemsFromCurrentCart',
      call: (api) => api.removeLineItemsFromCurrentCart(['line-1']),
      request: `POST ${CART}/remove-line-items`,
      body: { lineItemIds: ['line-1'] },
      ...givesCart,
    },
    {
      name: 'updateCurrentCartLineItemQuantity',
      call: (api) => api.updateCurrentCartLineItemQuantity([{ id: 'line-1', quantity: 3 }]),
      request: `POST ${CART}/update-line-items-quantity`,
      body: { lineItems: [{ id: 'line-1', quantity: 3 }] },
      ...givesCart,
    },
    {
      name: 'removeCouponFromCurrentCart',
      call: (api) => api.removeCouponFromCurrentCart(),
      request: `POST ${CART}/remove-coupon`,
      body: {},
      ...givesCart,
    },
    {
      name: 'createCheckoutFromCurrentCart',
      call: (api) => api.createCheckoutFromCurrentCart(checkoutOptions),
      request: `POST ${CART}/create-checkout`,
      body: checkoutOptions,
      answer: { checkoutId: 'checkout-1' },
      result: { checkoutId: 'checkout-1' },
    },
    {
      name: 'estimateCurrentCartTotals',
      call: (api) =>
        api.estimateCurrentCartTotals({ shippingAddress: address, calculateTax: false }),
      request: `POST ${CART}/estimate-totals`,
      body: { shippingAddress: address, calculateTax: false },
      answer: totals,
      result: totals,
    },
    {
      name: 'deleteCurrentCart',
      call: (api) => api.deleteCurrentCart(),
      request: `DELETE ${CART}`,
      result: undefined,
    },
  ])

  it('repeats an estimate after an outage, but not an add', async () => {
    const api = wireClient().use(currentCart)
    nock(HOST).post(`${CART}/estimate-totals`).reply(503, {}, { 'retry-after': '0' })
    nock(HOST).post(`${CART}/estimate-totals`).reply(200, totals)
    await expect(api.estimateCurrentCartTotals()).resolves.toEqual(totals)

    nock(HOST).post(`${CART}/add-to-cart`).reply(503, {}, { 'retry-after': '0' })
    nock(HOST).post(`${CART}/add-to-cart`).reply(200, { cart })
    await expect(api.addToCurrentCart({ lineItems })).rejects.toMatchObject({ status: 503 })
  })
})

describe('checkout', () => {
  describeCalls(checkout, [
    {
      name: 'createCheckout',
      call: (api) => api.createCheckout({ channelType: 'WEB', lineItems }),
      request: 'POST /ecom/v1/checkouts',
      body: { channelType: 'WEB', lineItems },
      answer: { checkout: { id: 'checkout-1' } },
      result: { id: 'checkout-1' },
    },
    {
      name: 'getCheckout',
      call: (api) => api.getCheckout('a/b'),
      request: 'GET /ecom/v1/checkouts/a%2Fb',
      answer: { checkout: { id: 'a/b' } },
      result: { id: 'a/b' },
    },
  ])
})
