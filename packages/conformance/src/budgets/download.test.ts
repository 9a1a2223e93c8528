import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'
import { downloadToCheckout, PAGES } from '../../bench/download.js'

// Of Catalog V1, a page holds only what sends the first request while the readers load.
const UNUSED_CODE =
  /\/(merchant|checked|identity\/sign-in)\/|\/catalog\/v1\/(?!source|queries)|\/stores\/(bulk|product-writes|inventory)|\/use-auth/

describeInBrowser('all that a shopper downloads on the way to checkout', () => {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser.close())

  it.each(PAGES)('is within its share of the official SDK: $name', async ({ file, share }) => {
    const official = await downloadToCheckout(browser, `official/${file}`)
    const { bytes, late, sources } = await downloadToCheckout(browser, file)
    expect(bytes).toBeLessThanOrEqual(official.bytes * share)
    expect(late).toEqual([])
    expect(sources).toContainEqual(expect.stringMatching(/dist\/modules\/http\/transport\.js$/))
    expect(sources.filter((source) => UNUSED_CODE.test(source))).toEqual([])
    expect(sources.some((source) => source.includes('@tanstack'))).toBe(file === 'react-shop.jsx')
  })

  it('counts the readers that a Catalog V1 store loads late', async () => {
    const { late, sources } = await downloadToCheckout(browser, 'shop.js', 'v1')
    expect(late).toHaveLength(1)
    expect(sources).toContainEqual(expect.stringContaining('/catalog/v1/product.js'))
  })
})
