import { apiKeyStrategy, createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createSandbox } from '@handcart/sandbox'
import { beforeAll, expect, it } from 'vitest'
import { lineFor } from '../flows/official-shop'
import { ourModules } from '../requests/clients'
import { strayParts } from './conforms'
import { loadDeclarations } from './program'
import { undeclaredInAnswers } from './undeclared'

let declarations: ReturnType<typeof loadDeclarations>
beforeAll(() => {
  declarations = loadDeclarations()
})

function answerTypeOf(name) {
  const [module, method] = name.split('.')
  const [, exports] = declarations
    .official('wire')
    .find(([namespace, exports]) => namespace === module && exports.has(method))
  const [signature] = declarations.typeOf(exports.get(method)).getCallSignatures()
  return declarations.fieldOf(signature.getReturnType(), '__originalResponseType')
}

/** `shopper` and `merchant` call a method by name, and add what is stray in its answer to `stray`. */
async function inspectedShop(catalog) {
  const sandbox = await createSandbox({ catalog })
  const stray = new Set()
  let answer: unknown
  async function fetch(...request) {
    const response = await sandbox.fetch(...request)
    answer = await response.clone().json()
    return response
  }
  function callerWith(auth) {
    const client = createClient({ auth, fetch, modules: ourModules })
    return async (name, ...args) => {
      const [module, method] = name.split('.')
      const result = await client[module][method](...args)
      for (const part of strayParts(declarations, answer, answerTypeOf(name), name)) {
        const path = part.replace('products[]', 'product')
        if (!undeclaredInAnswers.some((known) => path.endsWith(`.${known}`))) stray.add(part)
      }
      return result
    }
  }
  const { clientId, apiKey, siteId } = sandbox
  return {
    sandbox,
    stray,
    shopper: callerWith(oauthStrategy({ clientId, storage: memoryStorage() })),
    merchant: callerWith(apiKeyStrategy({ apiKey, siteId })),
  }
}

const address = { country: 'US', subdivision: 'US-NY', addressLine: '1 Main St' }

it('the sandbox answers Catalog V1, Cart V1 and order calls as they are declared', async () => {
  const { sandbox, shopper, merchant, stray } = await inspectedShop('v1')
  const { products } = await shopper('products.queryProducts', {})
  const bowl = products.find(({ slug }) => slug === 'enamel-bowl')
  await merchant('products.getProduct', bowl.id, { includeMerchantSpecificData: true })
  await shopper('products.getProductOptionsAvailability', bowl.id, { Color: 'Blue' })
  await shopper('products.queryProductVariants', bowl.id)
  await shopper('products.queryStoreVariants', {})
  await shopper('collections.queryCollections', {})
  await merchant('inventory.queryInventory')

  const lineItems = [lineFor(bowl.id, 1, { variantId: bowl.variants[0].id })]
  await shopper('currentCart.addToCurrentCart', { lineItems })
  await shopper('currentCart.updateCurrentCart', { couponCode: 'SAVE10' })
  await shopper('currentCart.estimateCurrentCartTotals', { shippingAddress: address })
  const { checkoutId } = await shopper('currentCart.createCheckoutFromCurrentCart', {
    channelType: 'WEB',
    shippingAddress: address,
  })
  await shopper('checkout.getCheckout', checkoutId)
  const session = await shopper('redirects.createRedirectSession', { ecomCheckout: { checkoutId } })
  await sandbox.shop.completeCheckout(session.fullUrl)
  await merchant('orders.searchOrders')
  expect([...stray]).toEqual([])
})

it('the sandbox answers Catalog V3, Cart V2 and sign-in calls as they are declared', async () => {
  const { sandbox, shopper, stray } = await inspectedShop('v3')
  const fields = ['CURRENCY', 'MEDIA_ITEMS_INFO', 'VARIANT_OPTION_CHOICE_NAMES', 'DESCRIPTION']
  await shopper('productsV3.searchProducts', {}, { fields })
  await shopper('categories.queryCategories', { filter: { name: { $exists: true } } })
  for (const { id } of sandbox.catalog.products())
    await shopper('productsV3.getProduct', id, { fields })

  const bowl = await shopper('productsV3.getProductBySlug', 'enamel-bowl')
  await shopper('currentCartV2.createCurrentCart', {
    cart: { note: 'Ring twice', deliveryInfo: { address } },
    catalogItems: [lineFor(bowl.id, 1, { variantId: bowl.variantsInfo.variants[0].id })],
    coupons: [{ code: 'SAVE10' }],
    giftCards: [{ code: 'GIFT-0001' }],
  })
  await shopper('currentCartV2.calculateCurrentCart')
  await shopper('currentCartV2.setDeliveryMethodForCurrentCart', { code: 'express' })
  await shopper('authentication.registerV2', { email: 'ada@example.com' }, { password: 'password' })
  expect([...stray]).toEqual([])
})

it('the sandbox answers the calls that act on an order as they are declared', async () => {
  const { sandbox, shopper, merchant, stray } = await inspectedShop('v1')
  const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
  await shopper('currentCartV2.createCurrentCart', {
    catalogItems: [lineFor(mug.id, 3)],
    giftCards: [{ code: 'GIFT-0001' }],
  })
  const { orderId } = await sandbox.shop.payCart(sandbox.shop.carts()[0].id, { payment: 'offline' })
  stray.clear()
  const [{ id }] = (await merchant('orders.updateOrder', orderId, { archived: true })).lineItems

  const trackingInfo = { trackingNumber: '1Z', shippingProvider: 'ups' }
  const fulfillment = { lineItems: [{ id, quantity: 1 }], trackingInfo }
  await merchant('orderFulfillments.createFulfillment', orderId, fulfillment)
  await merchant('orderFulfillments.bulkCreateFulfillments', [
    { orderId, fulfillments: [fulfillment] },
    { orderId, fulfillments: [{ lineItems: [{ id }] }] },
  ])
  await merchant('orderFulfillments.listFulfillmentsForMultipleOrders', [orderId])

  const amount = { amount: '5' }
  const { paymentsIds } = await merchant('orderTransactions.addPayments', orderId, [{ amount }])
  const refundItems = { lineItems: [{ lineItemId: id, quantity: 3 }], shipping: { amount } }
  await merchant('orderBilling.calculateRefund', orderId, { refundItems })
  await merchant('orderBilling.refundPayments', orderId, {
    paymentRefunds: [{ paymentId: paymentsIds[0], amount }],
    refundItems,
  })
  await merchant('orderBilling.calculateRefund', orderId, { refundItems })
  await merchant('orderBilling.getOrderRefundability', orderId)
  await merchant('orders.cancelOrder', orderId, { restockAllItems: true })
  expect([...stray]).toEqual([])
})

it('an answer with an invented field, value or type is noticed', () => {
  const cart = { grandTotal: '1', subtotal: { amount: 1 }, lineItems: [{ status: 'GONE' }] }
  const type = answerTypeOf('cartV2.getCart')
  expect(strayParts(declarations, { cart }, type, 'answer')).toEqual([
    'answer.cart.grandTotal',
    'answer.cart.subtotal.amount: 1',
    'answer.cart.lineItems[].status: "GONE"',
  ])
})
