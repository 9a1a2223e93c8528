import { fileURLToPath } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { build } from 'rolldown'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'

const SITE = 'http://localhost:6006'
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))

async function bundle() {
  const core = path('../../../core/src')
  const { output } = await build({
    input: path('shop.ts'),
    platform: 'browser',
    resolve: {
      alias: { '@handcart/sandbox': path('../../../sandbox/src'), '@handcart/core': core },
    },
    onLog(_level, { code, message }) {
      // An import of one of Node's modules is reported so.
      if (code === 'UNRESOLVED_IMPORT') throw new Error(message)
    },
    write: false,
    output: { codeSplitting: false },
  })
  return output[0].code
}

describeInBrowser('the sandbox, bundled into a page', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  let page: Awaited<ReturnType<typeof browser.newPage>>
  const errors = []
  const run = (name, argument?) =>
    page.evaluate(([name, argument]) => window.scenarios[name](argument), [name, argument])

  beforeAll(async () => {
    const code = await bundle()
    browser = await launchBrowser()
    page = await browser.newPage()
    page.on('pageerror', (error) => errors.push(error))
    await page.route(/^http/, (route) => {
      const url = route.request().url()
      if (url === `${SITE}/shop.js`)
        return route.fulfill({ contentType: 'text/javascript', body: code })
      if (url !== `${SITE}/`) return route.abort()
      const body =
        '<!doctype html><meta charset="utf-8"><script type="module" src="/shop.js"></script>'
      return route.fulfill({ contentType: 'text/html', body })
    })
    await page.goto(SITE)
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))
  afterAll(() => browser?.close())

  it.each(['v3', 'v1'])('shows the pictures of products and of a cart on %s', async (catalog) => {
    expect(await run('pictures', catalog)).toEqual(Array(25).fill(1200))
  })

  it('takes an order, with the same ids as in Node, and sends its webhook', async () => {
    const { id, orderId, heard, left } = await run('purchase')
    const inNode = (await createSandbox()).catalog.products()
    expect(inNode.find((product) => product.id === id).slug).toBe('canvas-tote')
    expect([heard, left]).toEqual([[orderId], 2])
  })

  it("finishes a password login, knowing the page's origin", async () => {
    expect(await run('logins')).toEqual({ status: 'signedIn', origin: SITE })
  })

  it('injects a fault, and says that it cannot listen', async () => {
    expect(await run('failures')).toEqual({
      status: 502,
      message: expect.stringContaining('listen needs Node'),
    })
  })
})
