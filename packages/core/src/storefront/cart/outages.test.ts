import { afterEach, describe, expect, it, vi } from 'vitest'
import { fakeTime, openCart, outcomes, RETURN, stubPage } from '../../../test/cart'
import { failureOf } from '../../../test/shop'
import { createCatalog, selectVariant } from '../index'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** A page that shows a mug and a tote. */
async function onPage(options) {
  const shop = await openCart(options)
  await shop.cart.add([shop.mug, shop.tote])
  shop.cart.subscribe(() => {})
  await shop.cart.refresh()
  const coupon = () => shop.sandbox.shop.carts()[0].couponCode
  return { ...shop, coupon, faults: shop.sandbox.faults, pass: fakeTime() }
}

const EDITS = {
  plus: [({ cart, idOf }) => cart.setQuantity(idOf(0), 2), [2, 1]],
  remove: [({ cart, idOf }) => cart.remove(idOf(0)), [1]],
  add: [({ cart, mug }) => cart.add(mug), [2, 1]],
  coupon: [({ cart }) => cart.applyCoupon('SAVE10'), [1, 1], 'SAVE10'],
  clear: [({ cart }) => cart.clear(), []],
}
const OUTAGES = {
  'a second offline': { network: true, times: Infinity },
  'one 429': { status: 429 },
  "a gateway's 403": { status: 403, page: 'html', times: Infinity },
  'a lost answer': { path: /line-items|add-coupon/, after: true },
}

describe.each(Object.keys(OUTAGES))('after %s', (outage) => {
  it.each(Object.keys(EDITS))('a %s arrives once, and shows no error', async (name) => {
    const shop = await onPage()
    const [edit, quantities, code] = EDITS[name]
    const errors = []
    shop.cart.subscribe(() => errors.push(shop.cart.getState().error))
    const end = shop.faults.add(OUTAGES[outage])
    const done = outcomes([edit(shop)])
    await shop.pass(1000)
    expect(shop.quantities()).toEqual(quantities)
    end()
    await shop.pass(3000)
    expect(await done).toEqual(['ok'])
    expect([shop.onServer(), shop.sandbox.shop.carts()[0]?.couponCode]).toEqual([quantities, code])
    expect(errors.filter(Boolean)).toEqual([])
  })
})

it('gives up after 30 seconds, and keeps the error through reads of its own', async () => {
  const fire = stubPage()
  const { cart, idOf, faults, pass, quantities } = await onPage()
  const end = faults.add({ status: 503, times: Infinity })
  const done = outcomes([cart.setQuantity(idOf(0), 2)])
  await pass(27_000)
  expect(cart.getState()).toMatchObject({ pending: true, error: undefined, count: 3 })
  await pass(3000)
  expect([await done, quantities()]).toEqual([['EDIT_NOT_SAVED'], [1, 1]])

  const { error } = cart.getState()
  end()
  fire('online')
  await pass(5000)
  expect(cart.getState().error).toBe(error)
  cart.clearError()
  expect(cart.getState()).toMatchObject({ pending: false, error: undefined })
})

it('waits as long as Wix asks, but not past retryForMs', async () => {
  const { cart, mug, faults, pass, onServer } = await onPage({ store: { retryForMs: 10_000 } })
  faults.add({ status: 429, headers: { 'retry-after': '5' } })
  const patient = cart.add(mug)
  await pass(4900)
  expect(onServer()).toEqual([1, 1])
  await pass(200)
  await patient
  faults.add({ status: 429, headers: { 'retry-after': '11' } })
  expect(await failureOf(cart.add(mug))).toMatchObject({
    code: 'EDIT_NOT_SAVED',
    status: 429,
    retryAfterMs: 11_000,
  })
})

it('says that an add may have arrived, and then corrects itself', async () => {
  const { cart, mug, faults, pass, quantities } = await onPage({ store: { retryForMs: 0 } })
  faults.add({ path: '/add-', after: true })
  faults.add({ method: 'GET', network: true, times: 2 })
  const error = await failureOf(cart.add(mug))
  expect(error).toMatchObject({ code: 'OUTCOME_UNKNOWN', kind: 'network' })
  cart.clearError()
  expect(cart.getState()).toMatchObject({ pending: true, count: 2 })
  await pass(3000)
  expect([quantities(), cart.getState().pending]).toEqual([[2, 1], false])
})

