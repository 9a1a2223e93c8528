import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import {
  addToCart,
  button,
  expectToFitPhone,
  expireSession,
  heading,
  LOGIN_PROMPT,
  link,
  logIn,
  logOut,
  NO_ORDER,
  openAccount,
  order,
  shopAs,
  textOf,
} from '../steps'

export function accountTests(shop: Shop) {
  it('leaves nothing of a member in other tabs, on Back, or for the next member', async () => {
    const account = await openAccount(shop, shop.newMember())
    const thanks = await shop.open('/products/stoneware-mug', account.context())
    await order(shop, thanks, 'Buy now')
    await heading(thanks, 'Thank you for your order').waitFor()
    const cart = await shop.open('/products/stoneware-mug', account.context())
    await addToCart(cart)
    await link(cart, 'Account').click()
    await textOf(cart).toContain('1 × Stoneware Mug')
    await link(cart, 'Cart 1').click()
    await link(cart, 'Stoneware Mug').waitFor()

    const other = await shop.open('/cart', account.context())
    await logOut(shop, other)
    await textOf(account).toBe(LOGIN_PROMPT)
    await textOf(thanks).toContain(NO_ORDER)
    await textOf(cart).toContain('Your cart is empty')
    await cart.goBack()
    await textOf(cart).toBe(LOGIN_PROMPT)

    const next = shop.newMember()
    await logIn(shop, other, next)
    // A headless browser sends no focus event when the shopper comes back to a tab.
    for (const tab of [account, thanks]) await tab.evaluate(() => dispatchEvent(new Event('focus')))
    await textOf(account).toBe(`Your account Logged in as ${next.email} No orders yet.`)
    await button(thanks, 'Log out').waitFor()
    await textOf(thanks).toContain(NO_ORDER)
  })

  it('leaves nothing of a member on Back after a logout in the same tab', async () => {
    const page = await openAccount(shop, shop.newMember())
    await logOut(shop, page)
    await page.goBack()
    await textOf(page).toBe(LOGIN_PROMPT)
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

  it('shows an order from another tab on Back', async () => {
    const account = await openAccount(shop, shop.newMember())
    await textOf(account).toContain('No orders yet.')
    await link(account, 'Cart').click()
    await heading(account, 'Your cart').waitFor()
    await order(shop, await shop.open('/products/stoneware-mug', account.context()), 'Buy now')
    await account.goBack()
    await textOf(account).toContain('1 × Stoneware Mug')
  })

  it('reaches older orders, and starts the next member on their first page', async () => {
    const [member, next] = [shop.newMember('a'.repeat(55)), shop.newMember()]
    const { number: theirs } = await (await shopAs(shop, next))('stoneware-mug')
    const buy = await shopAs(shop, member)
    const titles = []
    while (titles.length < 21) titles.unshift(`Order ${(await buy('stoneware-mug')).number}`)

    const page = await openAccount(shop, member)
    await shop.visit(page, '/account?cursor=abc')
    const shown = () => page.locator('.receipt h2').allInnerTexts()
    expect(await shown()).toEqual(titles.slice(0, 20))
    await button(page, 'Older orders').click()
    await button(page, 'Older orders').waitFor({ state: 'detached' })
    expect(await shown()).toEqual(titles)
    await expectToFitPhone(page)

    const other = await shop.open('/cart', page.context())
    await logOut(shop, other)
    await logIn(shop, other, next)
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect.poll(shown, { timeout: 20_000 }).toEqual([`Order ${theirs}`])
  })

  it('offers a login when the tokens are revoked', async () => {
    const member = shop.newMember()
    const page = await openAccount(shop, member)
    await page.goto('about:blank')
    shop.sandbox.members.revokeTokens(member.email)
    expect(await shop.html('/cart', page)).toContain('Your cart is empty')
    expect(await shop.html('/account', page)).toContain('to see your orders')

    await shop.visit(page, '/account')
    await button(page, 'Log in').waitFor()
    await textOf(page).toBe(LOGIN_PROMPT)
    await logIn(shop, page, member, link(page, 'Log in'))
    await textOf(page).toContain(member.email)
  })

  it('renews an expired session once, in the proxy', async () => {
    const member = shop.newMember()
    const page = await openAccount(shop, member)
    await page.goto('about:blank')
    await expireSession(shop, page)

    shop.sandbox.clearRequests()
    const response = await page.request.get(`${shop.url}/account`)
    expect(await response.text()).toContain(member.email)
    expect(response.headers()['set-cookie']).toContain('HttpOnly')
    expect(response.headers()['cache-control']).toContain('no-store')
    await shop.html('/account', page)
    expect(shop.requestsTo(/oauth2\/token/)).toHaveLength(1)
  })
}
