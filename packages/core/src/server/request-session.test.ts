import { describe, expect, it } from 'vitest'
import { browserCookies } from '../../test/cookies'
import { expire, openShop } from '../../test/shop'
import { oauthStrategy } from '../index'
import { createCartStore } from '../storefront/index'
import { requestSession } from './index'

const readCatalog = (shopper) => shopper.request({ path: '/stores/v3/provision/version' })
const countCart = async (shopper) => (await createCartStore(shopper).refresh()).count

async function openServer(sandboxOptions) {
  const shop = await openShop(sandboxOptions)
  const client = shop.shopper({ storage: undefined })
  const shopperOf = ({ storage }, options) =>
    client.withAuth(oauthStrategy({ clientId: shop.clientId, storage, ...options }))
  async function serve(browser, work, options) {
    const session = requestSession(browser.request())
    const result = await work(shopperOf(session, options))
    return browser.accept(session.commit(Response.json(result ?? null)))
  }
  const addMug = (shopper) => createCartStore(shopper).add(shop.mug)
  return { ...shop, shopperOf, serve, addMug, key: `handcart.${shop.clientId}` }
}

it('serves the catalog to many requests with one token request and no cookie', async () => {
  const { serve, grants, sandbox } = await openServer()
  const responses = await Promise.all([1, 2, 3].map(() => serve(browserCookies(), readCatalog)))
  expect(await (await serve(browserCookies(), countCart)).json()).toBe(0)
  expect(responses.flatMap((response) => response.headers.getSetCookie())).toEqual([])
  expect(grants()).toEqual(['anonymous'])
  sandbox.clock.advance(5 * 3600_000)
  expect((await serve(browserCookies(), readCatalog)).status).toBe(200)
})

it('sets cookies only on the requests that change the session, and keeps all of them private', async () => {
  const { serve, addMug, key } = await openServer()
  const browser = browserCookies()
  const [cookie] = (await serve(browser, addMug)).headers.getSetCookie()
  expect(cookie.replace(/=[^;]*/, '')).toBe(
    `${key}; Path=/; Max-Age=31536000; SameSite=Lax; Secure; HttpOnly`,
  )
  await serve(browser, expire)
  const renewing = await serve(browser, countCart)
  expect(renewing.headers.getSetCookie()).toHaveLength(1)
  expect(renewing.headers.get('cache-control')).toBe('private, no-store')
  const next = await serve(browser, countCart)
  expect(next.headers.getSetCookie()).toEqual([])
  expect(next.headers.get('cache-control')).toBe('private, no-store')
  expect(await next.json()).toBe(1)
})

it("overrules public caching once a shopper's session is read, and varies a page made without one", async () => {
  const { serve, shopperOf, logIn } = await openServer()
  const member = browserCookies()
  await serve(member, logIn)
  const PUBLIC = { 'cache-control': 'public, s-maxage=60', 'cdn-cache-control': 'max-age=60' }
  async function headersFor(browser, { reads, headers, readOnly }) {
    const session = requestSession(browser.request(), { readOnly })
    if (reads) await shopperOf(session).auth.getSession()
    return Object.fromEntries(session.commit(new Response(null, { headers })).headers)
  }
  const PRIVATE = { 'cache-control': 'private, no-store' }
  expect(await headersFor(member, { reads: true, headers: PUBLIC })).toEqual(PRIVATE)
  expect(await headersFor(member, { reads: true, readOnly: true })).toEqual(PRIVATE)
  // A streamed page may read the session after its headers have gone.
  expect(await headersFor(member, {})).toEqual(PRIVATE)
  expect(await headersFor(member, { headers: PUBLIC })).toEqual(PUBLIC)
  expect(await headersFor(browserCookies(), { reads: true, headers: PUBLIC })).toEqual({
    ...PUBLIC,
    vary: 'Cookie',
  })
})

