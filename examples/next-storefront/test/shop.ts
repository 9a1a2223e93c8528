import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { closeContext } from '../../../test/browser'
import { serveShop } from './server'

export type Shop = ReturnType<typeof useShop>

/** Serves the shop for one `describe`. An error in a page or on the server fails the test. */
export function useShop(getBrowser: () => Browser, storeOptions = {}) {
  let server: Awaited<ReturnType<typeof serveShop>>
  // Each test has its own, so that what a tab reports late is never held against the next test.
  let current: { contexts: BrowserContext[]; problems: string[]; failuresExpected: boolean }
  let members = 0
  let serverMayLog = false

  beforeAll(async () => {
    server = await serveShop({ readLag: 0, ...storeOptions })
  })
  beforeEach(() => {
    current = { contexts: [], problems: [], failuresExpected: false }
  })
  afterEach(async () => {
    const { contexts, problems } = current
    await Promise.all(contexts.map(closeContext))
    if (!serverMayLog) problems.push(...server.serverErrors.splice(0))
    server.sandbox.faults.clear()
    server.sandbox.configure({
      readLag: 0,
      latency: 0,
      guestsReadOrders: false,
      pricesIncludeTax: false,
    })
    expect(problems).toEqual([])
  })
  afterAll(() => server?.close())

  /** Resolves once the page has hydrated, which is when it asks for its session. */
  async function hydrated(page: Page, load: () => Promise<unknown>) {
    await Promise.all([page.waitForResponse(/\/api\/session\?action=session/), load()])
  }

  async function newTab(context: BrowserContext) {
    const test = current
    const shopUrl = server.url
    const page = await context.newPage()
    // React reports a failed hydration as an uncaught error.
    page.on('pageerror', (error) => test.problems.push(error.message))
    page.on('console', (message) => {
      // Chromium logs every 4xx, such as the 404 that says that a shopper has no cart yet.
      const refused = /status of 4\d\d/.test(message.text())
      const { url } = message.location()
      if (test.failuresExpected || (refused && !url.startsWith(shopUrl))) return
      if (/error|warning/.test(message.type())) test.problems.push(`${message.text()} (${url})`)
    })
    return page
  }

  const shop = {
    get sandbox() {
      return server.sandbox
    },
    get url() {
      return server.url
    },
    hydrated,
    visit: (page: Page, path: string) => hydrated(page, () => page.goto(server.url + path)),

    async newShopper() {
      const context = await getBrowser().newContext()
      current.contexts.push(context)
      return context
    },

    /** A tab of this shopper's, or of a new one's. */
    async open(path: string, shopper?: BrowserContext) {
      const context = shopper ?? (await shop.newShopper())
      const page = await newTab(context)
      await shop.visit(page, path)
      return page
    },

    /** What the server renders, for the shopper of `page` or for a stranger. */
    async html(path: string, page?: Page) {
      return (await (page ? page.request.get(server.url + path) : fetch(server.url + path))).text()
    },

    newMember(name = 'member') {
      const member = { email: `${name}${++members}@example.com`, password: 'a-long-password' }
      server.sandbox.members.add(member)
      return member
    },

    /** What a page logs is no problem for the rest of the test. An uncaught error still is. */
    expectFailures() {
      current.failuresExpected = true
    },

    /** Fails requests until the test ends, or until the result is called. */
    fail({ retryAfterSeconds = 0 } = {}) {
      shop.expectFailures()
      serverMayLog = true
      // `Retry-After` spares the test the pauses between the client's retries.
      const headers = { 'Retry-After': `${retryAfterSeconds}` }
      return server.sandbox.faults.add({ status: 503, headers, times: Infinity })
    },

    /** Answers no request until the test ends. The result waits for the next to be left hanging. */
    hang() {
      shop.expectFailures()
      serverMayLog = true
      let hanging = 0
      function latency() {
        hanging++
        return 600_000
      }
      server.sandbox.configure({ latency })
      return async () => {
        await expect.poll(() => hanging, { timeout: 20_000 }).toBeGreaterThan(0)
        hanging = 0
      }
    },

    skip: (ms: number) => server.skip(ms),

    /** Makes a change in the store, and delivers its events to the shop over HTTP. */
    async withWebhooks(change: () => Promise<unknown>) {
      const { webhooks } = server.sandbox
      const statuses = new Set()
      const unsubscribe = webhooks.subscribe(`${server.url}/api/webhooks`, {
        timeoutMs: 20_000,
        onAttempt: ({ status }) => statuses.add(status),
      })
      await change()
      await webhooks.flush()
      unsubscribe()
      expect([...statuses]).toEqual([200])
    },

    productId: (slug: string) =>
      server.sandbox.catalog.products().find((product) => product.slug === slug).id,
    requestsTo: (path: RegExp) => server.sandbox.requests.filter((sent) => path.test(sent.path)),
  }
  return shop
}
