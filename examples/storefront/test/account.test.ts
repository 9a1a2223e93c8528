import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  button,
  cartButton,
  checkOut,
  drawer,
  eventually,
  heading,
  link,
  logIn,
  MEMBER,
  NEWCOMER,
  submitCredentials,
  takeDown,
} from './steps'

describeInBrowser('accounts', () => {
  const openShop = connectToStorefront()

  it('edits the profile', async () => {
    const { page } = await openShop()
    await logIn(page)
    await page.getByText('Your details').click()
    await page.getByLabel('First name').fill('Grace')
    await page.getByLabel('Phone').fill('+1 555 0100')
    await button(page, 'Save').click()
    await page.getByText('Your details are saved.').waitFor()
    await page.reload()
    await heading(page, 'Hello, Grace').waitFor()
    expect(await page.getByLabel('Phone').inputValue()).toBe('+1 555 0100')
  })

  it('lists an order, and after logout shows the next member none of it', async () => {
    const { page, sandbox } = await openShop()
    sandbox.members.add(NEWCOMER)
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    await checkOut(page)
    await addToCart(page, 'canvas-tote')
    await page.goto('/account')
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

  it('logs out while the platform cannot be reached', async () => {
    const { page, sandbox } = await openShop()
    await logIn(page)
    takeDown(sandbox)
    await button(page, 'Log out').click()
    await heading(page, 'Welcome back').waitFor()
    await page.goto('/account')
    await heading(page, 'Welcome back').waitFor()
  })

  it.each([false, true])(
    "adds a guest's cart to the member's, once (platform merges: %s)",
    async (mergeCartsAtLogin) => {
      const { page } = await openShop({ mergeCartsAtLogin })
      await logIn(page)
      await addToCart(page, 'canvas-tote')
      await page.goto('/account')
      await button(page, 'Log out').click()
      await page.waitForURL('/')
      await addToCart(page, 'stoneware-mug', 2)

      await logIn(page)
      await cartButton(page, 3).click()
      const quantityOf = (name: string) =>
        drawer(page)
          .getByRole('group', { name: `Quantity of ${name}` })
          .textContent()
      expect([await quantityOf('Stoneware Mug'), await quantityOf('Canvas Tote')]).toEqual([
        '2',
        '1',
      ])
    },
  )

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