it("lets no streamed page put a shopper's data into a response that is public", async () => {
  const { serve, shopperOf, addMug } = await openServer()
  const browser = browserCookies()
  await serve(browser, addMug)
  function countAfterCommit(headers) {
    const session = requestSession(browser.request())
    session.commit(new Response(null, { headers }))
    return countCart(shopperOf(session))
  }
  for (const headers of [
    { 'cache-control': 'public, s-maxage=60' },
    { 'cache-control': 'no-cache', 'cdn-cache-control': 'max-age=60' },
  ]) {
    await expect(countAfterCommit(headers)).rejects.toThrow('Read the session before commit()')
  }
  expect(await countAfterCommit({ 'cache-control': 'private, max-age=60' })).toBe(1)
  expect(await countAfterCommit({ 'cache-control': 'no-cache' })).toBe(1)
  expect(await countAfterCommit({})).toBe(1)
})

it("gives a guest nothing of a member's while their requests interleave", async () => {
  let tick = 0
  const { serve, addMug, logIn } = await openServer({ latency: () => (tick++ * 7) % 5 })
  const [member, guest] = [browserCookies(), browserCookies()]
  await serve(member, logIn)
  await serve(member, addMug)
  await serve(member, expire)
  const look = async (shopper) => {
    await readCatalog(shopper)
    return [await countCart(shopper), (await shopper.auth.getSession()).role]
  }
  const browsers = [member, guest, member, guest]
  const responses = await Promise.all(browsers.map((browser) => serve(browser, look)))
  expect(await Promise.all(responses.map((response) => response.json()))).toEqual([
    [1, 'member'],
    [0, 'none'],
    [1, 'member'],
    [0, 'none'],
  ])
  expect(guest.jar.size).toBe(0)
})

it("carries a guest's cart over once when two requests follow the login together", async () => {
  const { serve, addMug, logIn } = await openServer({ latency: 5 })
  const browser = browserCookies()
  await serve(browser, addMug)
  await serve(browser, logIn)
  await Promise.all([serve(browser, countCart), serve(browser, countCart)])
  expect(await (await serve(browser, countCart)).json()).toBe(1)
})

it('keeps abandoned logins in one cookie, for a day', async () => {
  const { serve, returnUrl } = await openServer()
  const browser = browserCookies()
  const abandon = (shopper) => returnUrl(shopper, undefined, { returnTo: `/${'a'.repeat(900)}` })
  for (let count = 0; count < 4; count++) await serve(browser, abandon)
  const cookies = (await serve(browser, abandon)).headers.getSetCookie()
  expect(cookies).toEqual([expect.stringMatching(/\.login=.{900,2000}; Path.*Max-Age=86400;/)])
})

it('passes a new cookie on from middleware to the render', async () => {
  const { shopperOf, addMug } = await openServer()
  const browser = browserCookies()
  browser.jar.set('theme', 'dark')
  const session = requestSession(browser.request())
  await addMug(shopperOf(session))
  const headers = session.forwardHeaders()
  expect(headers.get('cookie')).toMatch(/^theme=dark; handcart/)
  const render = requestSession(new Request('https://shop.example', { headers }))
  expect(await countCart(shopperOf(render))).toBe(1)
})

it('commits to a redirect, whose headers are frozen', async () => {
  const session = requestSession(browserCookies().request())
  session.storage.setItem('k', 'v')
  const response = session.commit(Response.redirect('https://shop.example/cart', 303))
  expect([response.status, response.headers.get('location')]).toEqual([
    303,
    'https://shop.example/cart',
  ])
  expect(response.headers.getSetCookie()).toHaveLength(1)
})

it.each([
  [{}, false],
  [{ 'x-forwarded-proto': 'https' }, true],
])('marks cookies Secure behind %j: %s', (headers, secure) => {
  const session = requestSession(new Request('http://localhost/', { headers }))
  session.storage.setItem('k', 'v')
  expect(session.commit(new Response()).headers.get('set-cookie').includes('Secure')).toBe(secure)
})

