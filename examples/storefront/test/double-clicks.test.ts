import type { Locator } from 'playwright-core'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  button,
  cartSettled,
  drawer,
  eventually,
  heading,
  holdRequests,
  MEMBER,
  NEWCOMER,
  submitCredentials,
  visit,
} from './steps'

/** Clicks twice at one spot, and gives the page time to change in between, as a hand does. */
async function doubleClick(target: Locator, between: () => Promise<unknown>) {
  const { mouse } = target.page()
  await target.click()
  await between()
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}

describeInBrowser('a double click', () => {
  const openShop = connectToStorefront()

  it('adds once and leaves the drawer open, but counts twice on a stepper', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/products/stoneware-mug')
    await doubleClick(button(page, 'Add to cart'), () => drawer(page).waitFor())
    await cartSettled(page)
    expect(sandbox.shop.carts()[0]?.lines).toMatchObject([{ quantity: 1 }])
    await button(drawer(page), 'Increase quantity').dblclick()
    await eventually(() => sandbox.shop.carts()[0]?.lines).toMatchObject([{ quantity: 3 }])
  })

  it('removes one line, and applies a coupon that stays', async () => {
    const { page } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await addToCart(page, 'canvas-tote')
    const remove = button(page, 'Remove Stoneware Mug')
    await doubleClick(remove, () => remove.waitFor({ state: 'detached' }))
    expect(await button(page, 'Remove Canvas Tote').count()).toBe(1)

    await page.getByLabel('Coupon code').fill('SAVE10')
    await doubleClick(button(page, 'Apply'), () => button(page, 'Remove coupon').waitFor())
    await cartSettled(page)
    expect(await drawer(page).locator('.total dd').textContent()).toBe('$21.60')
  })

  it('stays on the registration form when its error goes away', async () => {
    const shop = await openShop({ emailVerification: true })
    const { page, sandbox } = shop
    await page.goto('/register')
    await submitCredentials(page, 'Create account', MEMBER)
    const alert = page.getByRole('alert')
    await alert.waitFor()
    await page.getByLabel('E-mail').fill(NEWCOMER.email)
    const release = await holdRequests(shop)
    await doubleClick(button(page, 'Create account'), () => alert.waitFor({ state: 'detached' }))
    release()
    await heading(page, 'Check your e-mail').waitFor()
    expect(sandbox.mailbox).toHaveLength(1)
    expect(sandbox.requests.filter(({ path }) => path.includes('redirect-session'))).toEqual([])
  })

  it('sends one reset link, and makes one checkout for Buy now', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/forgot-password')
    await page.getByLabel('E-mail').fill(MEMBER.email)
    const sent = page.getByText('a link is on its way')
    await doubleClick(button(page, 'Send the link'), () => sent.waitFor())
    await button(page, 'Send the link').waitFor()
    expect(sandbox.mailbox).toHaveLength(1)

    await visit(page, '/products/stoneware-mug')
    await button(page, 'Buy now').dblclick()
    await button(page, 'Place order').waitFor()
    expect(sandbox.shop.carts()).toHaveLength(1)
  })
})
