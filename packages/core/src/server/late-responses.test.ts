import { afterEach, describe, expect, it, vi } from 'vitest'
import { browserCookies } from '../../test/cookies'
import { MEMBER, openShop } from '../../test/shop'
import { currentCartV2 } from '../ecom/index'
import { oauthStrategy, wrapStorage } from '../index'
import { createCartStore } from '../storefront/index'
import { requestSession } from './index'

afterEach(() => vi.useRealTimers())

const HOUR = 3600_000
const DAY = 24 * HOUR
const pass = (ms) => vi.setSystemTime(Date.now() + ms)
const namesSetBy = (response) =>
  response.headers
    .getSetCookie()
    .filter((line) => !line.includes('Max-Age=0'))
    .map((line) => line.split('=')[0])

const STORAGES = {
  plain: (storage) => storage,
  encrypted: (storage) =>
    wrapStorage(storage, {
      getItem: async (key) => atob((await storage.getItem(key)) ?? ''),
      setItem: async (key, value) => storage.setItem(key, btoa(value)),
    }),
}

describe.each(Object.keys(STORAGES))('with %s cookies', (kind) => {
  async function openServer(sandboxOptions) {
    const shop = await openShop(sandboxOptions)
    const client = shop.shopper({ storage: undefined })
    const browser = browserCookies()
    let result: unknown
    /** The response to a request sent now, which the browser has yet to receive. */
    async function send(work, options) {
      pass(10)
      const { storage, commit } = requestSession(browser.request(), options)
      const auth = oauthStrategy({ clientId: shop.clientId, storage: STORAGES[kind](storage) })
      result = await work(client.withAuth(auth))
      return commit(new Response())
    }
    async function visit(work, options) {
      browser.accept(await send(work, options))
      return result
    }
    async function quantities(shopper) {
      const { lineItems } = await shopper.use(currentCartV2).getCurrentCart()
      return lineItems
        .map((line) => `${line.quantityInfo.requestedQuantity} ${line.name.original}`)
        .sort()
    }
    return {
      ...shop,
      browser,
      send,
      visit,
      quantities,
      add: (item) => (shopper) => createCartStore(shopper).add(item),
      role: () => visit(async ({ auth }) => (await auth.getSession()).role),
      cookieText: () => [...browser.jar.values()].map(decodeURIComponent).join(),
      key: `handcart.${shop.clientId}`,
    }
  }
  const renew = ({ auth }) => auth.ensureTokens()
  const logOut = ({ auth }) => auth.clear()
  const readCart = (shopper) => createCartStore(shopper).refresh()

  it.each([
    ['renewed the token', 5 * HOUR, renew],
    ['extended the cookie', 40 * DAY, renew],
    ["finished the guest's move", 0, readCart],
  ])('stays logged out after a late response that %s', async (_, age, work) => {
    const { visit, send, add, mug, logIn, browser, role, cookieText, sandbox } = await openServer()
    await visit(add(mug))
    // The login's own move fails, so that the next read of the cart finishes it.
    sandbox.faults.add({ path: 'add-line-items', status: 503 })
    await visit(logIn)
    pass(age)
    const late = await send(work)
    expect(namesSetBy(late)).not.toEqual([])
    await visit(logOut)
    browser.accept(late)
    expect(await role()).toBe('none')
    // What is left is the note of the logout, which is too short to hold a token.
    expect(cookieText().length).toBeLessThan(140)
  })

  it('stays logged out after a late login, and logged in after a late logout', async () => {
    const { visit, send, logIn, browser, role } = await openServer()
    const lateLogin = await send(logIn)
    const lateLogout = await send(logOut)
    await visit(logOut)
    browser.accept(lateLogin)
    expect(await role()).toBe('none')
    await visit(logIn)
    browser.accept(lateLogout)
    expect(await role()).toBe('member')
  })

  it.each([5 * HOUR, 40 * DAY])(
    "keeps a login after the visitor's late renewal at %i ms",
    async (age) => {
      const { visit, send, add, mug, logIn, browser, role } = await openServer()
      await visit(add(mug))
      pass(age)
      const late = await send(renew)
      await visit(logIn)
      browser.accept(late)
      expect(await role()).toBe('member')
      expect((await visit(readCart)).count).toBe(1)
    },
  )

  it('keeps a login after a late response that dropped the refused session before it', async () => {
    const { visit, send, logIn, browser, role, sandbox } = await openServer()
    await visit(logIn)
    sandbox.members.revokeTokens(MEMBER.email)
    const login = await send(logIn)
    const late = await send(readCart)
    browser.accept(login)
    browser.accept(late)
    expect(await role()).toBe('member')
  })

  it('keeps a first write that a late logout follows', async () => {
    const { visit, send, add, mug, browser } = await openServer()
    const late = await send(logOut)
    await visit(add(mug))
    browser.accept(late)
    expect((await visit(readCart)).count).toBe(1)
  })

  it("keeps each of a new shopper's parallel adds, once, whoever reads next", async () => {
    const { visit, send, add, mug, tote, browser, quantities } = await openServer()
    const responses = [await send(add(mug)), await send(add(tote)), await send(add(mug))]
    for (const index of [1, 0, 2]) browser.accept(responses[index])
    const whole = ['1 Canvas Tote', '2 Stoneware Mug']
    const seen = []
    const look = async (shopper) => seen.push(await quantities(shopper))
    await Promise.all([send(look, { readOnly: true }), send(look)])
    expect(seen).toEqual([whole, whole])
    pass(HOUR)
    expect(await visit(quantities)).toEqual(whole)
    expect([...browser.jar.keys()].filter((name) => name.includes('~'))).toHaveLength(1)
  })

  // As when Next prefetches a page of links through a proxy that calls ensureTokens.
  it('keeps one cookie for many parallel visitors, and the cart of the one that wrote', async () => {
    const { visit, send, add, mug, browser, key } = await openServer()
    const responses = []
    for (let count = 0; count < 6; count++) responses.push(await send(renew))
    const late = responses.splice(0, 2)
    for (const response of responses) browser.accept(response)
    expect([...browser.jar.keys()]).toEqual([key])
    await visit(add(mug))
    const { refreshToken } = await visit(renew)
    for (const response of late) {
      browser.accept(response)
      expect((await visit(readCart)).count).toBe(1)
    }
    expect((await visit(renew)).refreshToken).toEqual(refreshToken)
  })

  it('stays logged out when a new visitor comes between the logout and a late login', async () => {
    const { visit, send, logIn, browser, role } = await openServer()
    const late = await send(logIn)
    await visit(logOut)
    await visit(renew)
    browser.accept(late)
    expect(await role()).not.toBe('member')
  })

  it('keeps a note that was written beside the first add', async () => {
    const { visit, send, add, mug, browser } = await openServer()
    const note = (shopper) => createCartStore(shopper).setNote('Ring twice')
    for (const response of [await send(add(mug)), await send(note)]) browser.accept(response)
    expect(await visit(readCart)).toMatchObject({ count: 1, note: 'Ring twice' })
  })

  it('keeps a first add that arrives after the login, and not one from before a logout', async () => {
    const { visit, send, add, mug, tote, logIn, browser, quantities } = await openServer()
    const [first, second] = [await send(add(mug)), await send(add(tote))]
    await visit(logIn)
    browser.accept(first)
    expect(await visit(quantities)).toEqual(['1 Stoneware Mug'])
    await visit(logOut)
    browser.accept(second)
    expect((await visit(readCart)).count).toBe(0)
  })

  it("keeps a guest's cart that one login could not move, when a parallel login wins", async () => {
    const { visit, send, add, mug, logIn, browser, quantities, sandbox } = await openServer()
    await visit(add(mug))
    sandbox.faults.add({ path: 'add-line-items', status: 503 })
    await visit(logIn)
    const cookies = [...browser.jar]
    browser.jar.clear()
    const parallel = await send(logIn)
    for (const cookie of cookies) browser.jar.set(...cookie)
    browser.accept(parallel)
    expect(await visit(quantities)).toEqual(['1 Stoneware Mug'])
  })

  /** A guest with a mug logs in, and then their add of a tote reaches Wix. */
  async function addAfterLogin() {
    const server = await openServer()
    const { visit, add, mug, tote, logIn, shopper } = server
    await visit(add(mug))
    const guest = shopper({ tokens: await visit(renew) })
    await visit(logIn)
    await add(tote)(guest)
    return server
  }

  it("keeps an add that reaches the guest's cart after the login has moved it", async () => {
    const { visit, quantities } = await addAfterLogin()
    const whole = ['1 Canvas Tote', '1 Stoneware Mug']
    expect(await visit(quantities, { readOnly: true })).toEqual(whole)
    expect(await visit(quantities)).toEqual(whole)
  })

  it("looks in the guest's cart once more after a minute, and then leaves it alone", async () => {
    const { visit, quantities, sandbox } = await addAfterLogin()
    async function countRequests(options) {
      sandbox.clearRequests()
      await visit(quantities, options)
      return sandbox.requests.length
    }
    pass(61_000)
    expect(await countRequests({ readOnly: true })).toBe(1)
    expect(await visit(quantities)).toEqual(['1 Canvas Tote', '1 Stoneware Mug'])
    expect(await countRequests()).toBe(1)
  })

  it('does not double such an add when a page has sent it again as the member', async () => {
    const { visit, add, tote, quantities, shopper } = await addAfterLogin()
    await add(tote)(shopper({ tokens: await visit(({ auth }) => auth.getTokens()) }))
    expect(await visit(quantities)).toEqual(['1 Canvas Tote', '1 Stoneware Mug'])
  })

  it('gives such an add to nobody after a logout', async () => {
    const { visit, cookieText } = await addAfterLogin()
    await visit(logOut)
    expect((await visit(readCart)).count).toBe(0)
    expect(cookieText().length).toBeLessThan(140)
  })

  it.each([
    { path: '/add-line-items', status: 503 },
    { path: '/add-line-items', after: true },
    { path: '/remove-line-items', status: 503 },
    { path: '/remove-line-items', after: true },
  ])('gathers parallel adds once in spite of %j', async (fault) => {
    const { visit, send, add, mug, browser, quantities, sandbox } = await openServer()
    for (const response of [await send(add(mug)), await send(add(mug))]) browser.accept(response)
    sandbox.faults.add({ ...fault, path: `/ecom/v2/carts/current${fault.path}` })
    await visit(quantities)
    expect(await visit(quantities)).toEqual(['2 Stoneware Mug'])
  })

  it('serves later requests with the renewed and rotated tokens', async () => {
    const { visit, add, mug, grants } = await openServer({ rotateRefreshTokens: true })
    await visit(add(mug))
    const before = await visit(renew)
    pass(5 * HOUR)
    await visit(renew)
    expect((await visit(readCart)).count).toBe(1)
    expect(grants()).toEqual(['anonymous', 'refresh_token'])
    expect((await visit(renew)).refreshToken).not.toEqual(before.refreshToken)
  })

  it('extends the session cookie once a tenth of its life has passed', async () => {
    const { visit, send, add, mug, browser, key } = await openServer()
    await visit(add(mug))
    pass(30 * DAY)
    expect(namesSetBy(browser.accept(await send(renew)))).toEqual([`${key}.renewal`])
    pass(10 * DAY)
    expect(namesSetBy(browser.accept(await send(renew)))).toEqual([key])
  })

  it('stays logged out once the app has deleted the session cookie itself', async () => {
    const { visit, add, mug, logIn, browser, role, key } = await openServer()
    await visit(logIn)
    browser.jar.delete(key)
    await visit(add(mug))
    expect(await role()).toBe('visitor')
  })
})
