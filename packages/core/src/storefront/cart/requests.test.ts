import { expect, it } from 'vitest'
import { failureOf, openShop } from '../../../test/shop'
import { createCartStore } from '../index'

const appId = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

async function open() {
  const shop = await openShop({ cartV1: false })
  const added = () => shop.sent('add-line-items')[0].body.catalogItems
  return { ...shop, added, cart: createCartStore(shop.shopper()) }
}

it('sends modifiers, a subscription and a preorder as options of the reference', async () => {
  const { cart, mug, added } = await open()
  const extras = { modifiers: { wrap: 'yes' }, subscriptionOptionId: 'monthly', preorder: true }
  // The sandbox's mug offers none of them.
  await failureOf(cart.add({ ...mug, ...extras }))
  expect(added()[0].catalogReference).toEqual({
    appId,
    catalogItemId: mug.productId,
    options: {
      options: { wrap: 'yes' },
      subscriptionOptionId: 'monthly',
      preOrderRequested: true,
    },
  })
})

it('sends a raw reference as it is', async () => {
  const { cart, mug, added } = await open()
  const item = { catalogReference: { appId, catalogItemId: mug.productId }, quantity: 2 }
  await cart.add(item)
  expect(added()).toEqual([item])
  expect(cart.getState().lines).toMatchObject([{ ...mug, quantity: 2 }])
})

it("passes the cart's page and preferences on to the checkout", async () => {
  const { cart, mug, sent } = await open()
  const cartUrl = 'https://shop.example/cart'
  const preferences = { useGenericWixPages: true }
  await cart.add(mug)
  await cart.checkout({ returnUrl: 'https://shop.example/', cartUrl, preferences })
  expect(sent('redirect-session')[0].body).toMatchObject({
    callbacks: { cartPageUrl: cartUrl },
    preferences,
  })
})
