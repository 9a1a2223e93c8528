import { createClient, serverSessionStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { addToCart, button, expectToFitPhone, link, openCartWith, order, textOf } from '../steps'

export function cartTests(shop: Shop) {
  const stockTotes = (count) => shop.sandbox.catalog.setStock(shop.productId('canvas-tote'), count)

  it('lets a line that has sold out be removed, and then checks out', async () => {
    stockTotes(5)
    const page = await openCartWith(shop, 'canvas-tote', 'canvas-tote', 'stoneware-mug')
    stockTotes(0)
    await button(page, 'Check out').click()
    await textOf(page, 'main [role=alert]').toBe('Canvas Tote is sold out.')
    await textOf(page, '.rows > li:first-child').toBe('Canvas Tote Sold out − 2 + Remove')
    await expectToFitPhone(page)

    await button(page, 'Remove').first().click()
    await textOf(page).toContain('Estimated total $18.00')
    await button(page, 'Check out').click()
    await button(page, 'Place order').waitFor()
  })

  it('refuses more than the stock, and lowers a short line to what is left', async () => {
    stockTotes(3)
    const page = await openCartWith(shop, 'canvas-tote', 'canvas-tote', 'canvas-tote')
    await button(page, 'More').click()
    await textOf(page, 'main [role=alert]').toBe(
      'Only 3 of Canvas Tote are in stock. Your cart already has 3.',
    )

    stockTotes(1)
    await shop.visit(page, '/cart')
    await textOf(page).toContain('Only 1 in stock − 3 + Remove Reduce or remove the marked items')
    await button(page, 'Fewer').click()
    await textOf(page).toContain('− 1 + Remove $24.00 Subtotal $24.00')
  })

  it('removes one line on a double click', async () => {
    stockTotes(5)
    const page = await openCartWith(shop, 'stoneware-mug', 'canvas-tote')
    await button(page, 'Remove').first().dblclick({ delay: 30 })
    await textOf(page).toContain('Estimated total $24.00')
  })

  it('subscribes with buy now, and leaves the cart as it is', async () => {
    const page = await shop.open('/products/house-blend-coffee')
    await addToCart(page)
    await page.getByLabel('Plan').selectOption({ index: 1 })
    await order(shop, page, 'Buy now')
    expect(shop.sandbox.shop.orders().at(-1).lineItems).toMatchObject([
      { quantity: 1, subscriptionInfo: expect.anything() },
    ])
    await link(page, 'Cart 1').waitFor()
  })

  it.each([
    [false, 'Tax $3.24 Gift card −$24.44 Estimated total $0.00'],
    [true, 'Included tax $2.70 Gift card −$21.20 Estimated total $0.00'],
  ])('shows totals that add up, with pricesIncludeTax %s', async (pricesIncludeTax, ending) => {
    shop.sandbox.configure({ pricesIncludeTax })
    const page = await openCartWith(shop, 'stoneware-mug')
    // The shop has no fields for these, but a cart keeps them from a checkout or another app.
    const auth = serverSessionStrategy({ url: `${shop.url}/api/session`, fetch: fetchAs(page) })
    const cart = createCartStore(createClient({ auth, fetch: shop.sandbox.fetch }))
    await cart.applyCoupon('SAVE10')
    await cart.applyGiftCard('GIFT-0001')
    await cart.setDelivery({ address: { country: 'GB' }, method: { code: 'standard' } })

    await shop.visit(page, '/cart')
    await textOf(page).toContain(
      `Subtotal $18.00 Discount −$1.80 Delivery $5.00 ${ending} Check out`,
    )
  })
}

/** Sends the cookies of a page's shopper. */
const fetchAs = (page) => async (url, init) => {
  const cookies = await page.context().cookies()
  const headers = new Headers(init.headers)
  headers.set('cookie', cookies.map(({ name, value }) => `${name}=${value}`).join('; '))
  return fetch(url, { ...init, headers })
}
