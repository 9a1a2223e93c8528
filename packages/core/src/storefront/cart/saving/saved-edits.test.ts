import { afterEach, describe, expect, it, vi } from 'vitest'
import { fakeTime, openCart, outcomes, RETURN, stubPage } from '../../../../test/cart'
import { failureOf } from '../../../../test/shop'
import { openSite } from '../../../../test/site'
import { openBrowser } from '../../../../test/tabs'
import { memoryStorage } from '../../../index'
import { createCartStore } from '../../index'

const HOUR = 3_600_000

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** A tab that shows a mug and a tote. */
async function onPage() {
  const shop = await openCart()
  const pass = fakeTime()
  const browser = openBrowser(shop)
  const tab = browser.openTab()
  await tab.cart.add([shop.mug, shop.tote])
  await pass(10)
  const [mugKey, toteKey] = tab.cart.getState().lines.map(({ key }) => key)
  const can = { productId: shop.ids['watering-can'], preview: { name: 'Can' } }
  async function reload(old, options) {
    await pass(0)
    old.close()
    const next = browser.openTab(options)
    await pass(0)
    return next
  }
  return { ...shop, ...browser, ...tab, tab, pass, reload, mugKey, toteKey, can }
}

describe('offline', () => {
  it.each([40_000, 600_000])('an add, a raise and a removal wait for %i ms', async (ms) => {
    const { cart, network, pass, can, mugKey, toteKey, onServer } = await onPage()
    network.online = false
    const done = outcomes([cart.add(can), cart.setQuantity(mugKey, 3), cart.remove(toteKey)])
    await pass(ms)
    expect(cart.getState()).toMatchObject({ count: 4, unsaved: true, error: undefined })
    network.online = true
    await pass(15_000)
    expect([await done, onServer()]).toEqual([
      ['ok', 'ok', 'ok'],
      [3, 1],
    ])
    expect(cart.getState()).toMatchObject({ pending: false, unsaved: false, notices: [] })
  })

  it('edits are sent as soon as the browser is back online', async () => {
    const fire = stubPage()
    const { cart, network, pass, can, onServer } = await onPage()
    network.online = false
    cart.add(can)
    await pass(120_000)
    network.online = true
    fire('online')
    await pass(10)
    expect(onServer()).toEqual([1, 1, 1])
  })

  it('checkout does not wait for the network to return', async () => {
    const { cart, network, pass, can } = await onPage()
    network.online = false
    cart.add(can)
    const failure = failureOf(cart.checkout(RETURN))
    await pass(10_000)
    expect((await failure).kind).toBe('network')
    expect(cart.getState()).toMatchObject({ checkingOut: false, unsaved: true, count: 3 })
  })

  it("a shopper's very first add outlasts a reload", async () => {
    const shop = await openCart()
    const pass = fakeTime()
    const { network, openTab } = openBrowser(shop)
    network.online = false
    const first = openTab()
    first.cart.add(shop.mug)
    await pass(1000)
    first.close()
    const { cart } = openTab()
    await pass(60_000)
    expect(cart.getState()).toMatchObject({ count: 1, unsaved: true })
    network.online = true
    await pass(15_000)
    expect([shop.onServer(), cart.getState().pending]).toEqual([[1], false])
  })
})

