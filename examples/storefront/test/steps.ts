import type { Sandbox } from '@handcart/sandbox'
import type { Locator, Page } from 'playwright-core'
import { expect, inject } from 'vitest'
import type { Shop } from './shop'

export const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }
export const NEWCOMER = { email: 'ada@example.com', password: 'a-long-password' }

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })
export const link = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('link', { name, exact: true })
export const heading = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('heading', { name, exact: true })
export const drawer = (page: Page) => page.getByRole('dialog', { name: 'Your cart' })
export const cartButton = (page: Page, items: number) =>
  button(page, `Cart, ${items} item${items === 1 ? '' : 's'}`)

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 })

export const productNames = (page: Page) =>
  page.getByRole('list', { name: 'Products' }).getByRole('heading').allTextContents()

export const alertText = (within: Page | Locator) => within.getByRole('alert').textContent()

/** The rows of a list of totals, by their labels. */
export const totals = async (within: Page | Locator) =>
  Object.fromEntries(
    await within
      .locator('.totals > div, .totals tr')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((it) => it.textContent))),
  )

/** Fails every call with words that are meant for developers, and lets clients retry at once. */
export function takeDown(sandbox: Sandbox) {
  const body = { message: 'upstream pool exhausted', details: {} }
  sandbox.faults.add({ status: 503, body, headers: { 'Retry-After': '0' }, times: Infinity })
}

/** Keeps each call to Wix waiting, until the function that it gives is called. */
export async function holdRequests({ page, sandboxUrl }: Shop) {
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route(`${sandboxUrl}/**`, async (route) => {
    await released
    // The page may have given the request up.
    await route.continue().catch(() => {})
  })
  return release
}

export function setStock(sandbox: Sandbox, slug: string, quantity: number) {
  const product = sandbox.catalog.products().find((each) => each.slug === slug)
  sandbox.catalog.setStock(product?.id ?? '', quantity)
}

export async function applyCode(page: Page, kind: 'Coupon' | 'Gift card', code: string) {
  await page.getByLabel(`${kind} code`).fill(code)
  await page.getByLabel(`${kind} code`).press('Enter')
}

/** Waits until Wix has answered every edit, and the totals are its own. */
export async function cartSettled(page: Page) {
  await drawer(page).locator('.totals[aria-busy=false] .total dd > span').waitFor()
}

/** Takes the product page's stepper from 1 to `quantity`. */
export async function raiseQuantity(page: Page, quantity: number) {
  if (quantity > 1) await button(page, 'Increase quantity').click({ clickCount: quantity - 1 })
}

/** Goes to a path as a link in the shop does, which is much faster than loading the page anew. */
export async function visit(page: Page, path: string) {
  if (!page.url().startsWith(inject('storefront').baseURL)) return void (await page.goto(path))
  await page.evaluate((url) => history.pushState(null, '', url), path)
}

/** Leaves the drawer open. */
export async function addToCart(page: Page, slug: string, quantity = 1) {
  await visit(page, `/products/${slug}`)
  await raiseQuantity(page, quantity)
  await button(page, 'Add to cart').click()
  await cartSettled(page)
}

export async function chooseDestination(page: Page, country: string, state = '') {
  await page.getByText('Choose delivery').click()
  await page.getByLabel('Country').selectOption({ label: country })
  await page.getByLabel('State code').fill(state)
  await button(page, 'Show delivery options').click()
}

/** Orders the one open cart without the browser, and gives the order's id. */
export async function payElsewhere({ sandbox }: Shop, payment?: 'pending' | 'offline') {
  const cart = sandbox.shop.carts().find(({ lines }) => lines.length)
  return (await sandbox.shop.payCart(cart?.id ?? '', { payment })).orderId
}

export async function submitCredentials(page: Page, action: string, credentials = MEMBER) {
  await page.getByLabel(/^E-?mail/).fill(credentials.email)
  await page.getByLabel('Password').fill(credentials.password)
  await button(page, action).click()
}

export async function logIn(page: Page, credentials = MEMBER) {
  await visit(page, '/login')
  await submitCredentials(page, 'Log in', credentials)
  await page.waitForURL('/account')
}

/** From the open drawer to the thank-you page, whatever that can show. */
export async function checkOut(page: Page) {
  await button(page, 'Check out').click()
  await button(page, 'Place order').click()
  await link(page, 'Keep shopping').waitFor()
}
