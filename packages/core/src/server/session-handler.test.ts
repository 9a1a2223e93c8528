import { describe, expect, it } from 'vitest'
import { CALLBACK, failureOf, MEMBER, openShop } from '../../test/shop'
import { JSON_TYPE, openSite, ROUTE } from '../../test/site'
import { serverSessionStrategy } from '../index'
import { createCartStore } from '../storefront/index'
import { requestSession } from './index'

it('shares one cart between the page and the render, through a login and a logout', async () => {
  const site = await openSite()
  const count = async (client) => (await createCartStore(client).refresh()).count
  const page = site.openPage()
  expect(await page.auth.getSession()).toEqual({ role: 'none', loggedIn: false })
  await createCartStore(page).add({ ...site.mug, quantity: 2 })
  expect(await count(site.render())).toBe(2)

  const back = await site.logIn(page, '/account')
  expect([back.status, back.headers.get('location')]).toEqual([303, '/account'])
  const account = site.openPage()
  const cart = createCartStore(account)
  expect((await cart.refresh()).count).toBe(2)
  expect(account.auth.getSnapshot().loggedIn).toBe(true)
  await cart.clear()
  expect(await count(site.render())).toBe(0)

  const { refreshToken } = await site.render().auth.getTokens()
  expect(site.bodies.join()).not.toContain(refreshToken.value)
  expect((await account.signIn.logout('/bye')).logoutUrl).toMatch(/^http/)
  expect(site.sent('redirect-session').at(-1).body.callbacks.postFlowUrl).toBe(
    'https://shop.example/bye',
  )
  expect([site.browser.holdsTokens(), account.auth.getSnapshot().role]).toEqual([false, 'none'])
})

it("keeps a page's cart when a slow prefetch brings another new visitor", async () => {
  const site = await openSite()
  async function prefetch() {
    const { storage, commit } = requestSession(site.browser.request())
    await site.shopper({ storage }).auth.ensureTokens()
    return commit(new Response())
  }
  const [late, first] = [await prefetch(), await prefetch()]
  site.browser.accept(first)
  await createCartStore(site.openPage()).add(site.mug)
  site.browser.accept(late)
  expect((await createCartStore(site.render()).refresh()).count).toBe(1)
})

it('gets one token for many calls, and one more after a 401', async () => {
  const site = await openSite()
  const page = site.openPage()
  const read = () => page.request({ path: '/stores/v3/provision/version' })
  await Promise.all([read(), read(), read()])
  site.sandbox.clock.advance(5 * 3600_000)
  await Promise.all([read(), read(), read()])
  expect(site.grants()).toEqual(['anonymous', 'refresh_token'])
  expect(site.bodies).toHaveLength(2)
})

it('keeps the member through an outage, which the page hears of', async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  site.sandbox.clock.advance(5 * 3600_000)
  site.sandbox.faults.add({ path: '/oauth2/token', status: 503, times: Infinity })
  const page = site.openPage()
  await expect(createCartStore(page).refresh()).rejects.toThrow('Failed to fetch tokens')
  expect((await page.auth.getSession()).loggedIn).toBe(true)
})

it('logs out while Wix hangs, and says so', async () => {
  const site = await openSite({ timeoutMs: 1000 })
  await site.logIn(site.openPage())
  site.sandbox.configure({ latency: 2000 })
  expect(await site.openPage().signIn.logout('/bye')).toMatchObject({
    logoutUrl: 'https://shop.example/bye',
    error: { kind: 'timeout' },
  })
  expect(site.browser.holdsTokens()).toBe(false)
})

it('clears the session without Wix', async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  site.sandbox.clearRequests()
  await site.openPage().auth.clear()
  expect([site.browser.holdsTokens(), site.sandbox.requests]).toEqual([false, []])
})

it('leads a login link to the error page in an outage', async () => {
  const { visit, sandbox } = await openSite()
  sandbox.faults.add({ status: 503 })
  const response = await visit(`${ROUTE}?action=login`)
  expect(response.headers.get('location')).toBe('/?login_error=unavailable')
})

it('trades a code that the page got by itself', async () => {
  const site = await openSite()
  const { signIn, auth } = site.openPage()
  const data = await signIn.generateOAuthData(CALLBACK)
  const { authUrl } = await signIn.getAuthUrl(data)
  const { code, state } = signIn.parseFromUrl(
    await site.sandbox.members.completeLogin(authUrl, MEMBER),
  )
  expect((await signIn.getMemberTokens(code, state, data)).refreshToken.value).toBe('')
  expect((await auth.getSession()).loggedIn).toBe(true)
})

it('starts a login from a plain link, and returns to its own origin only', async () => {
  const site = await openSite()
  const start = await site.visit(`${ROUTE}?action=login&returnTo=//other.example`)
  const callback = await site.sandbox.members.completeLogin(start.headers.get('location'), MEMBER)
  expect((await site.visit(callback)).headers.get('location')).toBe('/')
})

it.each([
  ['code=c&state=forged', 'INVALID_STATE'],
  ['error=access_denied', 'access_denied'],
])('leads the callback %s to the error page', async (query, code) => {
  const { visit, grants } = await openSite({ loginErrorPath: '/login' })
  expect((await visit(`${ROUTE}?${query}`)).headers.get('location')).toBe(
    `/login?login_error=${code}`,
  )
  expect(grants()).toEqual([])
})

describe('refusals', () => {
  it.each([
    [403, 'token', { ...JSON_TYPE, 'sec-fetch-site': 'cross-site' }, '{}'],
    [403, 'logout', { ...JSON_TYPE, 'sec-fetch-site': 'same-site' }, '{}'],
    [403, 'token', { ...JSON_TYPE, origin: 'https://other.example' }, '{}'],
    [415, 'token', { 'content-type': 'text/plain' }, '{}'],
    [413, 'token', JSON_TYPE, `"${'x'.repeat(20_000)}"`],
    [400, 'token', JSON_TYPE, '{'],
    [400, 'constructor', JSON_TYPE, '{}'],
    [400, 'callback', JSON_TYPE, '{"code":7}'],
    [409, 'guest', JSON_TYPE, '{}'],
  ])('answers %i to %s with %j', async (status, action, headers, body) => {
    const { visit, sandbox, browser } = await openSite()
    const response = await visit(`${ROUTE}?action=${action}`, { method: 'POST', headers, body })
    expect([response.status, response.headers.get('cache-control')]).toEqual([
      status,
      'private, no-store',
    ])
    expect([sandbox.requests.length, browser.jar.size]).toEqual([0, 0])
  })

  it('gives no token, and no logout, to a GET', async () => {
    const { visit } = await openSite()
    expect((await visit(`${ROUTE}?action=token`)).status).toBe(400)
    const headers = { 'sec-fetch-site': 'cross-site' }
    expect((await visit(`${ROUTE}?action=login`, { headers })).status).toBe(403)
  })

  it('says where the strategy belongs when it runs on a server', async () => {
    const client = (await openShop())
      .shopper()
      .withAuth(serverSessionStrategy({ url: '/api/session' }))
    expect((await failureOf(client.auth.getSession())).message).toContain('requestSession')
  })
})