describe('a reload', () => {
  it.each([0, 100, 350, 650, 1000, 1300])(
    '%i ms after an add and three + loses none',
    async (ms) => {
      const { cart, tab, network, pass, reload, can, onServer } = await onPage()
      network.latency = 600
      cart.add(can)
      for (const quantity of [2, 3, 4]) cart.setQuantity(cart.getState().lines[2].key, quantity)
      await pass(ms)
      const next = await reload(tab)
      await pass(20_000)
      expect(onServer()).toEqual([1, 1, 4])
      expect(next.cart.getState()).toMatchObject({ count: 6, pending: false, notices: [] })
    },
  )

  it('saves an edit as the page closes, while another tab holds the lock for writing', async () => {
    const fire = stubPage()
    const { cart, key, locks, pass, can, items } = await onPage()
    locks[`${key}.write`] = new Promise(() => {})
    cart.add(can)
    await pass(0)
    expect(items.getItem(key)).not.toContain(can.productId)
    fire('pagehide')
    await pass(0)
    expect(items.getItem(key)).toContain(can.productId)
  })

  it('does not repeat an add that arrived, even a week later', async () => {
    const { cart, tab, network, pass, openTab, mug, onServer } = await onPage()
    network.latency = 600
    cart.add(mug)
    await pass(100)
    tab.close()
    await pass(1000)
    vi.setSystemTime(Date.now() + 7 * 24 * HOUR)
    const next = openTab()
    await pass(5000)
    expect([onServer(), next.cart.getState().notices]).toEqual([[2, 1], []])
  })

  it('does not put an item back that was bought while no store ran', async () => {
    const shop = await openCart()
    const pass = fakeTime()
    const { network, openTab } = openBrowser(shop)
    const first = openTab()
    await first.client.auth.ensureTokens()
    await first.cart.refresh()
    network.latency = 600
    first.cart.add(shop.mug)
    await pass(100)
    first.close()
    await pass(120_000)
    await shop.sandbox.shop.payCart(shop.sandbox.shop.carts()[0].id)
    openTab()
    await pass(5000)
    expect(shop.onServer()).toEqual([])
  })

  it('tells of a saved edit that Wix refuses, until the shopper has dismissed it', async () => {
    const { cart, tab, network, pass, reload, toteKey } = await onPage()
    network.online = false
    cart.setQuantity(toteKey, 9)
    cart.applyCoupon('NOPE')
    const second = await reload(tab)
    network.online = true
    await pass(5000)
    const codes = ({ cart }) => cart.getState().notices.map(({ code }) => code)
    expect(codes(second)).toEqual(['INSUFFICIENT_INVENTORY', 'INVALID_COUPON_CODE'])
    const third = await reload(second)
    expect(third.cart.getState().notices[0].details.stock.name).toBe('Canvas Tote')
    third.cart.clearError()
    expect(codes(await reload(third))).toEqual([])
  })
})

it('sends each edit once from three tabs, and settles its promise in the tab that made it', async () => {
  const { cart, network, pass, openTab, mug, can, onServer, sent, sandbox } = await onPage()
  network.online = false
  const edits = [cart.add(mug), cart.add({ productId: 'unknown' })]
  await pass(130)
  const tabs = [openTab(), openTab()]
  await pass(1000)
  edits.push(tabs[0].cart.add(can))
  const done = outcomes(edits)
  await pass(40_000)
  expect(tabs[1].cart.getState()).toMatchObject({ count: 3, unsaved: true })
  sandbox.clearRequests()
  Object.assign(network, { online: true, latency: 100 })
  await pass(20_000)
  expect([await done, onServer()]).toEqual([
    ['ok', 'ITEM_NOT_FOUND_IN_CATALOG', 'ok'],
    [2, 1, 1],
  ])
  expect(sent('update-line-items')).toEqual([])
  for (const each of [cart, ...tabs.map((tab) => tab.cart)]) {
    expect(each.getState()).toMatchObject({ count: 4, pending: false })
  }
})

it('puts the old coupon back when another tab finishes a replacement that Wix refuses', async () => {
  const { cart, tab, network, pass, openTab, sandbox } = await onPage()
  await cart.applyCoupon('SAVE10')
  network.online = false
  cart.applyCoupon('EXPIRED')
  await pass(100)
  openTab()
  await pass(100)
  sandbox.faults.add({ path: 'remove-coupon', after: true })
  network.online = true
  await pass(100)
  expect(sandbox.shop.carts()[0].couponCode).toBeUndefined()
  tab.close()
  await pass(5000)
  expect(sandbox.shop.carts()[0].couponCode).toBe('SAVE10')
})

