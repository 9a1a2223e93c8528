import { afterEach, expect, it, vi } from 'vitest'
import { fakeTime, openCart, outcomes } from '../../../../test/cart'
import { failureOf } from '../../../../test/shop'
import { landingLate, openBrowser } from '../../../../test/tabs'
import { createCartStore } from '../../index'

afterEach(() => vi.useRealTimers())

/** A tab with a tote in its cart, whose first requests to `part` fail and then arrive. */
async function onPage(part, ms, times) {
  const shop = await openCart()
  const pass = fakeTime()
  const browser = openBrowser(shop)
  const first = browser.openTab()
  await first.cart.add(shop.tote)
  await pass(10)
  first.close()
  const events = []
  const fetch = landingLate(shop.sandbox.fetch, part, ms, times)
  const tab = browser.openTab({
    fetch,
    onEvent: ({ type, quantity }) => events.push([type, quantity]),
  })
  await pass(10)
  return { ...shop, ...browser, ...tab, pass, events }
}

it.each([
  [100, 1],
  [1000, 1],
  [3500, 1],
  [9000, 1],
  [3000, 3],
])('an add that lands %i ms after it failed (%i times) counts once', async (ms, times) => {
  const { cart, mug, pass, onServer, events } = await onPage('/add-', ms, times)
  const counts = new Set()
  cart.add(mug)
  cart.subscribe(({ count }) => counts.add(count))
  await pass(30_000)
  expect([onServer(), [...counts], events]).toEqual([[1, 1], [2], [['add', 1]]])
  expect(cart.getState()).toMatchObject({ pending: false, notices: [] })
})

it.each([
  ['raised', ({ cart }) => cart.setQuantity(cart.getState().lines[1].key, 4), [1, 4]],
  ['removed', ({ cart }) => cart.remove(cart.getState().lines[1].key), [1]],
  ['cleared', ({ cart }) => cart.clear(), []],
  ['added to in another tab', ({ openTab, mug }) => openTab().cart.add(mug), [1, 2]],
  ['reloaded', ({ openTab, close }) => [close(), openTab()], [1, 1]],
])('a late add is taken back from a cart that was %s meanwhile', async (_, act, expected) => {
  const shop = await onPage('/add-', 2500)
  shop.cart.add(shop.mug)
  await shop.pass(600)
  act(shop)
  await shop.pass(30_000)
  expect(shop.onServer()).toEqual(expected)
})

it.each([
  ['update-line', (cart, n) => cart.setQuantity(cart.getState().lines[0].key, 2 + n), { count: 3 }],
  ['PATCH', (cart, n) => cart.setNote(`Note ${n}`), { note: 'Note 1' }],
  [
    'add-coupon',
    (cart, n) => (n ? cart.removeCoupon() : cart.applyCoupon('SAVE10')),
    { coupon: undefined },
  ],
  [
    'add-gift',
    (cart, n) => (n ? cart.removeGiftCard() : cart.applyGiftCard('GIFT-0001')),
    { giftCard: undefined },
  ],
  [
    'PATCH',
    (cart, n) => cart.setDelivery({ address: { country: n ? 'CA' : 'US' } }),
    { delivery: { address: { country: 'CA' } } },
  ],
])('a late %s does not undo the edit after it', async (part, edit, expected) => {
  const { cart, pass } = await onPage(part, 2500)
  edit(cart, 0)
  await pass(600)
  edit(cart, 1)
  await pass(30_000)
  expect(await cart.refresh()).toMatchObject(expected)
})

it('a late request for the quantity that a line already had does not undo a later add', async () => {
  const { cart, tote, pass, onServer } = await onPage('update-line', 2500)
  cart.setQuantity(cart.getState().lines[0].key, 1)
  cart.add(tote)
  await pass(30_000)
  expect(onServer()).toEqual([2])
})

it('takes back late adds whose quantities add up in more than one way', async () => {
  const shop = await onPage('nothing')
  const delays = [8000, undefined, 1000]
  async function fetch(url, init) {
    if (!url.includes('/add-') || !delays.length) return shop.sandbox.fetch(url, init)
    const ms = delays.shift()
    return landingLate(ms ? shop.sandbox.fetch : () => {}, '/add-', ms)(url, init)
  }
  shop.close()
  const { cart } = shop.openTab({ fetch })
  cart.add(shop.mug)
  await shop.pass(400)
  cart.add({ ...shop.mug, quantity: 2 })
  await shop.pass(30_000)
  expect(shop.onServer()).toEqual([1, 3])
})

