import { describe } from 'vitest'
import { describeCalls } from '../../test/wire'
import { cartV2, currentCartV2 } from './index'

const CART = '/ecom/v2/carts/current'
const cart = { id: 'cart-1', subtotal: { amount: '25.00', convertedAmount: '25.00' } }
const givesCart = { answer: { cart }, result: cart }
const priced = { cart, summary: { priceSummary: { total: { amount: '27.00' } } } }
const catalogItems = [
  {
    catalogReference: { appId: 'app', catalogItemId: 'mug', options: { variantId: 'blue' } },
    quantity: 2,
  },
]
const lineItems = [{ lineItemId: 'line-1', quantity: { newQuantity: 3 } }]
const newCart = { cart: { source: { channelType: 'WEB' } }, catalogItems }
const method = { code: 'standard', appId: 'carrier' }

/** A call that posts to an action of the current cart and resolves to the cart. */
const edit = (name, argument, action, body) => ({
  name,
  call: (api) => api[name](argument),
  request: `POST ${CART}/${action}`,
  body,
  ...givesCart,
})

describe('currentCartV2', () => {
  describeCalls(currentCartV2, [
    {
      name: 'getCurrentCart',
      call: (api) => api.getCurrentCart(),
      request: `GET ${CART}`,
      ...givesCart,
    },
    {
      name: 'createCurrentCart',
      call: (api) => api.createCurrentCart(newCart),
      request: `POST ${CART}`,
      body: newCart,
      ...givesCart,
    },
    {
      name: 'updateCurrentCart',
      call: (api) => api.updateCurrentCart({ note: 'Ring twice' }),
      request: `PATCH ${CART}`,
      body: { cart: { note: 'Ring twice' } },
      ...givesCart,
    },
    {
      name: 'deleteCurrentCart',
      call: (api) => api.deleteCurrentCart(),
      request: `DELETE ${CART}`,
      result: undefined,
    },
    edit('addLineItemsToCurrentCart', { catalogItems }, 'add-line-items', { catalogItems }),
    edit('updateLineItemsInCurrentCart', { lineItems }, 'update-line-items', { lineItems }),
    edit('removeLineItemsFromCurrentCart', ['line-1'], 'remove-line-items', {
      lineItemIds: ['line-1'],
    }),
    edit('addCouponToCurrentCart', { code: 'SAVE10' }, 'add-coupon', {
      coupon: { code: 'SAVE10' },
    }),
    edit('removeCouponFromCurrentCart', 'coupon-1', 'remove-coupon', { couponId: 'coupon-1' }),
    edit('setDeliveryMethodForCurrentCart', method, 'set-delivery-method', {
      deliveryMethod: method,
    }),
    edit('removeDeliveryMethodFromCurrentCart', undefined, 'remove-delivery-method', {}),
    edit('addGiftCardToCurrentCart', { code: 'GIFT' }, 'add-gift-card', {
      giftCard: { code: 'GIFT' },
    }),
    edit('removeGiftCardFromCurrentCart', 'card-1', 'remove-gift-card', { giftCardId: 'card-1' }),
    edit('refreshCurrentCart', undefined, 'refresh', {}),
    {
      name: 'estimateCurrentCart',
      call: (api) => api.estimateCurrentCart({ calculateTax: true }),
      request: `POST ${CART}/estimate`,
      body: { calculateTax: true },
      answer: priced,
      result: priced,
    },
    {
      name: 'calculateCurrentCart',
      call: (api) => api.calculateCurrentCart({ refreshCart: true }),
      request: `POST ${CART}/calculate`,
      body: { refreshCart: true },
      answer: priced,
      result: priced,
    },
  ])
})

describe('cartV2', () => {
  describeCalls(cartV2, [
    {
      name: 'createCart',
      call: (api) => api.createCart({ coupons: [{ code: 'SAVE10' }] }),
      request: 'POST /ecom/v2/carts',
      body: { coupons: [{ code: 'SAVE10' }] },
      ...givesCart,
    },
    {
      name: 'getCart',
      call: (api) => api.getCart('cart-1'),
      request: 'GET /ecom/v2/carts/cart-1',
      ...givesCart,
    },
    {
      name: 'getCheckoutUrl',
      call: (api) => api.getCheckoutUrl('cart-1'),
      request: 'POST /ecom/v2/carts/cart-1/get-checkout-url',
      body: {},
      answer: { checkoutUrl: 'https://shop.example/checkout' },
      result: { checkoutUrl: 'https://shop.example/checkout' },
    },
  ])
})
