import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import {
  addToCart,
  button,
  expireSession,
  LOGIN_PROMPT,
  link,
  NO_ORDER,
  NOTICE,
  openAccount,
  openCartWith,
  textOf,
} from '../steps'

const DOWN = 'The store is not responding right now. Please try again in a moment.'
const NOT_LOADED =
  'This page could not be loaded The store may be busy. Please try again in a moment. Try again'

export function outageTests(shop: Shop) {
  it('answers 500 for what it has not cached, and keeps the member logged in', async () => {
    const member = shop.newMember()
    const page = await openAccount(shop, member)
    await shop.html('/products/stoneware-mug')
    const restore = shop.fail()
    expect(await shop.html('/products/stoneware-mug')).toContain('<h1>Stoneware Mug</h1>')
    for (const path of ['/?search=lamp', '/products/oak-wall-clock', '/account']) {
      expect((await page.goto(shop.url + path)).status()).toBe(500)
      await textOf(page).toBe(NOT_LOADED)
    }
    restore()
    await button(page, 'Try again').click()
    await textOf(page).toContain(member.email)
  })

  it("leaves the error page by the header's link and by Back, on the same path", async () => {
    const page = await shop.open('/')
    for (const leave of [() => link(page, 'Handcart Goods').click(), () => page.goBack()]) {
      const restore = shop.fail()
      await page.getByLabel('Search').fill('socks')
      await button(page, 'Show').click()
      await textOf(page).toBe(NOT_LOADED)
      restore()
      await shop.hydrated(page, leave)
      await textOf(page, 'main [role=status]').toBe('24 products')
    }
  })

  it('shows the error page within 15 seconds when the store hangs', async () => {
    const page = await openAccount(shop, shop.newMember())
    await page.goto('about:blank')
    await expireSession(shop, page)
    const requestHangs = shop.hang()
    // The longest case: the proxy tries to renew the session, and then the page does.
    const loaded = page.goto(`${shop.url}/account`)
    for (const ms of [2000, 13_000]) {
      await requestHangs()
      await shop.skip(ms)
    }
    expect((await loaded).status()).toBe(500)
    await textOf(page).toBe(NOT_LOADED)
  })

  it('says within 15 seconds that the cart cannot be read when the store hangs', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    await page.goto('about:blank')
    await page.clock.install()
    const requestHangs = shop.hang()
    const loaded = page.goto(`${shop.url}/cart`)
    await requestHangs()
    await shop.skip(2000)
    await loaded
    await requestHangs()
    await page.clock.runFor(13_000)
    await page.getByText(DOWN).waitFor({ timeout: 2000 })
  })

  it('clears the page when a logout meets a 503', async () => {
    const page = await openAccount(shop, shop.newMember())
    shop.fail()
    await button(page, 'Log out').click()
    await textOf(page).toBe(LOGIN_PROMPT)
    await button(page, 'Log in').waitFor()
  })

  it('does not call a cart empty that it cannot read', async () => {
    const page = await openCartWith(shop, 'stoneware-mug')
    const restore = shop.fail()
    await button(page, 'Check out').click()
    await textOf(page, NOTICE).toBe(DOWN)
    await shop.visit(page, '/cart')
    await textOf(page).toBe(`Your cart ${DOWN} Try again`)
    restore()
    await button(page, 'Try again').click()
    await link(page, 'Stoneware Mug').waitFor()
  })

  it('says why a product cannot be bought, or a login started', async () => {
    const page = await shop.open('/products/stoneware-mug')
    await addToCart(page)
    // Longer than the cart goes on trying, so that it gives up at once.
    shop.fail({ retryAfterSeconds: 60 })
    await button(page, 'Buy now').click()
    await textOf(page, 'main [role=alert]').toBe(DOWN)
    await button(page, 'Log in').click()
    await textOf(page, 'header [role=alert]').toBe(DOWN)

    await button(page, 'Add to cart').click()
    await textOf(page, NOTICE).toMatch(/^The item may have been added/)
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
