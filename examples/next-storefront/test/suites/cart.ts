import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import {
  addToCart,
  button,
  expectToFitPhone,
  link,
  NOTICE,
  openCartWith,
  order,
  textOf,
} from '../steps'

export function cartTests(shop: Shop) {
  const stockTotes = (count) => shop.sandbox.catalog.setStock(shop.productId('canvas-tote'), count)

  it('lets a line that has sold out be removed, and then checks out', async () => {
    stockTotes(5)
    const page = await openCartWith(shop, 'canvas-tote', 'canvas-tote', 'stoneware-mug')
    stockTotes(0)
    await button(page, 'Check out').click()
    await textOf(page, NOTICE).toBe('Canvas Tote is sold out.')
    await textOf(page, '.rows > li:first-child').toBe('Canvas Tote Sold out − 2 + Remove')
    await expectToFitPhone(page)

    await button(page, 'Remove').first().click()
    await textOf(page).toContain('Total $18.00')
    await button(page, 'Check out').click()
    await button(page, 'Place order').waitFor()
  })

  it('refuses more than the stock, and lowers a short line to what is left', async () => {
    stockTotes(3)
    const page = await openCartWith(shop, 'canvas-tote', 'canvas-tote', 'canvas-tote')
    await button(page, 'More').click()
    await textOf(page, NOTICE).toBe('Only 3 of Canvas Tote are in stock. Your cart already has 3.')

    stockTotes(1)
    await shop.visit(page, '/cart')
    await textOf(page).toMatch(/Only 1 in stock − 3 \+ Remove .* Reduce or remove the marked items/)
    await button(page, 'Fewer').click()
    await textOf(page).toMatch(/− 1 \+ Remove \$24.00 .* Subtotal \$24.00/)
  })

  it('removes one line on a double click', async () => {
    stockTotes(5)
    const page = await openCartWith(shop, 'stoneware-mug', 'canvas-tote')
    await button(page, 'Remove').first().dblclick({ delay: 30 })
    await textOf(page).toContain('Total $24.00')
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

  it('offers each country once, and a choice of delivery that outlasts a reload', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    const countries = await page.getByLabel('Deliver to').getByRole('option').allInnerTexts()
    expect(new Set(countries).size).toBe(countries.length)
    expect(countries).not.toContain('European Union')

    await page.getByLabel('Deliver to').selectOption('Canada')
    await page.getByLabel('Express').check()
    const rows = 'Subtotal $18.00 Delivery $15.00 Tax $0.00 Total $33.00'
    await textOf(page, '.totals').toBe(rows)
    await shop.visit(page, '/cart')
    await textOf(page, '.totals').toBe(rows)
    expect(await page.getByLabel('Express').isChecked()).toBe(true)
  })
}
