import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../test/browser'
import { buildShop } from './server'
import { useShop } from './shop'
import { accountTests } from './suites/account'
import { cartTests } from './suites/cart'
import { catalogTests } from './suites/catalog'
import { outageTests } from './suites/outage'
import { purchaseTests } from './suites/purchase'
import { thankYouTests } from './suites/thank-you'

// The suites run from one file so that they share a build and a browser.
describeInBrowser('the Next.js storefront', () => {
  let browser: Browser
  beforeAll(async () => {
    await buildShop()
    browser = await launchBrowser()
  })
  afterAll(() => browser?.close())

  describe.each(['v1', 'v3'])('on Catalog %s', (catalog) => {
    const shop = useShop(() => browser, catalog)
    describe('the catalog', () => catalogTests(shop))
    describe('a purchase', () => purchaseTests(shop))

    // The rest is the same on both versions.
    if (catalog === 'v1') return
    describe('the cart', () => cartTests(shop))
    describe('the thank-you page', () => thankYouTests(shop))
    describe('the account', () => accountTests(shop))
    describe('with the platform down', () => outageTests(shop))
  })
})
