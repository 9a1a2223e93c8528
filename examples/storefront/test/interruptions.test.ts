import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import { addToCart, button, cartButton, cartSettled, checkOut, drawer, eventually } from './steps'

describeInBrowser('interruptions', () => {
  const openShop = connectToStorefront()

  it('buys with the network cut for a second in mid-edit', async () => {
    const { page, sandbox } = await openShop()
    await page.clock.install()
    await addToCart(page, 'stoneware-mug')
    // The first click has reached the platform when the network goes, and the second has not.
    sandbox.faults.add({ path: 'update-line-items', after: true, status: 504 })
    await button(drawer(page), 'Increase quantity').click()
    await eventually(() => sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(2)
    await page.context().setOffline(true)
    await button(drawer(page), 'Increase quantity').click()
    await page.clock.runFor(1000)
    expect(await drawer(page).locator('output').textContent()).toBe('3')
    expect(sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(2)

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

  it('adds after the code that sends edits has failed to download once', async () => {
    const { page, sandbox } = await openShop()
    let downloads = 0
    await page.route(/sender-/, (route) => (downloads++ ? route.continue() : route.abort()))
    await addToCart(page, 'stoneware-mug')
    expect(downloads).toBe(2)
    expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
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
