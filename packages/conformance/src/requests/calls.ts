/** For each method that both SDKs have, the argument lists to call it with. */
type Calls = Record<string, Record<string, unknown[][]>>

const catalogReference = {
  appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
  catalogItemId: 'product-1',
  options: { variantId: 'variant-1', customTextFields: { Monogram: 'Zoë & “co”' } },
}
const items = [{ catalogReference, quantity: 2 }]
const address = { country: 'US', subdivision: 'US-NY', city: 'Albany', addressLine: '1 Main St' }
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

const ecom: Calls = {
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
  checkout: { getCheckout: [['checkout-1']] },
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
  cartV2: { getCart: [['cart-1']], getCheckoutUrl: [['cart-1']] },
  orders: {
    getOrder: [['order-1']],
    searchOrders: [
      [{ filter: { paymentStatus: 'PAID' }, sort: [{ fieldName: 'createdDate', order: 'DESC' }] }],
      [{ cursorPaging: { limit: 20, cursor: 'next-1' } }],
    ],
  },
}

const byName = { filter: { name: { $startsWith: 'B' } }, sort: [{ fieldName: 'name' }] }
const byOffset = { ...byName, paging: { limit: 10, offset: 20 } }
const byCursor = { ...byName, cursorPaging: { limit: 10 } }
const choiceMedia = [{ option: 'Color', choice: 'Blue', mediaIds: ['a~mv2.jpg'] }]
const stock = { productId: 'product-1', variantId: 'variant-1' }
const fields = { fields: ['CURRENCY', 'MEDIA_ITEMS_INFO'] }
const treeReference = { appNamespace: '@wix/stores' }

const stores: Calls = {
  products: {
    getProduct: [['product-1'], ['product-1', { includeMerchantSpecificData: true }]],
    queryProducts: [[byOffset]],
    getCollectionBySlug: [['summer-sale'], ['sale/2030']],
    getProductOptionsAvailability: [['product-1', { Size: 'M', Color: 'Blue' }]],
    queryProductVariants: [
      ['product-1', { choices: { Size: 'M' }, paging: { limit: 20, offset: 0 } }],
      ['product-1', { variantIds: ['variant-1'], includeMerchantSpecificData: true }],
    ],
    queryStoreVariants: [[byCursor]],
    getStoreVariant: [['product-1-variant-1']],
    createProduct: [[{ name: 'Mug', productType: 'physical', priceData: { price: 12.5 } }]],
    updateProduct: [['product-1', { name: 'Big mug', visible: false, weight: 0 }]],
    deleteProduct: [['product-1']],
    updateProductVariants: [['product-1', [{ choices: { Size: 'M' }, price: 15, sku: 'MUG-M' }]]],
    resetAllProductVariantData: [['product-1']],
    addProductsToCollection: [['collection-1', ['product-1', 'product-2']]],
    removeProductsFromCollection: [['collection-1', ['product-1']]],
    addProductMedia: [['product-1', [{ url: 'https://cdn.example/a.jpg' }, { mediaId: 'b.jpg' }]]],
    removeProductMedia: [['product-1', ['a~mv2.jpg']]],
    addProductMediaToChoices: [['product-1', choiceMedia]],
    removeProductMediaFromChoices: [['product-1', choiceMedia]],
    deleteProductOptions: [['product-1']],
    removeBrand: [['product-1']],
    removeRibbon: [['product-1']],
    createCollection: [[{ name: 'Summer', description: 'Warm days' }]],
    updateCollection: [['collection-1', { name: 'Summer sale' }]],
    deleteCollection: [['collection-1']],
    bulkUpdateProductsProperty: [[['product-1', 'product-2'], { price: 9.99 }]],
    bulkAdjustProductProperty: [
      [{ price: { amount: -2 } }, ['product-1', 'product-2']],
      [{ cost: { percentage: { rate: 10, roundToInt: false } } }, ['product-1']],
    ],
  },
  collections: {
    getCollection: [['collection-1']],
    getCollectionBySlug: [['summer-sale']],
    queryCollections: [[byOffset]],
  },
  inventory: {
    queryInventory: [
      [
        {
          query: {
            filter: '{"productId":"1"}',
            sort: '[{"numericId":"asc"}]',
            paging: { limit: 5 },
          },
        },
      ],
    ],
    getInventoryVariants: [['inventory-1'], ['inventory-1', { variantIds: ['variant-1'] }]],
    updateInventoryVariants: [
      ['product-1', { trackQuantity: true, variants: [{ variantId: 'variant-1', quantity: 7 }] }],
    ],
    incrementInventory: [[[{ ...stock, incrementBy: 2 }]]],
    decrementInventory: [[[{ ...stock, decrementBy: 1 }]]],
  },
  catalogVersioning: { getCatalogVersion: [[]] },
  productsV3: {
    getProduct: [['product-1'], ['product-1', fields]],
    getProductBySlug: [['blue-mug', fields]],
    queryProducts: [[byCursor, fields]],
    searchProducts: [[{ ...byCursor, search: { expression: 'café ☕', fuzzy: true } }, fields]],
  },
  categories: {
    queryCategories: [[byCursor, { treeReference }]],
    getCategoryBySlug: [['mugs', treeReference, { fields: ['DESCRIPTION'] }]],
  },
}

