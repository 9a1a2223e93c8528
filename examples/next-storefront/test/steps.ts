import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'
import type { Shop } from './shop'

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true })
export const link = (within: Page | Locator, name: string) =>
  within.getByRole('link', { name, exact: true })
export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true })

/** The text of an element as it reads, for as long as it takes to match. */
export const textOf = (page: Page, selector = 'main') =>
  expect.poll(async () => (await page.locator(selector).innerText()).replace(/\s+/g, ' '), {
    timeout: 20_000,
  })

export async function expectToFitPhone(page: Page) {
  await page.setViewportSize({ width: 320, height: 640 })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
}

export async function addToCart(page: Page) {
  await button(page, 'Add to cart').click()
  await page.getByText('Added to your cart.').waitFor()
}

/** Opens the cart of a new guest, who has added each of these in turn. */
export async function openCartWith(shop: Shop, ...slugs: string[]) {
  const page = await shop.open(`/products/${slugs[0]}`)
  for (const slug of slugs) {
    if (!page.url().endsWith(slug)) await shop.visit(page, `/products/${slug}`)
    await addToCart(page)
  }
  await link(page, `Cart ${slugs.length}`).click()
  await page.getByText('Estimated total').waitFor()
  return page
}

export async function logIn(shop: Shop, page: Page, member, start = button(page, 'Log in')) {
  await start.click()
  await page.getByLabel(/mail/i).fill(member.email)
  await page.getByLabel('Password').fill(member.password)
  await shop.hydrated(page, () => button(page, 'Log in').click())
  await button(page, 'Log out').waitFor()
}

export async function logOut(shop: Shop, page: Page) {
  await button(page, 'Log out').click()
  await page.waitForURL(`${shop.url}/`)
  await button(page, 'Log in').waitFor()
}

/** Presses a button that leads to the hosted checkout, orders there, and comes back. */
export async function order(shop: Shop, page: Page, start: string, details = {}) {
  await button(page, start).click()
  await button(page, 'Place order').waitFor()
  const { redirectUrl } = await shop.sandbox.shop.completeCheckout(page.url(), details)
  await shop.hydrated(page, () => page.goto(redirectUrl))
  return redirectUrl.replace(shop.url, '')
}

/** Gives a member past orders of one mug each, without a browser. */
export async function placeOrders({ sandbox, productId }: Shop, member, count: number) {
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, modules: { signIn } })
  const { url } = await client.signIn.startLogin({ redirectUri: 'https://shop.example/callback' })
  await client.signIn.finishLogin(await sandbox.members.completeLogin(url, member))
  for (let placed = 0; placed < count; placed++) {
    await createCartStore(client).add({ productId: productId('stoneware-mug') })
    await sandbox.shop.payCart(sandbox.shop.carts().at(-1).id)
  }
}
