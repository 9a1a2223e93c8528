import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeEach, expect } from 'vitest'
import { closeContext } from '../../../test/browser'
import { serveShop } from './server'

export type Shop = ReturnType<typeof useShop>

/** Serves the shop for one `describe`. An error in a page or on the server fails the test. */
export function useShop(getBrowser: () => Browser, catalog: string) {
  let server: Awaited<ReturnType<typeof serveShop>>
  // Each test has its own, so that what a tab reports late is never held against the next test.
  let current: { contexts: BrowserContext[]; problems: string[]; failuresExpected: boolean }
  let members = 0

  beforeEach(async () => {
    server ??= await serveShop({ catalog })
    current = { contexts: [], problems: [], failuresExpected: false }
  })
  afterEach(async () => {
    const { contexts, problems, failuresExpected } = current
    await Promise.all(contexts.map(closeContext))
    if (failuresExpected) {
      // A render that met the outage can still be running, and would log into the next test.
      await server.close()
      server = undefined
    } else {
      problems.push(...server.serverErrors.splice(0))
      server.sandbox.configure({ guestsReadOrders: false, pricesIncludeTax: undefined })
    }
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

    /** A new shopper's tab, or another tab of the shopper of `beside`. */
    async open(path: string, beside?: Page) {
      const context = beside?.context() ?? (await getBrowser().newContext())
      if (!beside) current.contexts.push(context)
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

    /** Fails requests until the test ends. Logged errors are then no problem; uncaught ones are. */
    fail(fault = {}) {
      current.failuresExpected = true
      // `Retry-After` spares the test the pauses between the client's retries.
      const headers = { 'Retry-After': '0' }
      return server.sandbox.faults.add({ status: 503, headers, times: Infinity, ...fault })
    },

    productId: (slug: string) =>
      server.sandbox.catalog.products().find((product) => product.slug === slug).id,
    requestsTo: (path: RegExp) => server.sandbox.requests.filter((sent) => path.test(sent.path)),
  }
  return shop
}
