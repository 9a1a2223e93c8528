import fc from 'fast-check'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { openShop } from '../../../test/shop'
import { cookieStorage, createClient, memoryStorage, oauthStrategy } from '../../index'
import { createCartStore } from '../../storefront/index'
import { readCookie } from './cookies'

const tokens = {
  accessToken: { value: 'access', expiresAt: 4102444800 },
  refreshToken: { value: 'refresh', role: 'member' },
}
const openTab = (options) =>
  createClient({ auth: oauthStrategy({ clientId: 'c', ...options }) }).auth
const refuse = () => {
  throw new DOMException('No', 'SecurityError')
}
const jar = new Map()
let written = []

beforeEach(() => {
  jar.clear()
  written = []
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('localStorage', memoryStorage())
  vi.stubGlobal('location', { protocol: 'https:' })
  vi.stubGlobal('document', {
    get cookie() {
      return [...jar.values()].join('; ')
    },
    set cookie(line) {
      written.push(line)
      const [pair] = line.split(';')
      if (line.includes('Max-Age=0')) jar.delete(pair.split('=')[0])
      else if (line.length <= 4096) jar.set(pair.split('=')[0], pair)
    },
  })
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it("uses localStorage by default, and follows another tab's logout", async () => {
  const [first, second] = [openTab(), openTab()]
  await first.setTokens(tokens)
  expect(localStorage.getItem('handcart.c')).toContain('refresh')
  second.subscribe(() => {})
  await vi.waitFor(() => expect(second.getSnapshot().loggedIn).toBe(true))
  await first.clear()
  window.dispatchEvent(new Event('storage'))
  await vi.waitFor(() => expect(second.getSnapshot().role).toBe('none'))
})

it.each([
  ['blocked', { getItem: refuse, setItem: refuse, removeItem: refuse }],
  ['full', { ...memoryStorage(), setItem: refuse }],
])('keeps the session in memory when localStorage is %s', async (_, storage) => {
  vi.stubGlobal('localStorage', storage)
  const auth = openTab()
  await auth.setTokens(tokens)
  expect(await auth.getTokens()).toEqual(tokens)
})

it('writes cookies on path / with their expiry in days', () => {
  cookieStorage({ expires: 2 }).setItem('k', 'a; b')
  expect(written).toEqual(['k=a%3B%20b; Path=/; Max-Age=172800; SameSite=Lax; Secure'])
})

it.each([{ path: '/a; Domain=x' }, { domain: 'a;b' }, { sameSite: 'x' }, { expires: 0 }])(
  'refuses the cookie option %j',
  (options) => expect(() => cookieStorage(options)).toThrow(Object.keys(options)[0]),
)

it('gives back any text from cookies, whatever was there before', () => {
  const text = fc
    .tuple(
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
      fc.integer({ min: 1, max: 3000 }),
    )
    .map(([part, count]) => part.repeat(Math.min(count, 12_000 / encodeURIComponent(part).length)))
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), text, text, (key, older, newer) => {
      for (const value of [older, newer]) cookieStorage().setItem(key, value)
      expect(cookieStorage().getItem(key)).toBe(newer)
      cookieStorage().removeItem(key)
      expect(jar.size).toBe(0)
    }),
    { seed: 1 },
  )
})

it('finds a cookie among any others', () => {
  const other = fc.string().filter((text) => !text.includes('name='))
  fc.assert(
    fc.property(other, fc.string(), other, (before, value, after) => {
      const header = `${before}; x-name=no; name=${encodeURIComponent(value)}; ${after}`
      expect(readCookie(header, 'name')).toBe(value)
      expect(readCookie(before, 'name')).toBeUndefined()
    }),
    { seed: 1 },
  )
})

it('finishes a hosted login for an app that keeps the tokens itself', async () => {
  const shop = await openShop()
  vi.stubGlobal('location', { href: 'https://shop.example/' })
  const own = { storage: undefined, tokens: await shop.shopper().auth.ensureTokens() }
  const url = await shop.returnUrl(shop.shopper(own))
  const nextPage = shop.shopper(own)
  await nextPage.signIn.finishLogin(url)
  expect((await nextPage.auth.getSession()).loggedIn).toBe(true)
  expect(localStorage.getItem(`handcart.${shop.clientId}`)).toBeNull()
})

it('raises a storage event in other tabs when a cookie changes, and leaves nothing behind', async () => {
  const setItem = vi.spyOn(localStorage, 'setItem')
  await openTab({ storage: cookieStorage() }).setTokens(tokens)
  expect(setItem).toHaveBeenCalledWith('handcart.changed', '')
  expect(localStorage.getItem('handcart.changed')).toBeNull()
})

it("collects a server's add that reaches the guest's cart after a login in the page", async () => {
  const shop = await openShop()
  const page = shop.shopper({ storage: cookieStorage() })
  const cart = createCartStore(page)
  await cart.add(shop.mug)
  const onServer = createCartStore(shop.shopper({ tokens: await page.auth.getTokens() }))
  await shop.logIn(page)
  await cart.refresh()
  await onServer.add(shop.tote)
  vi.setSystemTime(Date.now() + 61_000)
  expect((await cart.refresh()).count).toBe(2)

  shop.sandbox.clearRequests()
  await cart.refresh()
  expect([shop.sandbox.requests.length, document.cookie.includes('~guest')]).toEqual([1, false])
})
