import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { addToCart, button, link, logIn, openCartWith, textOf } from '../steps'
import { NO_ORDER } from './thank-you'

const DOWN = 'The store is not responding right now. Please try again in a moment.'
const NOT_LOADED =
  'This page could not be loaded The store may be busy. Please try again in a moment. Try again'

export function outageTests(shop: Shop) {
  it('answers 500 where the server reads, and keeps the member logged in', async () => {
    const member = shop.newMember()
    const page = await shop.open('/')
    await logIn(shop, page, member)
    const restore = shop.fail()
    expect((await page.request.get(`${shop.url}/sitemap.xml`)).status()).toBe(500)
    for (const path of ['/', '/products/stoneware-mug', '/account']) {
      expect((await page.goto(shop.url + path)).status()).toBe(500)
      await textOf(page).toBe(NOT_LOADED)
    }
    restore()
    await button(page, 'Try again').click()
    await textOf(page).toContain(member.email)
  })

  it('does not call a cart empty that it cannot read', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    const restore = shop.fail()
    await button(page, 'Check out').click()
    await textOf(page, 'main [role=alert]').toBe(DOWN)
    await shop.visit(page, '/cart')
    await textOf(page).toBe(`Your cart ${DOWN} Try again`)
    restore()
    await button(page, 'Try again').click()
    await link(page, 'Stoneware Mug').waitFor()
  })

  it('says why a product cannot be bought, or a login started', async () => {
    const page = await shop.open('/products/stoneware-mug')
    await addToCart(page)
    await page.clock.install()
    shop.fail()
    await button(page, 'Buy now').click()
    await textOf(page, 'main [role=alert]').toBe(DOWN)
    await button(page, 'Log in').click()
    await textOf(page, 'header [role=alert]').toBe(DOWN)

    await button(page, 'Add to cart').click()
    await textOf(page, '[role=status]').toBe('Adding…')
    // The cart goes on trying for half a minute.
    await page.clock.fastForward(30_000)
    await textOf(page, 'main [role=alert]').toMatch(/^The item may have been added/)
  })

  it('says why the login link and the thank-you page fall short', async () => {
    const page = await shop.open('/account')
    shop.fail()
    await shop.hydrated(page, () => link(page, 'Log in').click())
    await textOf(page, 'main [role=alert]').toBe(DOWN)
    await shop.visit(page, `/thank-you?orderId=${crypto.randomUUID()}`)
    await textOf(page).toBe(`${NO_ORDER} ${DOWN} Back to the shop`)
  })
}
