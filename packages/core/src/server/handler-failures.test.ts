import { afterEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../test/shop'
import { JSON_TYPE, openSite, ROUTE } from '../../test/site'
import { isRefusal } from '../errors/outage'
import { describeError } from '../storefront/describe-error/describe-error'
import { createSessionHandler, requestSession } from './index'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const read = (page) => page.request({ path: '/stores/v3/provision/version' })

it.each([
  [403, 'json'],
  [404, 'json'],
  [400, 'text'],
  [401, 'empty'],
  [403, 'html'],
])('keeps the cookie while a gateway answers %i as %s', async (status, page) => {
  const site = await openSite()
  await site.logIn(site.openPage())
  const cookies = [...site.browser.jar]
  vi.setSystemTime(Date.now() + 5 * 3600_000)
  site.sandbox.faults.add({ status, page, times: 99 })

  const error = await failureOf(read(site.openPage()))
  expect([isRefusal(error), describeError(error).reason]).toEqual([false, 'storeDown'])
  expect([...site.browser.jar]).toEqual(cookies)
})

it.each([
  [404, { message: 'Site not found', details: {} }],
  [400, { error: 'invalid_client' }],
])('keeps the cookie while Wix refuses every request with %i %j', async (status, body) => {
  const site = await openSite()
  await site.logIn(site.openPage())
  const cookies = [...site.browser.jar]
  vi.setSystemTime(Date.now() + 5 * 3600_000)
  site.sandbox.faults.add({ status, body, times: 99 })

  expect((await failureOf(read(site.openPage()))).status).toBe(status)
  expect([...site.browser.jar]).toEqual(cookies)
})

it('asks once when the token endpoint says to wait, and tells the page how long', async () => {
  const site = await openSite({ retries: 2 })
  site.sandbox.faults.add({ status: 429, headers: { 'retry-after': '120' }, times: 99 })
  const error = await failureOf(read(site.openPage({}, { retries: 2 })))
  expect(error).toMatchObject({ status: 429, retryAfterMs: 120_000 })
  expect(site.sandbox.requests).toHaveLength(1)
})

it('leaves retries to the browser, so that they do not multiply', async () => {
  const site = await openSite({ retries: 2 })
  site.sandbox.faults.add({ status: 503, headers: { 'retry-after': '0' }, times: 99 })
  await failureOf(read(site.openPage({}, { retries: 2 })))
  expect(site.sandbox.requests).toHaveLength(3)
})

it("keeps its token when the browser's clock is a day ahead of the server's", async () => {
  const site = await openSite()
  const serverTime = Date.now()
  async function fetch(url, init) {
    vi.setSystemTime(serverTime)
    return site.visit(url, init).finally(() => vi.setSystemTime(serverTime + 86_400_000))
  }
  const onServerTime = (url, init) => {
    vi.setSystemTime(serverTime)
    return site.sandbox.fetch(url, init).finally(() => vi.setSystemTime(serverTime + 86_400_000))
  }
  const page = site.openPage({ fetch }, { fetch: onServerTime })
  for (const _ of [1, 2, 3]) await read(page)
  expect(site.bodies).toHaveLength(1)
})

it('tries a logout again, and asks afresh when its answer was lost', async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  let lost = 0
  async function fetch(url, init) {
    const response = await site.visit(url, init)
    if (!url.endsWith('logout')) return response
    lost++
    return new Response(null, { status: 504, headers: { 'retry-after': '0' } })
  }
  const page = site.openPage({ fetch }, { retries: 1 })
  await read(page)
  await failureOf(page.signIn.logout('/'))
  expect(lost).toBe(2)
  await read(page)
  expect(page.auth.getSnapshot().role).toBe('visitor')
})

it('answers 400 to a caller that hangs up in mid-body', async () => {
  const { visit } = await openSite()
  const body = new ReadableStream({ pull: (controller) => controller.error(new Error('aborted')) })
  const init = { method: 'POST', headers: JSON_TYPE, body, duplex: 'half' }
  expect((await visit(`${ROUTE}?action=token`, init)).status).toBe(400)
})

it('answers 500 to a failure that it does not know, and logs it', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { handler, browser } = await openSite()
  const init = { method: 'POST', headers: JSON_TYPE, body: '{}' }
  const request = browser.request(`${ROUTE}?action=login`, init)
  Object.defineProperty(request.headers, 'get', {
    value(name) {
      if (name === 'content-type') throw new Error('A broken adapter')
      return null
    },
  })
  const response = await handler.POST(request)
  expect([response.status, await response.text()]).toEqual([
    500,
    expect.not.stringContaining('adapter'),
  ])
  expect(log).toHaveBeenCalledWith(expect.any(String), new Error('A broken adapter'))
})

it('names misspelt options', () => {
  expect(() => requestSession(new Request(ROUTE), { readonly: true })).toThrow(
    /"readonly".*readOnly/,
  )
  expect(() => createSessionHandler({ clientId: 'c', cookie: { samesite: 'strict' } })).toThrow(
    /"samesite".*sameSite/,
  )
  expect(() => createSessionHandler({ clientId: 'c', errorPath: '/' })).toThrow(
    /"errorPath".*loginErrorPath/,
  )
})

it('takes a client id that was pasted with its line end', async () => {
  const { clientId } = await openSite()
  const site = await openSite({ clientId: `${clientId}\n` })
  await site.logIn(site.openPage())
  expect((await site.render().auth.getSession()).loggedIn).toBe(true)
})