it.each(['variant', 'text'])(
  "does not take another store's add of a different %s for its own",
  async (difference) => {
    const { cart, client, otherCart, faults, pass, onServer } = await onPage()
    const read = (slug) => createCatalog(client).getProduct({ slug })
    const [bowl, notebook] = [await read('enamel-bowl'), await read('leather-notebook')]
    const [theirs, ours] =
      difference === 'variant'
        ? bowl.variants.flatMap(({ choices }) => selectVariant(bowl, choices).cartItem ?? [])
        : ['A', 'B'].map((Monogram) => ({ productId: notebook.id, customText: { Monogram } }))
    await otherCart().add(theirs)
    faults.add({ path: '/add-', network: true })
    const done = cart.add(ours)
    await pass(2000)
    await done
    expect(onServer()).toEqual([1, 1, 1, 1])
  },
)

it.each(['html', 'json', 'text', 'empty'])(
  "takes a gateway's %s 404 for an outage",
  async (page) => {
    const { cart, faults, otherCart } = await onPage()
    faults.add({ path: '/carts', status: 404, page, times: 2 })
    await failureOf(cart.refresh())
    expect(cart.getState()).toMatchObject({ count: 2, error: { status: 404 } })
    const next = otherCart()
    await failureOf(next.refresh())
    expect(next.getState().status).toBe('error')
    expect(await next.refresh()).toMatchObject({ count: 2, error: undefined })
  },
)

it.each([0, 1, 2, 3])(
  'shows the coupon that is held when 429s start after %i requests',
  async (skip) => {
    const { cart, faults, coupon } = await onPage({ store: { retryForMs: 0 } })
    await cart.applyCoupon('SAVE10')
    const end = faults.add({ status: 429, skip, times: Infinity })
    await outcomes([cart.applyCoupon('FIVEOFF')])
    expect(cart.getState().coupon?.code).toBe(coupon())
    expect((await failureOf(cart.checkout(RETURN))).status).toBe(429)
    end()
    await cart.checkout(RETURN)
    expect(cart.getState().coupon?.code).toBe(coupon())
  },
)

it('brings the old coupon back when the new one is refused after an outage', async () => {
  const { cart, faults, coupon, pass } = await onPage()
  await cart.applyCoupon('SAVE10')
  faults.add({ status: 429, skip: 2, times: 3 })
  const failure = failureOf(cart.applyCoupon('EXPIRED'))
  await pass(5000)
  expect((await failure).code).toMatch(/COUPON/)
  expect([cart.getState().coupon.code, coupon()]).toEqual(['SAVE10', 'SAVE10'])
})

it("does not put a paid cart's coupon on the next cart", async () => {
  const { cart, mug, otherCart, sandbox } = await openCart()
  await cart.add(mug)
  await cart.applyCoupon('SAVE10')
  let paid = false
  async function fetch(url, init) {
    if (paid || !url.includes('/add-coupon')) return sandbox.fetch(url, init)
    paid = true
    await sandbox.shop.payCart(sandbox.shop.carts()[0].id)
    const response = await sandbox.fetch(url, init)
    await cart.add(mug)
    return response
  }
  await failureOf(otherCart({ fetch }).applyCoupon('FIVEOFF'))
  expect(sandbox.shop.carts().map(({ couponCode }) => couponCode)).toEqual([undefined])
})

it('reads again by itself when the first read of a page meets an outage', async () => {
  const { otherCart, faults, pass } = await onPage()
  faults.add({ path: '/carts', status: 503, times: 3 })
  const cart = otherCart()
  cart.subscribe(() => {})
  await pass(100)
  expect(cart.getState().status).toBe('error')
  await pass(10_000)
  expect(cart.getState()).toMatchObject({ status: 'ready', count: 2, error: undefined })
})

it('starts reading again when the shopper returns after an outage of minutes', async () => {
  const { otherCart, faults, pass } = await onPage()
  const fire = stubPage()
  faults.add({ path: '/carts', status: 503, times: Infinity })
  const cart = otherCart()
  cart.subscribe(() => {})
  await pass(600_000)
  fire('focus')
  await pass(100)
  faults.clear()
  await pass(1000)
  expect(cart.getState()).toMatchObject({ status: 'ready', count: 2 })
})
