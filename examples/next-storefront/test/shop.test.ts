import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { closeContext, describeInBrowser, launchBrowser } from '../../../test/browser'
import { buildShop, openShop } from './shop'

const button = (page, name) => page.getByRole('button', { name, exact: true })

describeInBrowser('the Next.js storefront', () => {
  let browser: Browser
  beforeAll(async () => {
    await buildShop()
    browser = await launchBrowser()
  })
  afterAll(() => browser?.close())

  describe.each(['v1', 'v3'])('on Catalog %s', (catalog) => {
    let shop: Awaited<ReturnType<typeof openShop>>
    const problems = []
    beforeAll(async () => {
      shop = await openShop({ catalog })
    })
    afterAll(() => shop?.close())
    afterEach(() => expect([...problems.splice(0), ...shop.serverErrors.splice(0)]).toEqual([]))

    const requestsTo = (path) => shop.sandbox.requests.filter((sent) => path.test(sent.path))
    const tokenRequests = () => requestsTo(/oauth2\/token/)

    async function visit(page, path) {
      await page.goto(shop.url + path, { waitUntil: 'networkidle' })
    }

    /** A new shopper's tab. React reports a failed hydration as an uncaught error. */
    async function openTab(path) {
      const context = await browser.newContext()
      onTestFinished(() => closeContext(context))
      const page = await context.newPage()
      page.on('pageerror', (error) => problems.push(error.message))
      page.on('console', (message) => {
        const { url } = message.location()
        // Chromium logs the 404 by which the platform says that a shopper has no cart yet.
        if (url.endsWith('/carts/current') && message.text().includes('404')) return
        if (/error|warning/.test(message.type())) problems.push(`${message.text()} (${url})`)
      })
      await visit(page, path)
      return page
    }

    async function addToCart(page) {
      await button(page, 'Add to cart').click()
      await page.getByText('Added to your cart.').waitFor()
    }

    async function logIn(page) {
      await button(page, 'Log in').click()
      await page.getByLabel(/mail/i).fill('shopper@example.com')
      await page.getByLabel('Password').fill('sandbox-password')
      await button(page, 'Log in').click()
      await button(page, 'Log out').waitFor()
    }

    async function checkOut(page) {
      await button(page, 'Check out').click()
      await button(page, 'Place order').waitFor()
      const details = {
        email: 'ada@example.com',
        firstName: 'Ada',
        lastName: 'Byron',
        addressLine: '1 Main Street',
        city: 'Austin',
        postalCode: '73301',
        country: 'US',
      }
      for (const [name, value] of Object.entries(details)) await page.fill(`[name=${name}]`, value)
      await button(page, 'Place order').click()
      await page.getByRole('heading', { name: 'Thank you for your order' }).waitFor()
    }

    const htmlFor = async (page, path) => (await page.request.get(shop.url + path)).text()

    it('has an icon where browsers look for one unasked', async () => {
      expect((await fetch(`${shop.url}/favicon.ico`)).status).toBe(200)
    })

    it('renders the catalog on the server, with no token request or cookie per hit', async () => {
      await fetch(shop.url).then((response) => response.text())
      expect(tokenRequests()).toHaveLength(1)
      shop.sandbox.clearRequests()
      for (let hit = 0; hit < 10; hit++) {
        const response = await fetch(
          shop.url + (hit % 2 ? '/products/enamel-bowl' : '/?search=bowl'),
        )
        expect(await response.text()).toMatch(/<h[12]>Enamel Bowl<\/h[12]>/)
        expect(response.headers.getSetCookie()).toEqual([])
      }
      expect(requestsTo(/products/)).toHaveLength(10)
      expect(tokenRequests()).toEqual([])
    })

    it('answers 404 for an unknown product, which it looks up once by its decoded slug', async () => {
      shop.sandbox.clearRequests()
      const response = await fetch(`${shop.url}/products/${encodeURIComponent('100% café')}`)
      await response.text()
      expect(response.status).toBe(404)
      const asked = requestsTo(/products/).map(
        ({ path, body }) => body?.query.filter.slug ?? decodeURIComponent(path.split('/').pop()),
      )
      expect(asked).toEqual(['100% café'])
    })

    it('hydrates without reading again, then reads more in the browser', async () => {
      const page = await openTab('/')
      shop.sandbox.clearRequests()
      await visit(page, '/?sort=name-asc')
      expect(requestsTo(/products/)).toHaveLength(1)
      expect(tokenRequests()).toEqual([])
      await button(page, 'Show more').click()
      await page.getByRole('heading', { name: 'Wool Socks' }).waitFor()
      expect(await page.locator('.grid > li').count()).toBe(24)
    })

    it('sells to a guest, whose cart the server renders too', async () => {
      const page = await openTab('/')
      await page.getByLabel('Search').fill('bowl')
      await button(page, 'Show').click()
      await page.waitForURL(/search=bowl/)
      await page.getByRole('link', { name: /Enamel Bowl/ }).click()
      expect(await button(page, 'Choose Color').isDisabled()).toBe(true)
      await button(page, 'Blue').click()
      await page.locator('img[src*=blue]').evaluate((image) => image.decode())
      await addToCart(page)

      expect(await htmlFor(page, '/cart')).toContain('<h2>Enamel Bowl</h2>')
      expect(await (await fetch(`${shop.url}/cart`)).text()).toContain('Your cart is empty')
      await visit(page, '/cart')
      await button(page, 'More').click()
      await page.getByText('Subtotal $30.00').waitFor()
      await checkOut(page)
      expect(shop.sandbox.shop.orders()).toMatchObject([
        { lineItems: [{ quantity: 2, productName: { original: 'Enamel Bowl' } }] },
      ])
      await page.getByRole('link', { name: /^Cart/ }).click()
      await page.getByText('Your cart is empty').waitFor()
    })

    it('logs in with the cart kept, shows the order, and logs out', async () => {
      const page = await openTab('/products/stoneware-mug')
      await addToCart(page)
      await logIn(page)
      expect(page.url()).toBe(`${shop.url}/products/stoneware-mug`)
      expect(await page.evaluate(() => document.cookie + localStorage.length)).toBe('0')

      await page.getByRole('link', { name: 'Cart 1' }).click()
      await checkOut(page)
      await visit(page, '/account')
      await page.getByText('Logged in as shopper@example.com').waitFor()
      await page.getByText('Stoneware Mug').waitFor()

      await button(page, 'Log out').click()
      await page.waitForURL(`${shop.url}/`)
      await button(page, 'Log in').waitFor()
      expect(await htmlFor(page, '/account')).not.toContain('shopper@example.com')
    })

    it('renews an expired session once, in the proxy', async () => {
      const page = await openTab('/')
      await logIn(page)
      await page.goto('about:blank')
      const cookies = await page.context().cookies()
      const session = cookies.find(({ name }) => name === `handcart.${shop.sandbox.clientId}`)
      const value = session.value.replace(/(expiresAt%22%3A)\d+/, (_, field) => `${field}1`)
      await page.context().addCookies([{ ...session, value }])

      shop.sandbox.clearRequests()
      const response = await page.request.get(`${shop.url}/account`)
      expect(await response.text()).toContain('shopper@example.com')
      expect(response.headers()['set-cookie']).toContain('HttpOnly')
      expect(response.headers()['cache-control']).toContain('no-store')
      await htmlFor(page, '/account')
      expect(tokenRequests()).toHaveLength(1)
    })
  })
})
