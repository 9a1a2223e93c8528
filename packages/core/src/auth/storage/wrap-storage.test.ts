import { expect, it } from 'vitest'
import { browserCookies } from '../../../test/cookies'
import { CALLBACK, expire, MEMBER, openShop } from '../../../test/shop'
import { cookieStorage, memoryStorage, oauthStrategy, wrapStorage } from '../../index'
import { requestSession } from '../../server/index'
import { sharedVisitor } from '../strategies/shared-visitor'

const readCatalog = (shopper) => shopper.request({ path: '/stores/v3/provision/version' })
const write = (shopper) => shopper.request({ method: 'DELETE', path: '/ecom/v2/carts/current' })

const encoded = (storage) =>
  wrapStorage(storage, {
    getItem: async (key) => atob((await storage.getItem(key)) ?? ''),
    setItem: async (key, value) => storage.setItem(key, btoa(value)),
  })

async function openServer() {
  const shop = await openShop()
  const client = shop.shopper()
  const shopperOn = (storage) =>
    client.withAuth(oauthStrategy({ clientId: shop.clientId, storage }))
  return { ...shop, shopperOn }
}

it('keeps crawlers on one shared visitor, and gives a shopper a cookie in the new form', async () => {
  const { shopperOn, grants, logIn } = await openServer()
  const browser = browserCookies()
  async function serve(work) {
    const session = requestSession(browser.request())
    const result = await work(shopperOn(encoded(session.storage)))
    browser.accept(session.commit(new Response()))
    return result
  }
  for (let crawler = 0; crawler < 3; crawler++) await serve(readCatalog)
  expect([grants(), browser.jar.size]).toEqual([['anonymous'], 0])
  await serve(logIn)
  expect([...browser.jar.values()].join()).not.toContain('refreshToken')
  expect((await serve(({ auth }) => auth.getSession())).loggedIn).toBe(true)
})

it('still refuses to create a shopper whom a read-only session would lose', async () => {
  const { shopperOn, sandbox } = await openServer()
  const { storage } = requestSession(browserCookies().request(), { readOnly: true })
  await expect(write(shopperOn(encoded(storage)))).rejects.toThrow('cannot set cookies')
  expect(sandbox.requests).toEqual([])
})

it('still refuses a login through browser cookies on a server', async () => {
  const { signIn } = (await openShop()).shopper({ storage: encoded(cookieStorage()) })
  await expect(signIn.startLogin({ redirectUri: CALLBACK })).rejects.toThrow('Outside a browser')
})

it('reads on, and writes nothing, when a storage that drops writes holds a dead session', async () => {
  const { shopperOn, logIn, sandbox } = await openServer()
  const items = memoryStorage()
  await logIn(shopperOn(items))
  sandbox.members.revokeTokens(MEMBER.email)
  const frozen = { whyReadOnly: () => 'It is frozen', setItem() {}, removeItem() {}, sharedVisitor }
  const shopper = shopperOn(wrapStorage(items, frozen))
  await expect(readCatalog(shopper)).resolves.toHaveProperty('catalogVersion')
  await expect(write(shopper)).rejects.toThrow('It is frozen')
})

it('takes turns with the clients of the storage that it wraps', async () => {
  const { shopperOn, grants } = await openServer()
  const storage = memoryStorage()
  const shoppers = [storage, wrapStorage(storage, {}), wrapStorage(storage, {})].map(shopperOn)
  await Promise.all(shoppers.map(readCatalog))
  await expire(shoppers[0])
  await Promise.all(shoppers.map(readCatalog))
  expect(grants()).toEqual(['anonymous', 'refresh_token'])
})

it("keeps a class's methods working, and names a misspelt member", () => {
  class Keychain {
    #items = new Map([['k', 'v']])
    getItem(key) {
      return this.#items.get(key)
    }
    setItem() {}
    removeItem() {}
  }
  expect(wrapStorage(new Keychain(), {}).getItem('k')).toBe('v')
  expect(() => wrapStorage(new Keychain(), { getitem: () => null })).toThrow('"getitem"')
  expect(() => wrapStorage({}, {})).toThrow('getItem, setItem and removeItem')
})