it('puts a coupon back after each of two late removals', async () => {
  const shop = await onPage('nothing')
  await shop.cart.applyCoupon('SAVE10')
  shop.close()
  const late = [2000, 6000].map((ms) => landingLate(shop.sandbox.fetch, '', ms))
  const fetch = (url, init) =>
    ((url.includes('/remove-coupon') && late.shift()) || shop.sandbox.fetch)(url, init)
  const { cart } = shop.openTab({ fetch })
  cart.applyCoupon('EXPIRED')
  await shop.pass(30_000)
  expect(shop.sandbox.shop.carts()[0].couponCode).toBe('SAVE10')
})

it('takes off a coupon that a late request has put back, for the next one', async () => {
  const shop = await onPage('nothing')
  await shop.cart.applyCoupon('SAVE10')
  shop.close()
  let late: Parameters<typeof fetch> | undefined
  async function fetch(url, init) {
    if (!late && init.body?.includes('SAVE10')) {
      late = [url, { ...init, signal: undefined }]
      throw new TypeError('fetch failed')
    }
    if (late?.length && init.body?.includes('FIVEOFF')) await shop.sandbox.fetch(...late.splice(0))
    return shop.sandbox.fetch(url, init)
  }
  const { cart } = shop.openTab({ fetch })
  const edits = [cart.applyCoupon('EXPIRED'), cart.removeCoupon(), cart.applyCoupon('FIVEOFF')]
  const done = outcomes(edits)
  await shop.pass(30_000)
  expect([(await done).slice(1), cart.getState().coupon.code]).toEqual([['ok', 'ok'], 'FIVEOFF'])
})

it('says how many of an add arrived, when the stock is short and a late add is found beside it', async () => {
  const shop = await onPage('nothing')
  shop.close()
  shop.sandbox.configure({ refusedAdds: 'line' })
  shop.sandbox.catalog.setStock(shop.tote.productId, 2)
  const { faults } = shop.sandbox
  const { cart } = shop.openTab()
  faults.add({ path: '/add-', network: true })
  cart.add(shop.mug)
  await shop.pass(1000)
  faults.add({ path: '/add-', after: true })
  cart.add(shop.mug)
  const short = failureOf(cart.add({ ...shop.tote, quantity: 3 }))
  await shop.pass(30_000)
  expect([(await short).details.stock.arrived, shop.onServer()]).toEqual([1, [2, 2]])
})

it('a late clear leaves the next cart alone', async () => {
  const { cart, mug, pass, onServer } = await onPage('DELETE', 2500)
  cart.clear()
  cart.add({ ...mug, quantity: 2 })
  await pass(30_000)
  expect(onServer()).toEqual([2])
})

it('a store without subscribers takes a late add back at its next read', async () => {
  const { otherCart, mug, sandbox } = await openCart()
  const pass = fakeTime()
  const cart = otherCart({ fetch: landingLate(sandbox.fetch, '/add-', 1000) })
  await failureOf(cart.add(mug))
  await cart.add(mug)
  await pass(2000)
  expect((await cart.refresh()).count).toBe(1)
})

it("keeps another device's add of a different quantity, and an equal one that comes later", async () => {
  const { cart, mug, pass, sandbox, shopper, items, onServer } = await onPage('nothing')
  const device = shopper({ storage: items }).request
  const add = (quantity) => {
    const { catalogReference } = cart.getState().lines[1]
    const body = { catalogItems: [{ catalogReference, quantity }] }
    return device({ method: 'POST', path: '/ecom/v2/carts/current/add-line-items', body })
  }
  sandbox.faults.add({ path: '/add-', network: true })
  cart.add(mug)
  await pass(500)
  await add(3)
  await pass(20_000)
  await add(1)
  expect([(await cart.refresh()).count, onServer()]).toEqual([6, [1, 5]])
})

