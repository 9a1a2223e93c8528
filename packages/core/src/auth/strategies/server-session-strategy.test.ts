import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { failureOf, holding } from '../../../test/shop'
import { openSite } from '../../../test/site'
import { requestSession } from '../../server/index'
import { createCartStore } from '../../storefront/index'

afterEach(() => vi.unstubAllGlobals())

it('shows a logout in another tab even while the handler is down', async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('document', new EventTarget())
  let down = false
  const fetch = async (url, init) =>
    down ? new Response('', { status: 503 }) : site.visit(url, init)
  const watching = site.openPage({ fetch })
  expect((await watching.auth.getSession()).loggedIn).toBe(true)

  down = true
  await site.openPage().auth.clear()
  await vi.waitFor(() => expect(watching.auth.getSnapshot().loggedIn).toBe(false), 10_000)
})

it.each([
  ['hangs', () => new Promise(() => {})],
  ['waits to retry', () => new Response('', { status: 429, headers: { 'retry-after': '50' } })],
])('logs out at once while a token request %s', async (_, stall) => {
  const site = await openSite()
  await site.logIn(site.openPage())
  site.sandbox.clearRequests()
  const stalled = vi.fn(stall)
  const fetch = async (url, init) =>
    url.endsWith('token') && !stalled.mock.calls.length ? stalled() : site.visit(url, init)
  const page = site.openPage({ fetch }, { retries: 2 })
  const write = () => page.request({ method: 'POST', path: '/ecom/v2/carts/current' })
  const writes = [failureOf(write()), failureOf(write())]
  const read = page.request({ path: '/stores/v3/provision/version' })
  await vi.waitFor(() => expect(stalled).toHaveBeenCalled())

  await page.signIn.logout('/')
  // The member's writes must not reach the next shopper's cart. A read goes on as that shopper.
  for (const error of await Promise.all(writes)) expect(error.code).toBe('SESSION_ENDED')
  await read
  expect([site.sent('/carts'), (await site.render().auth.getSession()).role]).toEqual([
    [],
    'visitor',
  ])
})

it('tells other tabs of a hosted login, which only the page that it returns to learns of', async () => {
  const site = await openSite()
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('document', new EventTarget())
  const watching = site.openPage()
  expect((await watching.auth.getSession()).loggedIn).toBe(false)

  await site.logIn(site.openPage())
  await site.openPage().auth.getSession()
  await vi.waitFor(() => expect(watching.auth.getSnapshot().loggedIn).toBe(true), 10_000)
})

async function openPageWithCookies() {
  const site = await openSite()
  const cookieStore = new EventTarget()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('cookieStore', cookieStore)
  vi.stubGlobal('document', {
    get cookie() {
      return `handcart.changed=${site.browser.jar.get('handcart.changed') ?? ''}`
    },
  })
  /** The response of one of the app's own actions, which the browser has yet to receive. */
  async function action(work) {
    const { storage, commit } = requestSession(site.browser.request())
    await work(site.shopper({ storage }))
    return commit(new Response())
  }
  return { ...site, cookieStore, action, page: site.openPage() }
}

it("shows a logout that the app's own server action made", async () => {
  const { page, logIn, action, browser, cookieStore } = await openPageWithCookies()
  await logIn(page)
  onTestFinished(page.auth.subscribe(() => {}))
  expect((await page.auth.getSession()).loggedIn).toBe(true)
  const response = browser.accept(await action(({ auth }) => auth.clear()))
  expect(response.headers.getSetCookie().find((line) => line.includes('.changed='))).not.toContain(
    'HttpOnly',
  )
  cookieStore.dispatchEvent(new Event('change'))
  await vi.waitFor(() => expect(page.auth.getSnapshot().role).toBe('none'), 10_000)
})

it("goes on in one cart when a server route's first add arrives after the page's own", async () => {
  const { page, action, browser, mug, tote, render } = await openPageWithCookies()
  const late = await action((shopper) => createCartStore(shopper).add(mug))
  await new Promise((resolve) => setTimeout(resolve, 2))
  const cart = createCartStore(page)
  await cart.add(tote)
  browser.accept(late)
  await cart.add(tote)
  expect([cart.getState().count, (await createCartStore(render()).refresh()).count]).toEqual([3, 3])
})

it("sends no edit as the guest after a server's login, while an older question to the handler is open", async () => {
  const { openPage, visit, action, browser, returnUrl, mug } = await openPageWithCookies()
  let gate: ReturnType<typeof holding> | undefined
  const page = openPage({ fetch: (url, init) => (gate?.fetch ?? visit)(url, init) })
  const cart = createCartStore(page)
  await cart.add(mug)
  gate = holding(visit, 'action=session')
  page.auth.getSession()
  await gate.arrived

  browser.accept(
    await action(async (shopper) => shopper.signIn.finishLogin(await returnUrl(shopper))),
  )
  const second = cart.add(mug)
  await new Promise((resolve) => setTimeout(resolve, 50))
  gate.release()
  await second
  expect((await cart.refresh()).count).toBe(2)
})