const loginId = { email: 'ada@example.com' }
const password = 'pass word&='
const profile = { firstName: 'Ada', addresses: [{ tag: 'HOME', address }] }
const emailOptions = { language: 'en', redirect: { url: 'https://shop.example/', clientId: 'c-1' } }

const identity: Calls = {
  authentication: {
    registerV2: [[loginId, { password, profile, captchaTokens: [{ Recaptcha: 'captcha-1' }] }]],
    loginV2: [[loginId, { password, clientMetaData: { source: 'header' } }]],
    changePassword: [[password]],
    signOn: [[loginId], [loginId, { profile, verifyEmail: true, mergeExistingContact: true }]],
    logout: [[{ postLogoutRedirectUri: 'https://shop.example/?a=1&b=2', clientId: 'c-1' }]],
  },
  recovery: {
    sendRecoveryEmail: [[loginId.email, emailOptions]],
    sendActivationEmail: [['identity-1', { emailOptions }]],
    recover: [['recovery-1', { password }]],
  },
  verification: {
    start: [[{ identityId: 'identity-1', target: 'EMAIL' }]],
    verifyDuringAuthentication: [['123456', { stateToken: 'state-1' }]],
  },
  members: { getCurrentMember: [[], [{ fieldsets: ['FULL'] }]] },
}

const slot = { serviceId: 'service-1', startDate: '2030-01-02T10:00:00', resource: { id: 'r-1' } }
const intents = {
  ecomCheckout: { checkoutId: 'checkout-1' },
  ecomOrderPaymentRequest: { orderPaymentRequestId: 'request-1' },
  storesProduct: { productSlug: 'blue-mug' },
  bookingsCheckout: { timezone: 'America/New_York', slotAvailability: { slot } },
  bookingsBook: { resourceId: 'resource-1' },
  eventsCheckout: { reservationId: 'reservation-1', eventSlug: 'launch' },
  paidPlansCheckout: { planId: 'plan-1' },
  login: {},
  logout: { clientId: 'c-1' },
  auth: { authRequest: { clientId: 'c-1', responseMode: 'query' }, prompt: 'login' },
}
const callbacks = { postFlowUrl: 'https://shop.example/', cartPageUrl: 'https://shop.example/cart' }
const createRedirectSession = Object.entries(intents).map(([intent, value]) => [
  { [intent]: value, callbacks, preferences: { maintainIdentity: true } },
])

export const calls: Calls = {
  ...ecom,
  ...stores,
  ...identity,
  redirects: { createRedirectSession },
}