it.each([
  ['DELETE', (cart) => cart.clear()],
  ['/remove-line', (cart) => cart.remove(cart.getState().lines[0].key)],
])('a %s that was given up and then lands does not delete a later add', async (part, remove) => {
  const { openTab, close, sandbox, tote, pass, onServer } = await onPage('nothing')
  close()
  const { cart } = openTab({ fetch: landingLate(sandbox.fetch, part, 5000), retryForMs: 0 })
  await pass(10)
  const done = outcomes([remove(cart), cart.add({ ...tote, quantity: 3 })])
  await pass(30_000)
  expect([await done, onServer(), cart.getState().count]).toEqual([
    ['EDIT_NOT_SAVED', 'ok'],
    [3],
    3,
  ])
})

it('a removal that was sent again holds up no later add', async () => {
  const { cart, tote, pass, onServer } = await onPage('/remove-line', 5000)
  cart.remove(cart.getState().lines[0].key)
  cart.add({ ...tote, quantity: 3 })
  await pass(1000)
  expect(onServer()).toEqual([3])
  await pass(30_000)
  expect(onServer()).toEqual([3])
})

it('shows an add that lands after the store has said that it may have arrived', async () => {
  const { openTab, close, sandbox, mug, pass } = await onPage('nothing')
  close()
  const { cart } = openTab({ fetch: landingLate(sandbox.fetch, '/add-', 5000), retryForMs: 0 })
  await pass(10)
  sandbox.faults.add({ method: 'GET', path: '/carts', network: true })
  expect((await failureOf(cart.add(mug))).code).toBe('OUTCOME_UNKNOWN')
  await pass(30_000)
  expect(cart.getState().count).toBe(2)
})

it('takes back an add that lands while the response to a read is on its way', async () => {
  const { openTab, close, sandbox, mug, pass, onServer } = await onPage('nothing')
  close()
  const late = landingLate(sandbox.fetch, '/add-', 9000)
  const started = Date.now()
  async function fetch(url, init) {
    const response = await late(url, init)
    if (Date.now() - started > 7000) await new Promise((resolve) => setTimeout(resolve, 4000))
    return response
  }
  openTab({ fetch }).cart.add(mug)
  await pass(60_000)
  expect(onServer()).toEqual([1, 1])
})

it('does not take a line that it has lowered to the stock for a late add', async () => {
  const { cart, mug, sandbox, pass, onServer } = await onPage('nothing')
  sandbox.configure({ refusedAdds: 'line' })
  sandbox.catalog.setStock(mug.productId, 4)
  sandbox.faults.add({ path: '/add-', network: true })
  cart.add({ ...mug, quantity: 2 })
  await pass(500)
  sandbox.faults.add({ path: '/add-', after: true })
  cart.add({ ...mug, quantity: 3 })
  await pass(30_000)
  expect(onServer()).toEqual([1, 4])
})

it("puts back another device's note that a late request has replaced", async () => {
  const { cart, pass, shopper, items, sandbox } = await onPage('PATCH', 6000)
  cart.setNote('From the page')
  await pass(500)
  await createCartStore(shopper({ storage: items })).setNote('From the phone')
  await pass(30_000)
  expect(sandbox.shop.carts()[0].note).toBe('From the phone')
})

it('keeps a coupon that it has put back, while an earlier request for it is watched', async () => {
  const { openTab, close, sandbox, pass } = await onPage('nothing')
  close()
  let couponRequests = 0
  async function fetch(url, init) {
    const response = await sandbox.fetch(url, init)
    // The third is the refused one, so this fails the read that would explain it.
    if (url.includes('/add-coupon') && ++couponRequests === 3) {
      sandbox.faults.add({ method: 'GET', path: '/carts', status: 503 })
    }
    return response
  }
  const { cart } = openTab({ fetch })
  sandbox.faults.add({ path: '/add-coupon', status: 503 })
  cart.applyCoupon('SAVE10')
  await pass(1000)
  sandbox.faults.add({ path: '/remove-coupon', after: true })
  cart.applyCoupon('EXPIRED')
  await pass(30_000)
  expect(sandbox.shop.carts()[0].couponCode).toBe('SAVE10')
})
