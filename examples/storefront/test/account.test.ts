import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  alertText,
  applyCode,
  button,
  cartButton,
  drawer,
  eventually,
  heading,
  link,
  logIn,
  MEMBER,
  NEWCOMER,
  payElsewhere,
  submitCredentials,
  takeDown,
  visit,
} from './steps'

describeInBrowser('accounts', () => {
  const openShop = connectToStorefront()

  it('saves only the edited fields, and follows a change from another tab', async () => {
    const { page, sandbox } = await openShop()
    await logIn(page)
    const other = await page.context().newPage()
    await other.goto('/account')
    for (const tab of [page, other]) await tab.getByText('Your details').click()
    await other.getByLabel('Phone').fill('+1 555 0100')
    await page.getByLabel('First name').fill('Grace')
    for (const tab of [page, other]) {
      await button(tab, 'Save').click()
      await tab.getByText('Your details are saved.').waitFor()
    }
    const saves = sandbox.requests.filter(({ method }) => method === 'PATCH')
    expect(saves.map(({ body }) => JSON.stringify(body).match(/"contact":{.*?}/)?.[0])).toEqual([
      '"contact":{"firstName":"Grace"}',
      '"contact":{"phones":["+1 555 0100"]}',
    ])
    expect(await other.getByLabel('First name').inputValue()).toBe('Grace')

    await page.getByLabel('Last name').fill('Hopper')
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')))
    await eventually(() => page.getByLabel('Phone').inputValue()).toBe('+1 555 0100')
    expect(await page.getByLabel('Last name').inputValue()).toBe('Hopper')
  })

  it('lists an order, and after logout shows the next member none of it', async () => {
    const shop = await openShop()
    const { page, sandbox } = shop
    sandbox.members.add(NEWCOMER)
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    await payElsewhere(shop)
    await addToCart(page, 'canvas-tote')
    await visit(page, '/account')
    await heading(page, `Order ${sandbox.shop.orders()[0]?.number}`).waitFor()

    await button(page, 'Log out').click()
    await page.waitForURL('/')
    await cartButton(page, 0).waitFor()
    await link(page, 'Log in').click()
    // The hosted session has ended too, so its page asks for a password again.
    await button(page, 'Use the hosted login page').click()
    await page.waitForURL(/127\.0\.0\.1/)
    await submitCredentials(page, 'Log in', NEWCOMER)
    await heading(page, 'No orders yet').waitFor()
    await cartButton(page, 0).waitFor()
  })

  it('logs out while Wix cannot be reached', async () => {
    const { page, sandbox } = await openShop()
    await logIn(page)
    takeDown(sandbox)
    await button(page, 'Log out').click()
    await heading(page, 'Welcome back').waitFor()
    await page.goto('/account')
    await heading(page, 'Welcome back').waitFor()
  })

  it("adds a guest's cart to the member's, and says that a gift card stayed behind", async () => {
    const { page } = await openShop()
    await logIn(page)
    await addToCart(page, 'canvas-tote')
    await visit(page, '/account')
    await button(page, 'Log out').click()
    await page.waitForURL('/')
    await addToCart(page, 'stoneware-mug', 2)
    await page.getByText('Pay with a gift card').click()
    await applyCode(page, 'Gift card', 'GIFT-0001')
    await page.getByText('Left to pay').waitFor()

    await logIn(page)
    expect(await alertText(page)).toMatch(/^Please enter your gift card .*0001 again\.$/)
    await cartButton(page, 3).waitFor()
    await button(page, 'View cart').click()
    const quantityOf = (name: string) =>
      drawer(page)
        .getByRole('group', { name: `Quantity of ${name}` })
        .textContent()
    expect([await quantityOf('Stoneware Mug'), await quantityOf('Canvas Tote')]).toEqual(['2', '1'])
  })

  it('keeps two tabs on one identity and one cart, through login and logout', async () => {
    const { page, sandbox } = await openShop()
    const other = await page.context().newPage()
    await Promise.all([addToCart(page, 'stoneware-mug'), addToCart(other, 'canvas-tote')])
    expect(sandbox.shop.carts().map(({ lines }) => lines.length)).toEqual([2])
    await button(other, 'Close cart').click()

    await logIn(page)
    await link(other, 'Account').click()
    await other.getByText(MEMBER.email).waitFor()
    await Promise.all([cartButton(page, 2).waitFor(), cartButton(other, 2).waitFor()])

    await button(page, 'Log out').click()
    await page.waitForURL('/')
    await heading(other, 'Welcome back').waitFor()
    await cartButton(other, 0).waitFor()
    await eventually(() =>
      sandbox.shop
        .carts()
        .at(-1)
        ?.lines.map(({ quantity }) => quantity),
    ).toEqual([1, 1])
  })
})
