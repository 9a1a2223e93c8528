import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { closeContext, describeInBrowser, launchBrowser } from '../../../test/browser'
import { serveShop } from './server'

const click = (page, name) => page.getByRole('button', { name, exact: true }).click()
const follow = (page, name) => page.getByRole('link', { name }).first().click()
const alertOf = (page) => page.getByRole('alert').textContent()
const totalOf = (page) => page.locator('.total dd').textContent()

/** The page must fit a phone. */
async function look(page, name) {
  await page.waitForLoadState()
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 800 })
    expect(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(width)
    const folder = process.env.SCREENSHOTS
    if (folder)
      await page.screenshot({ path: join(folder, `${name}-${width}.png`), fullPage: true })
  }
}

describeInBrowser('the Astro storefront', () => {
  let shop: Awaited<ReturnType<typeof serveShop>>
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  beforeAll(async () => {
    shop = await serveShop()
    browser = await launchBrowser()
  })
  afterAll(() => Promise.all([browser?.close(), shop?.close()]))

  async function open(path, javaScriptEnabled = false) {
    const context = await browser.newContext({ baseURL: shop.url, javaScriptEnabled })
    context.on('weberror', (event) => shop.errors.push(String(event.error())))
    onTestFinished(async () => {
      await closeContext(context)
      expect(shop.errors.splice(0)).toEqual([])
    })
    const page = await context.newPage()
    await page.goto(path)
    return page
  }

  it('sells to a guest who logs in on the way, with JavaScript off', async () => {
    const page = await open('/')
    await look(page, 'list')
    await page.getByRole('searchbox').fill('bowl')
    await click(page, 'Show')
    await follow(page, 'Enamel Bowl')
    await page.getByRole('radio', { name: 'Blue' }).check()
    await look(page, 'product')
    await click(page, 'Add to cart')
    await page.getByLabel('Quantity of Enamel Bowl').fill('2')
    await click(page, 'Update')
    await expect.poll(() => totalOf(page)).toBe('$30.00')

    await page.goto('/products/leather-notebook')
    await page.getByLabel('Monogram').fill('<b>')
    await click(page, 'Add to cart')
    await page.getByText('Monogram: <b>').waitFor()
    await page.getByLabel('Coupon code').fill('NOPE')
    await click(page, 'Apply')
    expect(await alertOf(page)).toMatch(/code/)
    await look(page, 'cart')
    await page.getByRole('listitem').filter({ hasText: 'Notebook' }).getByText('Remove').click()
    await page.getByText('Monogram').waitFor({ state: 'detached' })

    await follow(page, 'Log in')
    await page.getByLabel(/^E-?mail/).fill('shopper@example.com')
    await page.getByLabel('Password').fill('sandbox-password')
    await click(page, 'Log in')
    await page.getByLabel('Coupon code').fill('SAVE10')
    await click(page, 'Apply')
    await page.getByText('Remove coupon').waitFor()
    expect(await totalOf(page)).toBe('$27.00')

    await click(page, 'Check out')
    await click(page, 'Place order')
    await page.getByText('Color: Blue').and(page.locator('.line p')).waitFor()
    const [order] = shop.sandbox.shop.orders()
    expect(order.lineItems).toMatchObject([{ quantity: 2 }])
    expect(await totalOf(page)).toBe(`$${order.priceSummary.total.amount}`)
    await look(page, 'receipt')

    await follow(page, 'Account')
    await page.getByRole('heading', { name: `Order ${order.number}` }).waitFor()
    await look(page, 'account')
    await click(page, 'Log out')
    await page.getByRole('link', { name: 'Log in' }).waitFor()
    await page.goto('/account')
    expect(await page.getByText(`Order ${order.number}`).count()).toBe(0)
  })

  it("says on the product's page why an add was refused", async () => {
    const page = await open('/products/canvas-tote')
    await page.getByLabel('Quantity').fill('6')
    await click(page, 'Add to cart')
    expect(await alertOf(page)).toMatch(/Only 5/)
    expect(new URL(page.url()).pathname).toBe('/products/canvas-tote')
  })

  it('prices the choices in its island, also one made before the script came', async () => {
    const page = await open('/cart', true)
    let release: () => void
    const held = new Promise<void>((resolve) => {
      release = resolve
    })
    await page.route('**/product-offer*.js', (route) => held.then(() => route.continue()))
    await page.goto('/products/enamel-bowl', { waitUntil: 'domcontentloaded' })
    await page.getByRole('radio', { name: 'Red' }).check()
    release()
    const price = () => expect.poll(() => page.locator('.price').innerText(), { timeout: 20_000 })
    await price().toBe('$20.00')
    await page.getByRole('radio', { name: 'Blue' }).check()
    await price().toMatch(/^\$15\.00\s+was\s+\$25\.00$/)
  })

  it('takes forms behind a proxy, and none from another site', async () => {
    const post = (origin) =>
      fetch(`${shop.url}/api/cart`, {
        method: 'POST',
        headers: { origin, 'x-forwarded-host': 'shop.example', 'x-forwarded-proto': 'https' },
        body: new URLSearchParams({ intent: 'add', slug: 'stoneware-mug' }),
        redirect: 'manual',
      })
    expect((await post('https://shop.example')).status).toBe(303)
    expect((await post('https://other.example')).status).toBe(403)
  })

  it('tells a missing page, a bad list and an outage apart', async () => {
    const page = await open('/?page=first')
    expect(page.url()).toBe(`${shop.url}/`)
    expect((await page.goto('/products/nothing')).status()).toBe(404)
    await page.getByText('There is no such page').waitFor()

    const headers = { 'Retry-After': '0' }
    onTestFinished(shop.sandbox.faults.add({ status: 503, headers, times: Infinity }))
    expect((await page.goto('/products/stoneware-mug')).status()).toBe(500)
    expect(await alertOf(page)).toMatch(/try again/i)
    expect(shop.errors.splice(0).join()).toContain('HandcartError')
  })
})
