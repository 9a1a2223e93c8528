import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import { addToCart, button, cartButton, cartSettled, checkOut, drawer, eventually } from './steps'

describeInBrowser('interruptions', () => {
  const openShop = connectToStorefront()

  it('marks an edit as unsaved while the network is cut, and then buys it', async () => {
    const { page, sandbox } = await openShop()
    await page.clock.install()
    await addToCart(page, 'stoneware-mug')
    // The first click has reached Wix when the network goes, and the second has not.
    sandbox.faults.add({ path: 'update-line-items', after: true, status: 504 })
    await button(drawer(page), 'Increase quantity').click()
    await eventually(() => sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(2)
    await page.context().setOffline(true)
    await button(drawer(page), 'Increase quantity').click()
    await page.clock.runFor(1000)
    expect(await drawer(page).locator('output').textContent()).toBe('3')
    expect(sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(2)

    await drawer(page).getByText('Not saved yet', { exact: true }).waitFor()
    expect(await drawer(page).locator('.line-total, .totals, .checkout-amount').count()).toBe(0)
    await button(page, 'Close cart').click()
    await page.getByText('Your cart has unsaved changes.').waitFor()
    await button(page, 'View cart').click()

    await page.context().setOffline(false)
    await cartSettled(page)
    expect(await drawer(page).getByRole('alert').count()).toBe(0)
    await checkOut(page)
    expect(sandbox.shop.orders()).toMatchObject([{ lineItems: [{ quantity: 3 }] }])
  })

  it('loses none of five quick clicks to a reload', async () => {
    const { page, sandbox } = await openShop()
    await addToCart(page, 'stoneware-mug')
    sandbox.configure({ latency: 300 })
    await button(drawer(page), 'Increase quantity').evaluate(async (plus: HTMLElement) => {
      for (let clicks = 0; clicks < 5; clicks++) {
        plus.click()
        await new Promise((resolve) => setTimeout(resolve, 20))
      }
      location.reload()
    })
    await eventually(() => sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(6)
  })

  it('has an add made offline in the cart after a reload and a minute without a network', async () => {
    const { page, sandbox, sandboxUrl } = await openShop()
    const context = page.context()
    await page.clock.install()
    await page.goto('/products/stoneware-mug')
    await button(page, 'Add to cart').waitFor()
    await context.setOffline(true)
    await button(page, 'Add to cart').click()
    await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('Stoneware')
    // The shop's own files load again, as from a service worker, while Wix stays out of reach.
    await context.route(`${sandboxUrl}/**`, (route) => route.abort('internetdisconnected'))
    await context.setOffline(false)
    await page.goto('/')
    await page.reload()
    await cartButton(page, 1).waitFor()
    for (let second = 0; second < 60; second += 2) await page.clock.runFor(2000)
    await cartButton(page, 1).waitFor()
    expect(sandbox.shop.carts()).toEqual([])

    await context.unrouteAll()
    await page.clock.runFor(15_000)
    await cartButton(page, 1).click()
    await cartSettled(page)
    expect(await drawer(page).getByRole('alert').count()).toBe(0)
    expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
  })

  it('sends the edits that two windows have made offline once each', async () => {
    const { page, sandbox } = await openShop()
    await addToCart(page, 'stoneware-mug')
    const windows = [page, await page.context().newPage()]
    for (const window of windows) {
      await window.goto('/products/canvas-tote')
      await cartButton(window, 1).waitFor()
      await button(window, 'Add to cart').waitFor()
    }
    await page.context().setOffline(true)
    for (const window of windows) await button(window, 'Add to cart').click()
    await page.context().setOffline(false)
    for (const window of windows)
      await eventually(() => drawer(window).locator('output').allTextContents()).toEqual(['1', '2'])
    for (const window of windows) await cartSettled(window)
    expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }, { quantity: 2 }] }])
  })

  it('shows in one window what another has changed', async () => {
    const { page, sandbox } = await openShop()
    await addToCart(page, 'stoneware-mug')
    const second = await page.context().newPage()
    await second.goto('/')
    await cartButton(second, 1).click()
    await button(drawer(second), 'Increase quantity').click()
    await eventually(() => drawer(page).locator('output').textContent()).toBe('2')
    await button(drawer(page), 'Increase quantity').click()
    await eventually(() => sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(3)
  })
})
