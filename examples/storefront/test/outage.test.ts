import type { Locator, Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  applyCode,
  button,
  cartButton,
  drawer,
  eventually,
  heading,
  holdRequests,
  link,
  logIn,
  MEMBER,
  submitCredentials,
  takeDown,
  visit,
} from './steps'

async function expectStoreDown(within: Page | Locator) {
  await eventually(() => within.getByRole('alert').allTextContents()).toEqual([
    'The store is not responding right now. Please try again in a moment.',
  ])
}

describeInBrowser('with Wix down', () => {
  const openShop = connectToStorefront()

  it('says so on each page that reads, and one Try again brings back all of it', async () => {
    const { page, sandbox } = await openShop()
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    const pages: [string, ...Locator[]][] = [
      ['/', heading(page, 'Canvas Tote'), link(page, 'Kitchen')],
      ['/?category=garden', heading(page, 'Watering Can')],
      ['/products/canvas-tote', heading(page, 'Canvas Tote')],
      ['/account', page.getByText(MEMBER.email), heading(page, 'No orders yet')],
      ['/thank-you?orderId=1', heading(page, 'We cannot show an order here')],
    ]
    for (const [path, ...parts] of pages) {
      takeDown(sandbox)
      await page.goto(path)
      await expectStoreDown(page)
      if (path === '/') {
        await cartButton(page, 0).click()
        await expectStoreDown(drawer(page))
        await button(page, 'Close cart').click()
      }

      sandbox.faults.clear()
      await button(page, 'Try again').click()
      for (const part of [...parts, cartButton(page, 1)]) await part.waitFor()
    }
  })

  it("says so on each of a guest's forms", async () => {
    const { page, sandbox } = await openShop()
    async function press(name: string) {
      takeDown(sandbox)
      await button(page, name).click()
      await expectStoreDown(page)
      sandbox.faults.clear()
    }
    await page.goto('/products/stoneware-mug')
    await button(page, 'Buy now').waitFor()
    await press('Buy now')
    await visit(page, '/products/cast-iron-skillet')
    await page.getByLabel('E-mail me').fill(MEMBER.email)
    await press('Notify me')
    await visit(page, '/forgot-password')
    await heading(page, 'Reset your password').waitFor()
    await page.getByLabel('E-mail').fill(MEMBER.email)
    await press('Send the link')
    await link(page, 'Back to log in').click()
    await press('Use the hosted login page')

    takeDown(sandbox)
    for (const [path, action] of [
      ['/register', 'Create account'],
      ['/login', 'Log in'],
    ] as const) {
      await visit(page, path)
      await button(page, action).waitFor()
      await submitCredentials(page, action)
      await expectStoreDown(page)
    }
  })

  it('says so for a profile, a coupon and checkout, and keeps the cart', async () => {
    const { page, sandbox } = await openShop()
    await page.clock.install()
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    await visit(page, '/account')
    await page.getByText('Your details').click()
    await page.getByLabel('First name').fill('Grace')
    await cartButton(page, 1).waitFor()
    await heading(page, 'No orders yet').waitFor()
    takeDown(sandbox)
    await button(page, 'Save').click()
    await expectStoreDown(page)
    expect(await page.getByLabel('First name').inputValue()).toBe('Grace')

    await cartButton(page, 1).click()
    await button(page, 'Check out').click()
    await expectStoreDown(drawer(page))
    await applyCode(page, 'Coupon', 'SAVE10')
    await drawer(page).getByText('Your changes are not saved yet').waitFor()
    // The cart goes on trying an edit for half a minute.
    await eventually(async () => {
      await page.clock.fastForward(10_000)
      return drawer(page).getByRole('alert').allTextContents()
    }).toEqual(['We could not save your change to your cart.'])
    await heading(drawer(page), 'Stoneware Mug').waitFor()
  })

  it('says so within 15 seconds when Wix hangs', async () => {
    const shop = await openShop()
    const { page } = shop
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    await page.clock.install({ time: Date.now() })
    await page.goto('/account')
    await page.getByText('Your details').click()
    await page.getByLabel('Phone').fill('555 0100')
    await heading(page, 'No orders yet').waitFor()
    await cartButton(page, 1).waitFor()
    await holdRequests(shop)
    await page.clock.pauseAt(Date.now() + 60_000)
    async function expectErrorInTime(act: () => Promise<unknown>, within: Page | Locator = page) {
      await Promise.all([page.waitForRequest(`${shop.sandboxUrl}/**`), act()])
      await page.clock.runFor(14_900)
      // With the clock stopped, only React's own timers of no length are left to run.
      await eventually(async () => {
        await page.clock.runFor(0)
        return within.getByRole('alert').count()
      }).toBe(1)
      await expectStoreDown(within)
    }

    await expectErrorInTime(() => button(page, 'Save').click())
    await expectErrorInTime(() => visit(page, '/products/canvas-tote'))
    await expectErrorInTime(async () => {
      // The drawer asks for the totals, and checkout waits behind that request.
      await cartButton(page, 1).click()
      await button(page, 'Check out').click()
    }, drawer(page))
    await page.evaluate(() => localStorage.clear())
    await expectErrorInTime(() => page.goto('/?category=garden'))
  })

  it('finishes no hosted login, and says why', async () => {
    const { page, sandbox, sandboxUrl } = await openShop()
    await page.goto('/login')
    await button(page, 'Use the hosted login page').click()
    await page.waitForURL(`${sandboxUrl}/**`)
    sandbox.faults.add({ path: '/oauth2/token', status: 503, times: Infinity })
    await submitCredentials(page, 'Log in')
    await heading(page, 'We could not log you in').waitFor()
    await expectStoreDown(page)
  })

  it('downloads the account pages only when asked, and can try that again', async () => {
    const { page } = await openShop()
    let downloads = 0
    await page.route('**/assets/routes-*.js', (route) =>
      ++downloads === 1 ? route.abort() : route.continue(),
    )
    await page.goto('/')
    await heading(page, 'Stoneware Mug').waitFor()
    expect(downloads).toBe(0)
    await link(page, 'Log in').click()
    await heading(page, 'This page did not load').waitFor()
    await button(page, 'Try again').click()
    await heading(page, 'Welcome back').waitFor()
  })
})
