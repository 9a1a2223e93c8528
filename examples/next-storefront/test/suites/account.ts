import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import {
  addToCart,
  button,
  expectToFitPhone,
  heading,
  link,
  logIn,
  logOut,
  order,
  placeOrders,
  textOf,
} from '../steps'
import { NO_ORDER } from './thank-you'

const PROMPT = 'Your account Log in to see your orders.'

export function accountTests(shop: Shop) {
  async function openAccount(member) {
    const page = await shop.open('/account')
    await textOf(page).toBe(PROMPT)
    await logIn(shop, page, member, link(page, 'Log in'))
    await textOf(page).toContain(`Logged in as ${member.email}`)
    return page
  }

  it('leaves nothing of a member in other tabs, on Back, or for the next member', async () => {
    const account = await openAccount(shop.newMember())
    const thanks = await shop.open('/products/stoneware-mug', account)
    await order(shop, thanks, 'Buy now')
    await heading(thanks, 'Thank you for your order').waitFor()
    const cart = await shop.open('/products/stoneware-mug', account)
    await addToCart(cart)
    await link(cart, 'Account').click()
    await textOf(cart).toContain('1 × Stoneware Mug')
    await link(cart, 'Cart 1').click()
    await link(cart, 'Stoneware Mug').waitFor()

    const other = await shop.open('/cart', account)
    await logOut(shop, other)
    await textOf(account).toBe(PROMPT)
    await textOf(thanks).toContain(NO_ORDER)
    await textOf(cart).toContain('Your cart is empty')
    await cart.goBack()
    await textOf(cart).toBe(PROMPT)

    const next = shop.newMember()
    await logIn(shop, other, next)
    // A headless browser sends no focus event when the shopper comes back to a tab.
    for (const tab of [account, thanks]) await tab.evaluate(() => dispatchEvent(new Event('focus')))
    await textOf(account).toBe(`Your account Logged in as ${next.email} No orders yet.`)
    await button(thanks, 'Log out').waitFor()
    await textOf(thanks).toContain(NO_ORDER)
  })

  it('leaves nothing of a member on Back after a logout in the same tab', async () => {
    const page = await openAccount(shop.newMember())
    await logOut(shop, page)
    await page.goBack()
    await textOf(page).toBe(PROMPT)
  })

  it('clears the page when a logout meets a 503', async () => {
    const page = await openAccount(shop.newMember())
    shop.fail()
    await button(page, 'Log out').click()
    await textOf(page).toBe(PROMPT)
    await button(page, 'Log in').waitFor()
  })

  it('says that a login was cancelled, until one succeeds', async () => {
    const member = shop.newMember()
    const page = await shop.open('/')
    await button(page, 'Log in').click()
    await shop.hydrated(page, () => page.getByText('Cancel').click())
    await textOf(page, 'main [role=alert]').toBe('The login was cancelled.')
    const cancelled = page.url().replace(shop.url, '')

    await logIn(shop, page, member)
    expect(page.url()).toBe(`${shop.url}/account`)
    await textOf(page).toBe(`Your account Logged in as ${member.email} No orders yet.`)
    expect(await shop.html(cancelled, page)).not.toContain('was cancelled')
  })

  it('reaches all of 105 orders, and fits a long address on a phone', async () => {
    const member = shop.newMember('a'.repeat(55))
    await placeOrders(shop, member, 105)
    const page = await openAccount(member)
    await expectToFitPhone(page)

    const titles = page.locator('.rows h2')
    const seen = await titles.allInnerTexts()
    while (await link(page, 'Older orders').count()) {
      await link(page, 'Older orders').click()
      await heading(page, seen.at(-1)).waitFor({ state: 'detached' })
      seen.push(...(await titles.allInnerTexts()))
    }
    const placed = shop.sandbox.shop.orders().slice(-105).reverse()
    expect(seen).toEqual(placed.map(({ number }) => `Order ${number}`))
  })

  it('offers a login when the tokens are revoked', async () => {
    const member = shop.newMember()
    const page = await openAccount(member)
    await page.goto('about:blank')
    shop.sandbox.members.revokeTokens(member.email)
    expect(await shop.html('/cart', page)).toContain('Your cart is empty')
    expect(await shop.html('/account', page)).toContain('to see your orders')

    await shop.visit(page, '/account')
    await button(page, 'Log in').waitFor()
    await textOf(page).toBe(PROMPT)
    await logIn(shop, page, member, link(page, 'Log in'))
    await textOf(page).toContain(member.email)
  })

  it('renews an expired session once, in the proxy', async () => {
    const member = shop.newMember()
    const page = await openAccount(member)
    await page.goto('about:blank')
    const cookies = await page.context().cookies()
    const session = cookies.find(({ name }) => name === `handcart.${shop.sandbox.clientId}`)
    const value = session.value.replace(/(expiresAt%22%3A)\d+/, (_, field) => `${field}1`)
    await page.context().addCookies([{ ...session, value }])

    shop.sandbox.clearRequests()
    const response = await page.request.get(`${shop.url}/account`)
    expect(await response.text()).toContain(member.email)
    expect(response.headers()['set-cookie']).toContain('HttpOnly')
    expect(response.headers()['cache-control']).toContain('no-store')
    await shop.html('/account', page)
    expect(shop.requestsTo(/oauth2\/token/)).toHaveLength(1)
  })
}
