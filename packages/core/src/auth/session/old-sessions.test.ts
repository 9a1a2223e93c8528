import { afterEach, expect, it, vi } from 'vitest'
import { browserCookies } from '../../../test/cookies'
import { openShop } from '../../../test/shop'
import { openSite } from '../../../test/site'
import { members } from '../../identity/index'
import { cookieStorage, memoryStorage } from '../../index'
import { requestSession } from '../../server/index'
import { createCartStore } from '../../storefront/index'

afterEach(() => vi.unstubAllGlobals())

const migrateFrom = 'session'
const roleOf = async ({ auth }) => (await auth.getSession()).role

/** Gives the browser the cookie of a member with a mug, as a shop on the official SDK saved it. */
async function saveOldMember(shop, browser) {
  const old = shop.shopper()
  await old.signIn.finishLogin(await shop.returnUrl(old))
  await createCartStore(old).add(shop.mug)
  browser.jar.set(migrateFrom, encodeURIComponent(JSON.stringify(await old.auth.getTokens())))
}

/** Runs `work` in a page, whose scripts can see and set the cookies that `isVisible`. */
async function inPage(browser, storage, work, isVisible = () => true) {
  vi.stubGlobal('localStorage', storage)
  vi.stubGlobal('location', new URL('https://www.shop.example/account/orders'))
  vi.stubGlobal('document', {
    get cookie() {
      return [...browser.jar]
        .filter(([name]) => isVisible(name))
        .map((pair) => pair.join('='))
        .join('; ')
    },
    set cookie(line) {
      // The old cookie was set for the whole domain, so only that form removes it.
      if (line.startsWith(`${migrateFrom}=`) && !line.endsWith('Path=/; Domain=shop.example'))
        return
      browser.accept(new Response(null, { headers: { 'set-cookie': line } }))
    },
  })
  return work().finally(() => vi.unstubAllGlobals())
}

async function onServer(shop, browser, work, options = {}) {
  const { storage, commit } = requestSession(browser.request(), options)
  const result = await work(shop.shopper({ storage, migrateFrom }))
  browser.accept(commit(new Response()))
  return result
}

it.each([
  ['only reads the old cookie', true],
  ['has moved it into its own', false],
])(
  "ends a member's session for a server that %s, at a logout in the browser",
  async (_, readOnly) => {
    const [shop, browser, storage] = [await openShop(), browserCookies(), memoryStorage()]
    await saveOldMember(shop, browser)
    const page = (work) =>
      inPage(
        browser,
        storage,
        () => work(shop.shopper({ storage: undefined, migrateFrom })),
        (name) => name === migrateFrom,
      )
    expect(await page(roleOf)).toBe('member')
    expect(await onServer(shop, browser, roleOf, { readOnly })).toBe('member')

    await page(({ auth }) => auth.clear())
    expect([await page(roleOf), await onServer(shop, browser, roleOf)]).toEqual(['none', 'none'])
    expect(browser.holdsTokens()).toBe(false)
  },
)

it('has one shopper in a page and a server that share the session through the handler', async () => {
  const site = await openSite({ migrateFrom })
  await saveOldMember(site, site.browser)
  const look = async (shopper) => [
    (await shopper.use(members).getCurrentMember()).id,
    (await createCartStore(shopper).refresh()).count,
    shopper.auth.getSnapshot().id,
  ]
  const render = (work) => onServer(site, site.browser, work, { readOnly: true })
  const page = site.openPage()
  const first = await render(look)
  expect(first[1]).toBe(1)
  expect([await look(page), await render(look)]).toEqual([first, first])

  await page.signIn.logout('/')
  expect([await render(roleOf), site.browser.holdsTokens()]).toEqual(['none', false])
  await site.logIn(page)
  expect((await render(look))[0]).toBe(first[0])
})

it('has one shopper in a page and a server that share a cookie that scripts can read', async () => {
  const [shop, browser] = [await openShop(), browserCookies()]
  await saveOldMember(shop, browser)
  const page = (work) =>
    inPage(browser, memoryStorage(), () =>
      work(shop.shopper({ storage: cookieStorage({ domain: 'shop.example' }), migrateFrom })),
    )
  const server = (work) => onServer(shop, browser, work, { httpOnly: false })
  expect([await page(roleOf), await server(roleOf)]).toEqual(['member', 'member'])
  await page(({ auth }) => auth.clear())
  expect(await server(roleOf)).toBe('none')
  await server(shop.logIn)
  expect(await page(roleOf)).toBe('member')
})

it("leaves @wix/astro's cookie alone, and points to borrowedAuth", async () => {
  const [shop, browser] = [await openShop(), browserCookies()]
  const tokens = await shop.shopper().auth.ensureTokens()
  const cookie = encodeURIComponent(JSON.stringify({ clientId: shop.clientId, tokens }))
  browser.jar.set('wixSession', cookie)
  const open = (storage) => shop.shopper({ storage, migrateFrom: 'wixSession' })

  const { storage, commit } = requestSession(browser.request())
  await expect(roleOf(open(storage))).rejects.toThrow(/@wix\/astro.*borrowedAuth/)
  browser.accept(commit(new Response()))
  await expect(inPage(browser, memoryStorage(), () => roleOf(open()))).rejects.toThrow(
    'borrowedAuth',
  )
  expect([...browser.jar]).toEqual([['wixSession', cookie]])
})
