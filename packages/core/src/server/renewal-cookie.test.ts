import { afterEach, expect, it, vi } from 'vitest'
import { openSite } from '../../test/site'
import { createCartStore } from '../storefront/index'
import { requestSession } from './index'

afterEach(() => vi.useRealTimers())

const HOUR = 3600_000
const pass = (ms) => vi.setSystemTime(Date.now() + ms)
const roleOf = async (site) => (await site.render().auth.getSession()).role
const namesSetBy = (response) => response.headers.getSetCookie().map((line) => line.split('=')[0])

/** What a proxy answers to a request sent now. The browser has yet to receive it. */
async function renewal(site) {
  const { storage, commit } = requestSession(site.browser.request())
  await site.shopper({ storage }).auth.ensureTokens()
  return commit(new Response())
}

async function openAsVisitor(sandboxOptions) {
  const site = await openSite({}, sandboxOptions)
  await createCartStore(site.openPage()).add({ ...site.mug, quantity: 2 })
  return site
}

it('does not let a late renewal undo a login', async () => {
  const site = await openAsVisitor()
  pass(5 * HOUR)
  const late = await renewal(site)
  await site.logIn(site.openPage())
  site.browser.accept(late)
  expect(await roleOf(site)).toBe('member')
})

it("does not let a late renewal undo a logout, and then removes the member's token", async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  pass(5 * HOUR)
  const late = await renewal(site)
  await site.openPage().signIn.logout('/')
  site.browser.accept(late)
  expect([await roleOf(site), site.browser.jar.size]).toEqual(['none', 1])
  await site.openPage().auth.getSession()
  expect(site.browser.jar.size).toBe(0)
})

it('serves later requests with the renewed and rotated tokens', async () => {
  const site = await openAsVisitor({ rotateRefreshTokens: true })
  const before = await site.render().auth.getTokens()
  pass(5 * HOUR)
  site.browser.accept(await renewal(site))
  expect((await createCartStore(site.render()).refresh()).count).toBe(2)
  expect(site.grants()).toEqual(['anonymous', 'refresh_token'])
  expect((await site.render().auth.getTokens()).refreshToken).not.toEqual(before.refreshToken)
})

it('extends the session cookie once a tenth of its life has passed', async () => {
  const site = await openAsVisitor()
  const name = `handcart.${site.clientId}`
  pass(30 * 24 * HOUR)
  expect(namesSetBy(site.browser.accept(await renewal(site)))).toEqual([`${name}.renewal`])
  pass(10 * 24 * HOUR)
  expect(namesSetBy(site.browser.accept(await renewal(site)))).toContain(name)
  expect([...site.browser.jar.keys()]).toEqual([name])
})

it("shows the guest's lines in the read-only render just after a login, and keeps one of each", async () => {
  const site = await openAsVisitor()
  await site.logIn(site.openPage())
  const count = async (client) => (await createCartStore(client).refresh()).count
  expect(await count(site.render({ readOnly: true }))).toBe(2)
  expect(await count(site.render({ readOnly: true }))).toBe(2)
  expect(await count(site.openPage())).toBe(2)
})
