import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { applyCode, button, link, logIn, NOTICE, openCartWith, textOf } from '../steps'

export function noticeTests(shop: Shop) {
  it('tells of a refusal on the page that the shopper has moved on to', async () => {
    const tote = shop.productId('canvas-tote')
    shop.sandbox.catalog.setStock(tote, 5)
    const page = await openCartWith(shop, 'canvas-tote')
    shop.sandbox.catalog.setStock(tote, 1)
    await page.route(/\/ecom\//, async (route) => {
      await page.waitForURL(`${shop.url}/`)
      await route.continue()
    })
    await button(page, 'More').click()
    await link(page, 'Handcart Goods').click()
    await textOf(page, NOTICE).toMatch(/^Only 1 of Canvas Tote is in stock/)
    await button(page, 'Dismiss').click()
    await page.locator(NOTICE).waitFor({ state: 'detached' })
  })

  it('tells of a gift card that a login left behind', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    await applyCode(page, 'Gift card', 'GIFT-0001')
    await textOf(page, '.totals').toContain('Gift card')
    await link(page, 'Stoneware Mug').click()
    await button(page, 'Add to cart').waitFor()
    await logIn(shop, page, shop.newMember())
    await textOf(page, NOTICE).toMatch(/^Please enter your gift card \S+0001 again.$/)
    await link(page, 'Cart 1').waitFor()
  })

  it('marks what is edited offline as unsaved, with no total, until it arrives', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    shop.expectFailures()
    await page.context().setOffline(true)
    await button(page, 'More').click()
    await textOf(page, '.notices').toBe('Your cart has changes that are not saved yet.')
    await textOf(page, '.rows').toContain('Stoneware Mug Not saved yet − 2 +')
    expect(await page.locator('.totals').count()).toBe(0)
    expect(await button(page, 'Check out').isDisabled()).toBe(true)

    await page.context().setOffline(false)
    await textOf(page, '.totals').toContain('Total $36.00')
    await textOf(page, '.notices').toBe('')
  })

  it('says why a code is refused, and leaves it to be corrected', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    await applyCode(page, 'Coupon', 'OVER100')
    await textOf(page, NOTICE).toMatch(/coupon/)
    expect(await page.getByLabel('Coupon code').inputValue()).toBe('OVER100')
    await applyCode(page, 'Coupon', 'FIVEOFF')
    await textOf(page, '.totals').toBe('Subtotal $18.00 FIVEOFF −$5.00 Total $13.00')
    await textOf(page, '.notices').toBe('')
    await button(page, 'Remove Coupon').click()
    await textOf(page, '.totals').toBe('Subtotal $18.00 Total $18.00')
  })
}
