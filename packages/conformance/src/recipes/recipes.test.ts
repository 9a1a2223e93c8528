import { join } from 'node:path'
import { createSandbox } from '@handcart/sandbox'
import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { closeContext, describeInBrowser, launchBrowser } from '../../../../test/browser'
import { buildSite } from './site'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).innerText()).replace(/\s+/g, ' '), {
    timeout: 20_000,
  })

describeInBrowser('the recipes of docs/other-frameworks.md', () => {
  let sandbox: Awaited<ReturnType<typeof createSandbox>>
  let platform: Awaited<ReturnType<typeof sandbox.listen>>
  let site: Awaited<ReturnType<typeof buildSite>>
  let browser: Browser

  beforeAll(async () => {
    // The page starts its store with `handcart sandbox`, which serves Catalog V3.
    sandbox = await createSandbox({ catalog: 'v3' })
    platform = await sandbox.listen(0)
    site = await buildSite(platform.url)
    browser = await launchBrowser()
  })
  afterAll(() => Promise.all([browser?.close(), site?.remove(), platform?.close()]))
  afterEach(() => sandbox.faults.clear())

  /** Playwright serves the site's files, at the sandbox's origin. */
  async function open(file) {
    const context = await browser.newContext({ locale: 'en-US' })
    const uncaught = []
    onTestFinished(async () => {
      await closeContext(context)
      expect(uncaught).toEqual([])
    }, 30_000)
    await context.route(/\.(html|js)$/, (route) =>
      route.fulfill({ path: join(site.folder, new URL(route.request().url()).pathname) }),
    )
    const page = await context.newPage()
    page.on('pageerror', (error) => uncaught.push(error.message))
    await page.goto(`${platform.url}/${file}`)
    return page
  }

  function setStock(slug, quantity) {
    const { id } = sandbox.catalog.products().find((product) => product.slug === slug)
    sandbox.catalog.setStock(id, quantity)
  }

  async function placeOrder(page) {
    await button(page, 'Place order').click()
    await page.getByRole('link', { name: 'Continue shopping' }).click()
    await page.waitForURL(/\.html/)
    return sandbox.shop.orders().at(-1).lineItems
  }

  describe('in plain HTML', () => {
    it('buys the variant that a button names, and comes back', async () => {
      const page = await open('index.html')
      await button(page, 'Buy the blue bowl').click()
      expect(await placeOrder(page)).toMatchObject([
        { quantity: 1, productName: { original: 'Enamel Bowl' }, price: { amount: '15.00' } },
      ])
    })

    it('says when the store is down or the product sold out', async () => {
      const page = await open('index.html')
      const restore = sandbox.faults.add({ path: '/carts', status: 503 })
      await button(page, 'Buy the mug').click()
      await textOf(page, '[role=alert]').toMatch(/^The store is not responding/)
      restore()
      setStock('stoneware-mug', 0)
      await button(page, 'Buy the mug').click()
      await textOf(page, '[role=alert]').toBe('This item is not available.')
    })
  })

  describe.each(['vue', 'svelte'])('in %s', (framework) => {
    it('edits a cart that outlasts a reload, and checks out', async () => {
      setStock('canvas-tote', 2)
      const page = await open(`${framework}.html`)
      await button(page, 'Add to cart').click()
      await button(page, 'One more').click()
      await button(page, 'One more').click()
      await textOf(page, '[role=alert]').toMatch(/^Only 2 of Canvas Tote are in stock/)
      await page.reload()
      await textOf(page, 'body').toContain('2 × Canvas Tote')
      await textOf(page, 'body').toContain('Subtotal $48.00')

      await button(page, 'Check out').click()
      expect(await placeOrder(page)).toMatchObject([{ quantity: 2 }])
      await textOf(page, 'body').toContain('Your cart is empty.')
    })

    it('marks a line that sells out, and removes it', async () => {
      setStock('canvas-tote', 1)
      const page = await open(`${framework}.html`)
      await Promise.all([
        page.waitForResponse(/add-line-items/),
        button(page, 'Add to cart').click(),
      ])
      setStock('canvas-tote', 0)
      await button(page, 'Check out').click()
      await textOf(page, '[role=alert]').toBe('Canvas Tote is sold out.')
      await textOf(page, 'li').toContain('Not enough in stock')
      await button(page, 'Remove').click()
      await textOf(page, 'body').toContain('Your cart is empty.')
    })
  })
})
