import { createClient, memoryStorage, oauthStrategy, serverSessionStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'
import type { Shop } from './shop'

export const NOTICE = '.notices [role=alert]'
export const LOGIN_PROMPT = 'Your account Log in to see your orders.'
export const NO_ORDER =
  'Thank you for visiting We cannot show an order here. If you have just placed one, check your e-mail for it.'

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
    interval: 20,
  })

/** Nothing scrolls sideways, and every control is large enough for a finger. */
export async function expectToFitPhone(page: Page, { textSize = '100%' } = {}) {
  await page.setViewportSize({ width: 320, height: 640 })
  const measured = await page.evaluate((fontSize) => {
    document.documentElement.style.fontSize = fontSize
    const controls = 'button, select, input:not([type=radio]), label, nav a, header a'
    const tooSmall = [...document.querySelectorAll(controls)].filter((control) => {
      const { width, height } = control.getBoundingClientRect()
      return width < 44 || height < 44
    })
    const width = document.documentElement.scrollWidth
    return { width, tooSmall: tooSmall.map(({ outerHTML }) => outerHTML) }
  }, textSize)
  expect(measured).toEqual({ width: 320, tooSmall: [] })
}

export function jsonLd(html: string, type: string) {
  const scripts = html.match(/(?<=<script type="application\/ld\+json">).*?(?=<\/script>)/g)
  return scripts.map((text) => JSON.parse(text)).find((data) => data['@type'] === type)
}

export async function applyCode(page: Page, kind: string, code: string) {
  await page.getByLabel(`${kind} code`).fill(code)
  await button(page.getByRole('form', { name: kind }), 'Apply').click()
}

export async function addToCart(page: Page) {
  await button(page, 'Add to cart').click()
  await page.getByText('Added to your cart.').waitFor()
}

/** Opens the cart of a new guest, who has added each of these in turn. */
export async function openCartWith(shop: Shop, ...slugs: string[]) {
  const shopper = await shop.newShopper()
  // The session's cookie goes into the browser, which spares a page load for each product.
  async function fetch(url, { method, headers, body: data }) {
    const init = { method, data, headers: Object.fromEntries(new Headers(headers)) }
    const response = await shopper.request.fetch(url, init)
    return new Response(await response.text(), {
      status: response.status(),
      headers: response.headers(),
    })
  }
  const auth = serverSessionStrategy({ url: `${shop.url}/api/session`, fetch })
  const cart = createCartStore(createClient({ auth, fetch: shop.sandbox.fetch }))
  for (const slug of slugs) await cart.add({ productId: shop.productId(slug) })
  const page = await shop.open('/cart', shopper)
  await page.locator('.totals').waitFor()
  return page
}

export async function logIn(shop: Shop, page: Page, member, start = button(page, 'Log in')) {
  await start.click()
  await page.getByLabel(/mail/i).fill(member.email)
  await page.getByLabel('Password').fill(member.password)
  await shop.hydrated(page, () => button(page, 'Log in').click())
  await button(page, 'Log out').waitFor()
}

/** Logs in without the pages that `logIn` goes through. */
export async function openAccount(shop: Shop, member) {
  const shopper = await shop.newShopper()
  const redirectFrom = async (url) =>
    (await shopper.request.get(url, { maxRedirects: 0 })).headers().location
  const hostedPage = await redirectFrom(`${shop.url}/api/session?action=login`)
  await redirectFrom(await shop.sandbox.members.completeLogin(hostedPage, member))
  const page = await shop.open('/account', shopper)
  await textOf(page).toContain(`Logged in as ${member.email}`)
  return page
}

export async function expireSession(shop: Shop, page: Page) {
  const cookies = await page.context().cookies()
  const session = cookies.find(({ name }) => name === `handcart.${shop.sandbox.clientId}`)
  const value = session.value.replace(/(expiresAt%22%3A)\d+/, (_, field) => `${field}1`)
  expect(value).not.toBe(session.value)
  await page.context().addCookies([{ ...session, value }])
  // The former guest's cookie goes a minute after the login, long before a token expires.
  await page.context().clearCookies({ name: /~guest_/ })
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

/** Logs a member in without a browser. The result orders a product, and gives the order. */
export async function shopAs({ sandbox }: Shop, member) {
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, modules: { signIn } })
  const { url } = await client.signIn.startLogin({ redirectUri: 'https://shop.example/callback' })
  await client.signIn.finishLogin(await sandbox.members.completeLogin(url, member))
  return async (slug: string, { choices = {}, onPlan = false, quantity = 1, ...details } = {}) => {
    const product = await createCatalog(client).getProduct({ slug })
    const planId = onPlan ? product.plans[0].id : undefined
    const { cartItem } = selectVariant(product, choices, { planId })
    await createCartStore(client).add({ ...cartItem, quantity })
    await sandbox.shop.payCart(sandbox.shop.carts().at(-1).id, details)
    return sandbox.shop.orders().at(-1)
  }
}