describe('an edit is given up by name', () => {
  const named = (edit, names) => ({ code: 'EDIT_NOT_SAVED', details: { edit, names } })

  it('after a day', async () => {
    const { cart, tab, network, pass, openTab, can, mugKey, onServer } = await onPage()
    network.online = false
    cart.add(can)
    cart.remove(mugKey)
    await pass(1000)
    tab.close()
    vi.setSystemTime(Date.now() + 25 * HOUR)
    network.online = true
    const next = openTab()
    await pass(1000)
    expect(next.cart.getState().notices).toMatchObject([
      named('add', ['Can']),
      named('remove', ['Stoneware Mug']),
    ])
    expect(onServer()).toEqual([1, 1])
  })

  it('when its cart has been paid for elsewhere', async () => {
    const { cart, tab, network, pass, reload, can, sandbox, onServer } = await onPage()
    network.online = false
    cart.add(can)
    const next = await reload(tab)
    await sandbox.shop.payCart(sandbox.shop.carts()[0].id)
    network.online = true
    await pass(5000)
    expect([next.cart.getState().notices, onServer()]).toMatchObject([[named('add', ['Can'])], []])
  })

  it('when only its own request keeps failing, so that the next edit gets through', async () => {
    const { cart, pass, can, mugKey, sandbox, onServer } = await onPage()
    sandbox.faults.add({ path: '/add-', network: true, times: Infinity })
    cart.add(can)
    cart.setQuantity(mugKey, 2)
    await pass(31_000)
    expect([cart.getState().error, onServer()]).toMatchObject([named('add', ['Can']), [2, 1]])
  })
})

describe('waiting edits belong to one shopper', () => {
  it("follow a guest into their account, across the login's redirect", async () => {
    const shop = await onPage()
    const { cart, tab, network, pass, openTab, mug, toteKey, items, onServer } = shop
    network.online = false
    cart.add(mug)
    cart.remove(toteKey)
    await pass(1000)
    tab.close()
    network.online = true
    await shop.logIn(shop.shopper({ storage: items }))
    const next = openTab()
    await pass(1000)
    expect([onServer(), next.cart.getState().notices]).toEqual([[2], []])
  })

  it('are not sent again by a tab that has slept through their sending and a login', async () => {
    const shop = await onPage()
    const { cart, network, pass, openTab, mug, onServer } = shop
    network.online = false
    const added = cart.add(mug)
    await pass(60_000)
    network.online = true
    const other = openTab()
    await pass(10)
    await shop.logIn(other.client)
    await pass(20_000)
    await added
    expect(onServer()).toEqual([2, 1])
  })

  it('are deleted at a logout, on a page without a cart too', async () => {
    const shop = await onPage()
    await shop.logIn(shop.client)
    shop.network.online = false
    shop.cart.setNote('Private')
    await shop.pass(1000)
    shop.close()
    expect(shop.items.getItem(shop.key)).toContain('Private')
    await shop.shopper({ storage: shop.items }).auth.clear()
    expect(shop.items.getItem(shop.key)).toBeNull()
  })

  it("are deleted by the next page after a logout that no page saw, and not by a tab that has missed the member's login", async () => {
    const { client, cart, tab, logIn, network, pass, openTab, items, key, clientId } =
      await onPage()
    await logIn(client)
    await pass(1000)
    network.online = false
    cart.setDelivery({ address: { country: 'US', city: 'Springfield' } })
    await pass(1000)
    tab.close()
    items.removeItem(`handcart.${clientId}`)
    async function keptAndToldBy(loadedAt) {
      // This is the fake clock's object.
      performance.timeOrigin = loadedAt
      const page = openTab()
      await pass(1000)
      return [items.getItem(key).includes('Springfield'), page.cart.getState().error?.code]
    }
    expect(await keptAndToldBy(Date.now() - 5000)).toEqual([true, undefined])
    expect(await keptAndToldBy(Date.now())).toEqual([false, 'SESSION_ENDED'])
  })

  it('are neither shown to the next shopper nor sent for them', async () => {
    const { cart, tab, network, pass, openTab, can, mug, items, clientId, onServer } =
      await onPage()
    network.online = false
    cart.add(can)
    await pass(1000)
    tab.close()
    items.removeItem(`handcart.${clientId}`)
    network.online = true
    const next = openTab()
    await next.cart.add({ ...mug, quantity: 7 })
    await pass(1000)
    expect([next.cart.getState().count, onServer()]).toEqual([7, [1, 1, 7]])
  })
})

