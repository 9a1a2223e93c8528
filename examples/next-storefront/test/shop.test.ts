import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../test/browser'
import { buildShop } from './server'
import { useShop } from './shop'
import { accountTests } from './suites/account'
import { cartTests } from './suites/cart'
import { catalogTests } from './suites/catalog'
import { freshPageTests } from './suites/fresh-pages'
import { noticeTests } from './suites/notices'
import { OTHER_STORE, otherStoreTests } from './suites/other-store'
import { outageTests } from './suites/outage'
import { purchaseTests } from './suites/purchase'
import { receiptTests } from './suites/receipts'

// The suites run from one file so that they share a build and a browser.
describeInBrowser('the Next.js storefront', () => {
  let browser: Browser
  beforeAll(async () => {
    await buildShop()
    browser = await launchBrowser()
  })
  afterAll(() => browser?.close())

  describe('on the sample store', () => {
    const shop = useShop(() => browser)
    describe('the catalog', () => catalogTests(shop))
    describe('a purchase', () => purchaseTests(shop))
    describe('the cart', () => cartTests(shop))
    describe('its notices', () => noticeTests(shop))
    describe('receipts', () => receiptTests(shop))
    describe('the account', () => accountTests(shop))
    describe('after a change to the catalog', () => freshPageTests(shop))
    // Last, since a render that met an outage can log its error after its test has ended.
    describe('with Wix down', () => outageTests(shop))
  })

  describe('on Catalog V1, with other products', () => {
    otherStoreTests(useShop(() => browser, OTHER_STORE))
  })
})
