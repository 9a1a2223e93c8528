import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { visitEveryPage } from './pages'
import { connectToStorefront } from './shop'
import {
  button,
  cartButton,
  cartSettled,
  drawer,
  eventually,
  heading,
  link,
  productNames,
} from './steps'

async function findViolations(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'] })`,
  )
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

const focused = (page: Page) =>
  page.evaluate(() => {
    const element = document.activeElement as HTMLElement
    return element.ariaLabel ?? (element === document.body ? 'body' : (element.textContent ?? ''))
  })

async function tabTo(page: Page, name: string) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab')
    if ((await focused(page)).startsWith(name)) return
  }
  throw new Error(`Tab never reaches "${name}"`)
}

describeInBrowser('accessibility', () => {
  const openShop = connectToStorefront()

  it.each(['desktop', 'phone'])(
    'has no serious finding and no sideways scroll on any page: %s',
    { timeout: 300_000 },
    async (device) => {
      const shop = await openShop({ phone: device === 'phone', emailVerification: true })
      const { page } = shop
      await visitEveryPage(shop, async (name) => {
        if (process.env.SCREENSHOTS) {
          const path = `${process.env.SCREENSHOTS}/${device}-${name}.png`
          await page.evaluate(() => scrollTo(0, 0))
          await page.screenshot({ path, fullPage: !(await drawer(page).isVisible()) })
        }
        expect.soft(await findViolations(page), name).toEqual([])
        const overflow = await page.evaluate(() =>
          Math.max(
            ...[...document.querySelectorAll('html, .drawer-panel, .lines')].map(
              (box) => box.scrollWidth - box.clientWidth,
            ),
          ),
        )
        expect.soft(overflow, name).toBeLessThanOrEqual(0)
      })
    },
  )

  it('takes a shopper from the grid through the drawer by keyboard alone', async () => {
    const { page, sandbox } = await openShop()
    const { keyboard } = page
    await page.goto('/?search=mug')
    await heading(page, 'Stoneware Mug').waitFor()
    await tabTo(page, 'Stoneware Mug')
    await keyboard.press('Enter')
    await button(page, 'Add to cart').waitFor()
    await tabTo(page, 'Add to cart')
    await keyboard.press('Enter')
    await cartSettled(page)
    expect(await focused(page)).toMatch(/^(Your cart|Close cart)$/)

    const visited = new Set<string>()
    for (let presses = 0; presses < 20; presses++) {
      await keyboard.press('Tab')
      visited.add(await focused(page))
    }
    // Between the last control and the first, focus passes through the browser's own toolbar.
    visited.delete('body')
    expect([...visited].sort()).toEqual([
      'Apply',
      'Check out',
      'Close cart',
      'Coupon code',
      'Decrease quantity',
      'Increase quantity',
      'Pay with a gift card',
      'Remove Stoneware Mug',
      'Stoneware Mug',
    ])

    await tabTo(page, 'Increase quantity')
    await keyboard.press('Space')
    await keyboard.press('Enter')
    const announced = drawer(page).locator('p[role=status]')
    await eventually(() => announced.textContent()).toBe('Your cart has 3 items, subtotal $54.00.')
    expect(await focused(page)).toBe('Increase quantity')
    expect(sandbox.shop.carts()[0]?.lines[0]?.quantity).toBe(3)

    await keyboard.press('Escape')
    await drawer(page).waitFor({ state: 'hidden' })
    expect(await focused(page)).toBe('Add to cart')

    await cartButton(page, 3).press('Enter')
    await drawer(page).waitFor()
    await tabTo(page, 'Remove Stoneware Mug')
    await keyboard.press('Enter')
    await eventually(() => announced.textContent()).toBe('Your cart is empty.')
    expect(await focused(page)).toBe('Your cart')
    await tabTo(page, 'Keep shopping')
    await keyboard.press('Enter')
    await eventually(() => focused(page)).toBe('Cart, 0 items')
  })

  it('goes on from the first product of a new page', async () => {
    const { page } = await openShop()
    await page.goto('/?sort=name-asc')
    await link(page, 'Page 2').press('Enter')
    await heading(page, 'Watering Can').waitFor()
    await page.keyboard.press('Tab')
    expect(await focused(page)).toContain((await productNames(page))[0])
  })
})
