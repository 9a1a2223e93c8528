import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { visitEveryPage } from './pages'
import { connectToStorefront, DESKTOP, PHONE } from './shop'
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

const sidewaysScroll = (page: Page, textSize = '') =>
  page.evaluate((fontSize) => {
    const { style } = document.documentElement
    style.fontSize = fontSize
    const boxes = [...document.querySelectorAll('html, .drawer-panel')]
    const excess = Math.max(0, ...boxes.map((box) => box.scrollWidth - box.clientWidth))
    style.fontSize = ''
    return excess
  }, textSize)

/** Those under 44 px either way. A line's name is a link in running text, which is exempt. */
const smallControlsInDrawer = (page: Page) =>
  page.locator('dialog[open] :is(button, input, select, summary)').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect()
        return width < 44 || height < 44
      })
      .map((control) => control.outerHTML),
  )

async function saveScreenshot(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return
  await page.evaluate(() => scrollTo(0, 0))
  const path = `${process.env.SCREENSHOTS}/${name}.png`
  await page.screenshot({ path, fullPage: !(await drawer(page).isVisible()) })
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

  it('has no serious finding, sideways scroll or small control', { timeout: 300_000 }, async () => {
    const shop = await openShop({ emailVerification: true })
    const { page } = shop
    await visitEveryPage(shop, async (name) => {
      expect.soft(await findViolations(page), name).toEqual([])
      expect.soft(await sidewaysScroll(page), name).toBe(0)
      await saveScreenshot(page, `desktop-${name}`)

      await page.setViewportSize(PHONE)
      // The other pages differ on a phone only in their width.
      if (name === 'category' || name === 'cart') {
        expect.soft(await findViolations(page), `${name}, phone`).toEqual([])
      }
      expect.soft(await sidewaysScroll(page), `${name}, phone`).toBe(0)
      expect.soft(await sidewaysScroll(page, '200%'), `${name}, large text`).toBe(0)
      expect.soft(await smallControlsInDrawer(page), name).toEqual([])
      await saveScreenshot(page, `phone-${name}`)
      await page.setViewportSize(DESKTOP)
    })
  })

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
    for (let presses = 0; presses < 12; presses++) {
      await keyboard.press('Tab')
      visited.add(await focused(page))
    }
    // Between the last control and the first, focus passes through the browser's own toolbar.
    visited.delete('body')
    expect([...visited].sort()).toEqual([
      'Apply',
      expect.stringMatching(/^Check out/),
      'Choose delivery',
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
