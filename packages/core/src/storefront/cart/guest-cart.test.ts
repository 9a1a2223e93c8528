import { expect, it, vi } from 'vitest'
import { holding, openShop } from '../../../test/shop'
import { memoryStorage } from '../../index'
import { createCartStore } from '../index'

const contents = ({ lines }) =>
  Object.fromEntries(lines.map((line) => [line.productId, line.quantity]))

/** A guest who has filled a cart, and a member whose own cart holds `owned`. */
async function beforeLogin(options, owned = (shop) => [shop.tote]) {
  const shop = await openShop(options)
  const elsewhere = shop.shopper()
  await shop.logIn(elsewhere)
  await createCartStore(elsewhere).add(owned(shop))
  const storage = memoryStorage()
  const client = shop.shopper({ storage })
  const cart = createCartStore(client)
  await cart.add({ ...shop.mug, quantity: 2 })
  const nextPage = (settings) => createCartStore(shop.shopper({ storage }, settings))
  const merged = { [shop.mug.productId]: 2, [shop.tote.productId]: 1 }
  return { ...shop, client, cart, nextPage, merged, storage }
}

it.each([false, true])(
  'carries a cart across the redirect (platform merges: %s)',
  async (merges) => {
    const shop = await beforeLogin({ mergeCartsAtLogin: merges })
    await shop.cart.applyCoupon('SAVE10')
    await shop.cart.setNote('Gift')
    await shop.logIn(shop.client)
    for (const state of await Promise.all([shop.nextPage().refresh(), shop.nextPage().refresh()])) {
      expect(contents(state)).toEqual(shop.merged)
      expect(state).toMatchObject({ coupon: { code: 'SAVE10' }, note: 'Gift', error: undefined })
    }
  },
)

it('carries a coupon whose cart has been emptied', async () => {
  const shop = await beforeLogin({}, () => [])
  await shop.cart.applyCoupon('SAVE10')
  await shop.cart.remove(shop.cart.getState().lines[0].key)
  await shop.logIn(shop.client)
  expect((await shop.cart.refresh()).coupon).toEqual({ code: 'SAVE10' })
})

it('adds nothing that the account already holds', async () => {
  const shop = await beforeLogin({}, ({ mug }) => [{ ...mug, quantity: 2 }])
  await shop.logIn(shop.client)
  shop.sandbox.clearRequests()
  expect((await shop.cart.refresh()).count).toBe(2)
  expect(shop.sent('/add-')).toEqual([])
})

it('carries it over by itself while subscribed to, and only once', async () => {
  const shop = await beforeLogin()
  shop.cart.subscribe(() => {})
  await shop.logIn(shop.client)
  await vi.waitFor(() => expect(contents(shop.cart.getState())).toEqual(shop.merged))
  await shop.cart.clear()
  expect((await shop.nextPage().refresh()).count).toBe(0)
})

it.each([{ status: 503 }, { after: true }])('tries again after the fault %j', async (fault) => {
  const shop = await beforeLogin()
  await shop.logIn(shop.client)
  shop.sandbox.faults.add({ path: '/add-', ...fault })
  expect((await shop.cart.refresh()).error).toBeDefined()
  expect(contents(await shop.nextPage().refresh())).toEqual(shop.merged)
})

it('holds edits and checkout back while the carry-over fails, for 30 seconds', async () => {
  const shop = await beforeLogin()
  await shop.logIn(shop.client)
  shop.sandbox.faults.add({ path: '/add-', status: 503, times: 3 })
  await expect(shop.cart.add(shop.mug)).rejects.toMatchObject({ status: 503 })
  await expect(shop.cart.checkout()).rejects.toMatchObject({ status: 503 })
  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 31_000)
  await shop.cart.add(shop.tote).finally(() => later.mockRestore())
  expect(contents(shop.cart.getState())).toEqual({ [shop.tote.productId]: 2 })
})

it("sends a guest's add that a login overtook after the carry-over", async () => {
  const shop = await beforeLogin()
  const gate = holding(shop.sandbox.fetch, '/add-')
  const cart = shop.nextPage({ fetch: gate.fetch })
  shop.sandbox.faults.add({ path: '/add-', status: 401 })
  const added = cart.add(shop.mug)
  await gate.arrived
  await shop.logIn(shop.client)
  gate.release()
  await added
  expect(contents(cart.getState())).toEqual({ ...shop.merged, [shop.mug.productId]: 3 })
})

it('keeps the old coupon when a login overtakes a replacement that is refused', async () => {
  const shop = await beforeLogin()
  await shop.cart.applyCoupon('SAVE10')
  const gate = holding(shop.sandbox.fetch, 'remove-coupon')
  const cart = shop.nextPage({ fetch: gate.fetch })
  const replacing = cart.applyCoupon('EXPIRED')
  await gate.arrived
  await shop.logIn(shop.client)
  gate.release()
  await expect(replacing).rejects.toMatchObject({ code: expect.stringContaining('COUPON') })
  expect((await cart.refresh()).coupon).toEqual({ code: 'SAVE10' })
})

it("gives up a guest's cart that it may not read, and says so", async () => {
  const shop = await beforeLogin()
  await shop.logIn(shop.client)
  shop.sandbox.faults.add({ method: 'GET', path: '/carts', status: 403 })
  expect((await shop.cart.refresh()).error.code).toBe('LINE_NOT_CARRIED_OVER')
  expect(await shop.nextPage().refresh()).toMatchObject({ count: 1, error: undefined })
})

it('carries the other lines when one has sold out, and says so', async () => {
  const shop = await beforeLogin({}, () => [])
  await shop.cart.add(shop.tote)
  shop.sandbox.catalog.setStock(shop.tote.productId, 0)
  await shop.logIn(shop.client)
  const state = await shop.cart.refresh()
  expect(contents(state)).toEqual({ [shop.mug.productId]: 2 })
  expect(state.error.message).toMatch(/tote/i)
})

it("takes an edit to a guest's line after the login", async () => {
  const shop = await beforeLogin()
  const [line] = shop.cart.getState().lines
  await shop.logIn(shop.client)
  await shop.cart.setQuantity(line.id, 5)
  expect(contents(shop.cart.getState())).toEqual({ ...shop.merged, [shop.mug.productId]: 5 })
})

it("shows nothing of a member's cart after a logout, late answers included", async () => {
  const shop = await beforeLogin()
  await shop.logIn(shop.client)
  await shop.cart.refresh()
  const gate = holding(shop.sandbox.fetch, '/add-')
  const client = shop.shopper({ storage: shop.storage }, { fetch: gate.fetch })
  const cart = createCartStore(client)
  const sent = cart.add(shop.mug)
  await gate.arrived
  const waiting = cart.setNote('Private')
  await client.auth.clear()
  const empty = { lines: [], note: undefined, pending: false, error: undefined }
  expect(cart.getState()).toMatchObject(empty)
  await expect(waiting).rejects.toMatchObject({ code: 'SESSION_ENDED' })
  gate.release()
  await sent
  expect(cart.getState()).toMatchObject(empty)
  expect(shop.sandbox.shop.carts().filter(({ note }) => note)).toEqual([])
})
