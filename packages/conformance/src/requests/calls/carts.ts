import { address, type Calls } from './samples'

const catalogReference = {
  appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
  catalogItemId: 'product-1',
  options: { variantId: 'variant-1', customTextFields: { Monogram: 'Zoë & “co”' } },
}
const items = [{ catalogReference, quantity: 2 }]
const destination = {
  shippingAddress: address,
  billingAddress: address,
  selectedShippingOption: { carrierId: 'carrier-1', code: 'standard' },
}
const customLine = {
  quantity: 1,
  price: '4.50',
  productName: { original: 'Gift wrap' },
  itemType: { preset: 'PHYSICAL' },
}

export const carts: Calls = {
  currentCart: {
    getCurrentCart: [[]],
    updateCurrentCart: [
      [{ cartInfo: { buyerNote: 'Ring twice' }, couponCode: 'SAVE10', lineItems: items }],
      [{ merchantDiscounts: [{ amount: '5.00' }], cartFieldmask: ['buyerNote', 'buyerInfo'] }],
    ],
    addToCurrentCart: [[{ lineItems: items }], [{ customLineItems: [customLine] }]],
    removeLineItemsFromCurrentCart: [[['line-1', 'line-2']]],
    updateCurrentCartLineItemQuantity: [[[{ id: 'line-1', quantity: 3 }]]],
    removeCouponFromCurrentCart: [[]],
    createCheckoutFromCurrentCart: [
      [{ channelType: 'WEB', email: 'ada@example.com', ...destination }],
    ],
    estimateCurrentCartTotals: [[], [{ ...destination, calculateTax: false }]],
    deleteCurrentCart: [[]],
  },
  checkout: {
    createCheckout: [
      [
        {
          channelType: 'WEB',
          lineItems: items,
          couponCode: 'SAVE10',
          checkoutInfo: { buyerNote: 'Ring twice' },
        },
      ],
    ],
    getCheckout: [['checkout-1']],
  },
  currentCartV2: {
    getCurrentCart: [[]],
    createCurrentCart: [[], [{ cart: { source: { channelType: 'WEB' } }, catalogItems: items }]],
    updateCurrentCart: [
      [{ note: '', customerInfo: { email: 'ada@example.com' }, deliveryInfo: { address } }],
    ],
    deleteCurrentCart: [[]],
    addLineItemsToCurrentCart: [[{ catalogItems: items }]],
    updateLineItemsInCurrentCart: [
      [{ lineItems: [{ lineItemId: 'line-1', quantity: { newQuantity: 3 } }] }],
    ],
    removeLineItemsFromCurrentCart: [[['line-1']]],
    addCouponToCurrentCart: [[{ code: 'SAVE10' }]],
    removeCouponFromCurrentCart: [['coupon-1']],
    setDeliveryMethodForCurrentCart: [[{ code: 'standard', appId: 'carrier-1' }]],
    removeDeliveryMethodFromCurrentCart: [[]],
    addGiftCardToCurrentCart: [[{ code: 'GIFT-0001', redeemAmount: { amount: '5.00' } }]],
    removeGiftCardFromCurrentCart: [['gift-card-1']],
    refreshCurrentCart: [[]],
    estimateCurrentCart: [[], [{ calculateTax: true, calculateDelivery: true }]],
    calculateCurrentCart: [[], [{ refreshCart: true }]],
  },
  cartV2: {
    createCart: [
      [
        {
          cart: { source: { channelType: 'WEB' } },
          catalogItems: items,
          coupons: [{ code: 'SAVE10' }],
        },
      ],
    ],
    getCart: [['cart-1']],
    getCheckoutUrl: [['cart-1']],
  },
}