describe('the saved format', () => {
  it('opens version 1', async () => {
    const { tab, items, key, pass, openTab, mug, mugKey, client, onServer, sandbox } =
      await onPage()
    const { id: owner } = client.auth.getSnapshot()
    tab.close()
    const about = { at: Date.now(), owner, member: false }
    const catalogReference = { appId: JSON.parse(mugKey)[0], catalogItemId: mug.productId }
    const add = { kind: 'add', items: [{ key: mugKey, catalogReference, quantity: 2 }] }
    const cartId = sandbox.shop.carts()[0].id
    const entries = [
      { ...about, id: 'a', type: 'edit', edit: add, cartId },
      { ...about, id: 'b', type: 'edit', edit: { kind: 'note', note: 'Gift' } },
      {
        ...about,
        id: 'c',
        type: 'notice',
        shared: true,
        error: { kind: 'network', message: 'Lost' },
      },
    ]
    items.setItem(key, JSON.stringify({ v: 1, entries }))
    const { cart } = openTab()
    await pass(1000)
    expect(onServer()).toEqual([3, 1])
    expect(cart.getState()).toMatchObject({ note: 'Gift', error: { name: 'HandcartError' } })
  })

  it.each([
    ['a newer version, which it leaves alone', '{"v":2,"entries":[{}]}', true],
    ['text that is not JSON', '{"v":1,', false],
    [
      'broken entries',
      '{"v":1,"entries":[null,{"id":"a","at":1,"type":"edit","edit":{"kind":"add"}}]}',
      false,
    ],
  ])('works beside %s', async (_, text, stays) => {
    const { tab, items, key, pass, reload, mug, onServer } = await onPage()
    items.setItem(key, text)
    await (await reload(tab)).cart.add(mug)
    await pass(10)
    expect([onServer(), items.getItem(key) === text]).toEqual([[2, 1], stays])
  })

  it.each([
    ['drops writes', () => {}],
    ['throws', () => Promise.reject(new Error('Full'))],
  ])('sends edits when the storage %s', async (_, refuse) => {
    const { cart, items, pass, mug, onServer } = await onPage()
    items.setItem = refuse
    await cart.add(mug)
    await cart.add(mug)
    await pass(10)
    expect(onServer()).toEqual([3, 1])
  })
})

it('saves edits in localStorage under serverSessionStrategy, also while the handler is out of reach', async () => {
  const site = await openSite()
  await createCartStore(site.openPage()).add(site.mug)
  stubPage()
  const pass = fakeTime()
  const items = memoryStorage()
  const down = () => Promise.reject(new TypeError('fetch failed'))
  vi.stubGlobal('localStorage', items)
  const offline = createCartStore(site.openPage({ fetch: down }, { fetch: down }))
  offline.add(site.mug)
  await pass(60_000)
  expect(offline.getState()).toMatchObject({ count: 1, unsaved: true })

  const page = site.openPage()
  expect((await createCartStore(page).refresh()).count).toBe(2)
  await page.auth.clear()
  expect(items.getItem(`handcart.${page.storeKey}.cart`)).toBeNull()
})

it('sends saved edits by itself when the session handler was down as the page loaded', async () => {
  const site = await openSite()
  stubPage()
  vi.stubGlobal('localStorage', memoryStorage())
  const pass = fakeTime()
  createCartStore(site.openPage({ fetch: () => new Promise(() => {}) })).add(site.mug)
  await pass(10)

  const down = () => Promise.reject(new TypeError('fetch failed'))
  const answers = [down, site.visit, down]
  const fetch = (...request) => (answers.shift() ?? site.visit)(...request)
  const cart = createCartStore(site.openPage({ fetch }))
  cart.subscribe(() => {})
  await pass(8000)
  expect(cart.getState()).toMatchObject({ count: 1, pending: false, error: undefined })
})
