import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { currentCartOnV2 } from '@handcart/core/ecom'
import { describe, expect, it } from 'vitest'
import { findProduct, lineFor, officialShop, pay } from './official-shop'

const address = { country: 'US', subdivision: 'US-NY', addressLine1: '1 Main St' }

describe('the official SDK buys from the sandbox', () => {
  it('on Catalog V1 and Cart V1', async () => {
    const shop = await officialShop()
    const { currentCart, checkout } = shop.shopper
    const tote = await findProduct(shop.shopper, 'canvas-tote')
    const { cart } = await currentCart.addToCurrentCart({ lineItems: [lineFor(tote._id, 1)] })
    expect(cart._createdDate).toBeInstanceOf(Date)
    expect(cart.lineItems[0].image).toMatch(/^wix:image:\/\/v1\//)

    await currentCart.updateCurrentCartLineItemQuantity([
      { _id: cart.lineItems[0]._id, quantity: 2 },
    ])
    await currentCart.updateCurrentCart({ couponCode: 'SAVE10' })
    const estimate = await currentCart.estimateCurrentCartTotals({ shippingAddress: address })
    expect(estimate.priceSummary.total.formattedAmount).toBe('$52.03')
    const { checkoutId } = await currentCart.createCheckoutFromCurrentCart({
      channelType: 'WEB',
      shippingAddress: address,
    })

    const order = await shop.merchant.orders.getOrder(await pay(shop, checkoutId))
    expect(order.priceSummary.total.amount).toBe('52.03')
    expect(order.recipientInfo.address.addressLine1).toBe('1 Main St')
    expect((await checkout.getCheckout(checkoutId)).completed).toBe(true)
    expect((await findProduct(shop.shopper, 'canvas-tote')).stock.quantity).toBe(3)
    await expect(currentCart.getCurrentCart()).rejects.toMatchObject({
      details: { applicationError: { code: 'OWNED_CART_NOT_FOUND' } },
    })
  })

  it('on Catalog V3 and Cart V2', async () => {
    const shop = await officialShop({ catalog: 'v3', cartV1: false })
    const { catalogVersioning, productsV3, currentCartV2 } = shop.shopper
    expect((await catalogVersioning.getCatalogVersion()).catalogVersion).toBe('V3_CATALOG')
    const { products } = await productsV3.searchProducts({ search: { expression: 'enamel bowl' } })
    const bowl = await productsV3.getProduct(products[0]._id)
    const blue = bowl.variantsInfo.variants.find(({ price }) => price.compareAtPrice)

    const catalogItems = [lineFor(bowl._id, 2, { variantId: blue._id })]
    await currentCartV2.addLineItemsToCurrentCart({ catalogItems })
    await currentCartV2.updateCurrentCart({ deliveryInfo: { address } })
    await currentCartV2.setDeliveryMethodForCurrentCart({ code: 'express' })
    const { cart, summary } = await currentCartV2.calculateCurrentCart({ refreshCart: true })
    expect(summary.priceSummary.total.amount).toBe('47.66')

    const orderId = await pay(shop, cart._id)
    const { orders } = await shop.merchant.orders.searchOrders({
      filter: { paymentStatus: 'PAID' },
    })
    expect(orders).toMatchObject([{ _id: orderId, priceSummary: { total: { amount: '47.66' } } }])
  })
})

it('shows through currentCartOnV2 the amounts that the official currentCart shows', async () => {
  const shop = await officialShop()
  const { sandbox, shopper } = shop
  const lineItems = [lineFor((await findProduct(shopper, 'canvas-tote'))._id, 9)]
  async function shown(currentCart) {
    await currentCart.addToCurrentCart({ lineItems })
    await currentCart.updateCurrentCart({ couponCode: 'SAVE10' })
    const shippingAddress = { country: 'GB' }
    const { cart, priceSummary } = await currentCart.estimateCurrentCartTotals({ shippingAddress })
    const [{ quantity, price, productName, availability }] = cart.lineItems
    return { quantity, price, productName, availability, priceSummary }
  }
  const official = await shown(shopper.currentCart)
  expect(official.priceSummary.total.formattedAmount).toBe('$134.60')

  sandbox.configure({ cartV1: false })
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  expect(await shown(createClient({ auth, fetch: sandbox.fetch }).use(currentCartOnV2))).toEqual(
    official,
  )
})
