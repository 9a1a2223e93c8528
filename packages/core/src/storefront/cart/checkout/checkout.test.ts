import { afterEach, describe, expect, it, vi } from 'vitest'
import { fakeTime, openCart, outcomes, RETURN, stubPage, usd } from '../../../../test/cart'
import { failureOf } from '../../../../test/shop'
import { openBrowser } from '../../../../test/tabs'
import { apiKeyStrategy } from '../../../index'
import { products } from '../../../stores/index'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

describe('a product without counted stock', () => {
  async function inCartAt40() {
    const shop = await openCart()
    const { apiKey, siteId } = shop.sandbox
    const auth = apiKeyStrategy({ apiKey, siteId, dangerouslyAllowBrowser: true })
    const merchant = shop.client.withAuth(auth).use(products)
    const productId = shop.mug.productId
    const setPrice = (price) => merchant.updateProduct(productId, { priceData: { price } })
    await setPrice(40)
    await shop.cart.add({ productId })
    expect(shop.cart.getState().lines).toMatchObject([
      { unitPrice: usd('40.00'), availableQuantity: undefined },
    ])
    return { ...shop, setPrice, withdraw: () => merchant.deleteProduct(productId) }
  }

  it('shows its new price when the shopper returns, and then that it is no longer sold', async () => {
    const { otherCart, setPrice, withdraw } = await inCartAt40()
    const fire = stubPage()
    await setPrice(55)
    const cart = otherCart()
    cart.subscribe(() => {})
    await vi.waitFor(() => expect(cart.getState().subtotal).toEqual(usd('55.00')))
    await withdraw()
    fire('focus')
    await vi.waitFor(() => expect(cart.getState().lines[0].availability).toBe('removed'))
    cart.dispose()
  })

  it.each(['a page', 'a server'])(
    'stops checkout on %s once, to show a new price',
    async (where) => {
      const { cart, otherCart, setPrice } = await inCartAt40()
      const store = () => (where === 'a page' ? cart : otherCart())
      await setPrice(55)
      const first = store()
      expect(await failureOf(first.checkout(RETURN))).toMatchObject({
        code: 'CART_CHANGED',
        details: { names: ['Stoneware Mug'] },
      })
      expect(first.getState().subtotal).toEqual(usd('55.00'))
      await expect(store().checkout(RETURN)).resolves.toHaveProperty('url')
    },
  )
})

it('stops checkout once, to show a line that another device has added', async () => {
  const { cart, otherCart, mug, tote } = await openCart()
  cart.subscribe(() => {})
  await cart.add(mug)
  await cart.refresh()
  await otherCart().add(tote)
  expect((await failureOf(cart.checkout(RETURN))).details.names).toEqual(['Canvas Tote'])
  await expect(cart.checkout(RETURN)).resolves.toHaveProperty('url')
})

describe('before the first add', () => {
  it('a coupon, a gift card and an address are on the order, across a page load', async () => {
    const { cart, otherCart, mug, sandbox } = await openCart()
    const address = { country: 'US', subdivision: 'US-NY', city: 'Albany' }
    const edits = [
      cart.applyCoupon('SAVE10'),
      cart.applyGiftCard('GIFT-0001'),
      cart.setDelivery({ address }),
    ]
    expect(await outcomes(edits)).toEqual(['ok', 'ok', 'ok'])
    const next = otherCart()
    await next.add({ ...mug, quantity: 3 })
    expect(next.getState().delivery).toMatchObject({ address })
    await sandbox.shop.completeCheckout((await next.checkout(RETURN)).url)
    const order = sandbox.shop.orders().at(-1)
    expect(order.priceSummary.discount.amount).toBe('5.40')
    expect(sandbox.shop.carts()).toEqual([])
  })

  it('what Wix takes only with lines waits for them, across a page load', async () => {
    const shop = await openCart()
    const pass = fakeTime()
    const { openTab } = openBrowser(shop)
    const first = openTab()
    const data = { reason: 'MIN_SUBTOTAL_NOT_REACHED' }
    const body = {
      message: 'Too little',
      details: { applicationError: { code: 'INVALID_COUPON_STATUS', data } },
    }
    shop.sandbox.faults.add({ path: 'add-coupon', status: 428, body })
    await first.cart.applyCoupon('SAVE10')
    await first.cart.setDelivery({ address: { country: 'US' }, method: { code: 'express' } })
    expect(first.cart.getState()).toMatchObject({
      coupon: { code: 'SAVE10' },
      pending: false,
      notices: [],
    })
    await pass(10)
    first.close()
    const { cart } = openTab()
    await cart.add(shop.mug)
    await cart.checkout(RETURN)
    expect(shop.sandbox.shop.carts()).toMatchObject([
      { couponCode: 'SAVE10', deliveryCode: 'express' },
    ])
  })
})

it.each(['gift-0001', ' Gift–0001\n', 'ＧＩＦＴ-０００１'])(
  'takes the gift card %j',
  async (typed) => {
    const { cart, mug, sandbox } = await openCart()
    await cart.add(mug)
    await cart.applyGiftCard(typed)
    expect(sandbox.shop.carts()[0].giftCardCode).toBe('GIFT-0001')
  },
)
