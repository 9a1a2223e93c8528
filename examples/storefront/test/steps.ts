import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'

export const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }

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

/** Waits until the platform has answered every edit, and the totals are its own. */
export async function cartSettled(page: Page) {
  await drawer(page).locator('.totals[aria-busy=false] .total dd > span').waitFor()
}

/** Leaves the drawer open. */
export async function addToCart(page: Page, slug: string) {
  await page.goto(`/products/${slug}`)
  await button(page, 'Add to cart').click()
  await cartSettled(page)
}

export async function submitCredentials(page: Page, action: string, credentials = MEMBER) {
  await page.getByLabel(/^E-?mail/).fill(credentials.email)
  await page.getByLabel('Password').fill(credentials.password)
  await button(page, action).click()
}

export async function logIn(page: Page, credentials = MEMBER) {
  await page.goto('/login')
  await submitCredentials(page, 'Log in', credentials)
  await page.waitForURL('/account')
}

/** From the open drawer to the thank-you page. */
export async function checkOut(page: Page) {
  await button(page, 'Check out').click()
  await button(page, 'Place order').click()
  await heading(page, 'Thank you for your order').waitFor()
}