it('splits a long session over cookies, and refuses one that no request could carry', async () => {
  const { serve } = await openServer()
  const browser = browserCookies()
  const sized = (length) => ({
    accessToken: { value: 'a'.repeat(length), expiresAt: 4102444800 },
    refreshToken: { value: 'r'.repeat(length), role: 'member' },
  })
  await serve(browser, ({ auth }) => auth.setTokens(sized(4000)))
  expect(browser.jar.size).toBe(3)
  await expect(serve(browser, ({ auth }) => auth.setTokens(sized(9000)))).rejects.toThrow(
    'too large',
  )
  expect(await (await serve(browser, ({ auth }) => auth.getTokens())).json()).toEqual(sized(4000))
  await serve(browser, ({ auth }) => auth.clear())
  expect(browser.holdsTokens()).toBe(false)
})

it('keeps the cart of a session in an older cookie', async () => {
  const { serve, shopper, addMug, key } = await openServer()
  const old = shopper()
  await addMug(old)
  const browser = browserCookies()
  const { refreshToken } = await old.auth.getTokens()
  browser.jar.set('refreshToken', encodeURIComponent(JSON.stringify(refreshToken)))
  expect(await (await serve(browser, countCart, { migrateFrom: 'refreshToken' })).json()).toBe(1)
  expect([browser.jar.has(key), browser.jar.has('refreshToken')]).toEqual([true, false])
})

describe('a cookie jar', () => {
  const jarOf = (cookies) => ({
    get: (name) => cookies.has(name) && { value: cookies.get(name) },
    getAll: () => [...cookies.keys()].map((name) => ({ name })),
    set: (name, value, { maxAge }) => (maxAge ? cookies.set(name, value) : cookies.delete(name)),
  })
  const frozen = () => {
    throw new Error('Cookies can only be modified in an action')
  }

  it('is written at once, and serves a read-only render after its token has expired', async () => {
    const { shopperOf, addMug, key } = await openServer()
    const cookies = new Map()
    const action = shopperOf(requestSession(jarOf(cookies)))
    await addMug(action)
    await expire(action)
    expect(cookies.has(key)).toBe(true)
    const render = shopperOf(requestSession({ ...jarOf(cookies), set: frozen }))
    expect(await countCart(render)).toBe(1)
    await expect(render.auth.clear()).rejects.toThrow('cannot set cookies')
  })

  it('is refused if it cannot list its cookies, since a late response could then undo a logout', () => {
    expect(() => requestSession({ ...jarOf(new Map()), getAll: undefined })).toThrow(
      /needs getAll.*pass requestSession the Request/,
    )
  })

  it('leaves no token behind at a logout', async () => {
    const { shopperOf, addMug, logIn } = await openServer()
    const cookies = new Map()
    for (const step of [addMug, logIn, ({ auth }) => auth.clear()]) {
      await step(shopperOf(requestSession(jarOf(cookies))))
    }
    expect([...cookies.values()].join()).not.toContain('Token')
  })

  it.each([
    ['has no set', () => requestSession({ ...jarOf(new Map()), set: undefined })],
    ['throws in set', () => requestSession({ ...jarOf(new Map()), set: frozen })],
    ['is read-only', () => requestSession(browserCookies().request(), { readOnly: true })],
  ])('that %s reads the catalog, and creates no shopper', async (_, open) => {
    const { shopperOf, addMug, logIn, sandbox } = await openServer()
    const shopper = shopperOf(open())
    await readCatalog(shopper)
    await expect(addMug(shopper)).rejects.toThrow('cannot set cookies')
    await expect(logIn(shopper)).rejects.toThrow('cannot set cookies')
    expect(sandbox.shop.carts()).toEqual([])
  })

  it('must be awaited, and must be one', () => {
    expect(() => requestSession(new Headers())).toThrow('a Request or a cookie jar')
    expect(() => requestSession(Promise.resolve(jarOf(new Map())))).toThrow('await cookies()')
  })
})
