import { afterEach, describe, expect, it, vi } from 'vitest'
import { fakeTime, outcomes, stubPage } from '../../test/cart'
import { CALLBACK, holding, MEMBER, openShop } from '../../test/shop'
import { openSite } from '../../test/site'
import { landingLate } from '../../test/tabs'
import { memoryStorage, wrapStorage } from '../index'
import { requestSession } from '../server/index'
import { createCartStore } from '../storefront/index'
import { currentCartV2 } from './index'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

async function logInByCode({ sandbox }, { signIn }) {
  const data = await signIn.generateOAuthData(CALLBACK)
  const { authUrl } = await signIn.getAuthUrl(data)
  const back = signIn.parseFromUrl(await sandbox.members.completeLogin(authUrl, MEMBER))
  await signIn.getMemberTokens(back.code, back.state, data)
}

/** A guest with two mugs, and an account whose cart holds `owned`. */
async function beforeLogin(options, owned = () => []) {
  const shop = await openShop(options)
  const elsewhere = shop.shopper()
  await shop.logIn(elsewhere)
  await createCartStore(elsewhere).add(owned(shop))
  const storage = memoryStorage()
  const client = shop.shopper({ storage })
  const cart = createCartStore(client)
  await cart.add({ ...shop.mug, quantity: 2 })
  const clientWith = (fetch = shop.sandbox.fetch) => shop.shopper({ storage }, { fetch })
  /** A store for each request to a server that cannot set cookies. All carry the cookie of now. */
  function requests() {
    const key = `handcart.${shop.clientId}`
    const cookie = storage.getItem(key)
    const jar = { get: (name) => (name === key ? cookie : undefined), getAll: () => [] }
    return () =>
      createCartStore(shop.shopper({ storage: requestSession(jar, { readOnly: true }).storage }))
  }
  return {
    ...shop,
    client,
    cart,
    storage,
    clientWith,
    requests,
    nextPage: (fetch) => createCartStore(clientWith(fetch)),
    carts: () =>
      shop.sandbox.shop.carts().map(({ lines }) => lines.map(({ quantity }) => quantity)),
    /** Logs in while Wix's cart is down, which leaves the move to the cart store. */
    async logInWithoutMove() {
      const end = shop.sandbox.faults.add({ path: '/carts', status: 503, times: Infinity })
      await shop.logIn(client)
      end()
    },
  }
}

describe('a login', () => {
  it.each([false, true])('moves the cart without a cart store (Wix merges: %s)', async (merges) => {
    const shop = await beforeLogin({ mergeCartsAtLogin: merges }, ({ tote }) => [tote])
    await shop.cart.applyCoupon('SAVE10')
    await shop.cart.setNote('Gift')
    await shop.logIn(shop.client)
    expect(await shop.client.use(currentCartV2).getCurrentCart()).toMatchObject({
      coupons: [{ code: 'SAVE10' }],
      note: 'Gift',
    })
    expect(shop.carts()).toEqual([[1, 2]])
    shop.sandbox.clearRequests()
    expect(await shop.nextPage().refresh()).toMatchObject({ count: 3, notices: [] })
    expect(shop.sandbox.requests).toHaveLength(1)
  })

  it.each([
    [1, 2],
    [2, 2],
    [5, 5],
  ])("raises the account's %i mugs to %i, and adds none", async (quantity, expected) => {
    const shop = await beforeLogin({}, ({ mug }) => [{ ...mug, quantity }])
    shop.sandbox.clearRequests()
    await shop.logIn(shop.client)
    expect([shop.carts(), shop.sent('/add-')]).toEqual([[[expected]], []])
  })

  it('moves the coupon and address of a cart without lines', async () => {
    const shop = await beforeLogin()
    await shop.cart.clear()
    await shop.cart.applyCoupon('SAVE10')
    await shop.cart.setDelivery({ address: { country: 'US' } })
    await shop.logIn(shop.client)
    expect(await shop.cart.refresh()).toMatchObject({
      coupon: { code: 'SAVE10' },
      delivery: { address: { country: 'US' } },
    })
  })

  it('moves 300 lines, and the delivery method', async () => {
    const shop = await beforeLogin()
    const productId = shop.ids['leather-notebook']
    await shop.cart.add(
      Array.from({ length: 299 }, (_, n) => ({ productId, customText: { Monogram: `${n}` } })),
    )
    await shop.cart.setDelivery({ address: { country: 'US' }, method: { code: 'express' } })
    await shop.logIn(shop.client)
    expect(shop.sandbox.shop.carts()).toMatchObject([
      { lines: { length: 300 }, deliveryCode: 'express' },
    ])
  })

  it('moves it in the session handler, by redirect and by code', async () => {
    for (const byCode of [false, true]) {
      const site = await openSite()
      const page = site.openPage()
      await createCartStore(page).add(site.mug)
      await (byCode ? logInByCode(site, page) : site.logIn(page))
      const cart = await site.render().use(currentCartV2).getCurrentCart()
      expect([cart.lineItems.length, site.sandbox.shop.carts().length]).toEqual([1, 1])
    }
  })

  it('copies the lines first, where a server sees the cookie as soon as the page has set it', async () => {
    const shop = await beforeLogin()
    stubPage()
    const renders = []
    const storage = wrapStorage(shop.storage, {
      needsBrowser: true,
      setItem(key, value) {
        shop.storage.setItem(key, value)
        if (value.includes('"guest"')) renders.push(shop.requests()().refresh())
      },
    })
    shop.sandbox.clearRequests()
    await shop.logIn(shop.shopper({ storage }))
    expect(await Promise.all(renders)).toMatchObject([{ count: 2 }])
    expect([shop.carts(), shop.sent('/add-').length]).toEqual([[[2]], 1])
  })

  it('in single steps sends nothing for the cart, and the cart store moves it', async () => {
    const { client, cart, sandbox, sent, carts } = await beforeLogin()
    sandbox.clearRequests()
    const data = await client.signIn.generateOAuthData(CALLBACK)
    const { authUrl } = await client.signIn.getAuthUrl(data)
    const back = client.signIn.parseFromUrl(await sandbox.members.completeLogin(authUrl, MEMBER))
    await client.signIn.getMemberTokens(back.code, back.state, data)
    expect(sent('/carts')).toEqual([])
    expect([(await cart.refresh()).count, carts()]).toEqual([2, [[2]]])
  })

  it('waits 5 seconds for a cart that hangs, and succeeds', async () => {
    const shop = await beforeLogin()
    const back = await shop.returnUrl(shop.client)
    const pass = fakeTime()
    const hang = (url, init) =>
      url.includes('/carts') ? new Promise(() => {}) : shop.sandbox.fetch(url, init)
    const done = vi.fn()
    shop.clientWith(hang).signIn.finishLogin(back).then(done)
    await vi.waitFor(async () => expect((await shop.client.auth.getSession()).loggedIn).toBe(true))
    await pass(5000)
    expect(done).toHaveBeenCalled()
  })
})

describe('what cannot move', () => {
  async function withSoldOutTote() {
    const shop = await beforeLogin()
    await shop.cart.add(shop.tote)
    await shop.cart.applyGiftCard('GIFT-0001')
    await shop.cart.setNote('Gift')
    shop.sandbox.catalog.setStock(shop.tote.productId, 0)
    shop.sandbox.clearRequests()
    await shop.logIn(shop.client)
    return shop
  }
  const LEFT = {
    code: 'LINE_NOT_CARRIED_OVER',
    details: { names: ['Canvas Tote'], giftCard: '****-0001' },
  }

  it('is named by a server render and by the page after it, once', async () => {
    const { requests, nextPage, carts, sandbox } = await withSoldOutTote()
    expect((await requests()().refresh()).error).toMatchObject(LEFT)
    expect(await nextPage().refresh()).toMatchObject({ count: 2, notices: [LEFT] })
    expect([(await nextPage().refresh()).notices, carts()]).toEqual([[], [[2]]])
    expect(sandbox.requests.flatMap(({ body }) => body?.cart?.note ?? [])).toEqual(['Gift'])
  })

  it('makes no request wait, and brings back no mug that the member removes', async () => {
    const request = (await withSoldOutTote()).requests()
    // With the clock stopped, a wait would never end.
    fakeTime()
    const states = await Promise.all([request().refresh(), request().refresh()])
    expect(states.map(({ count }) => count)).toEqual([2, 2])
    await request().remove(states[0].lines[0].key)
    expect((await request().refresh()).count).toBe(0)
  })

  it('includes the part of a line that is out of stock', async () => {
    const shop = await beforeLogin()
    shop.sandbox.catalog.setStock(shop.mug.productId, 1)
    await shop.logIn(shop.client)
    expect(await shop.cart.refresh()).toMatchObject({
      count: 1,
      error: { details: { names: ['Stoneware Mug'] } },
    })
  })

  it("includes a guest's cart that Wix refuses to show", async () => {
    const shop = await beforeLogin()
    await shop.logInWithoutMove()
    shop.sandbox.faults.add({ path: '/refresh', status: 403 })
    expect((await shop.cart.refresh()).error.code).toBe('LINE_NOT_CARRIED_OVER')
    expect((await shop.nextPage().refresh()).notices).toEqual([])
  })
})

describe("the move's add takes 3.5 seconds", () => {
  const slowAndLost = (fetch) => async (url, init) => {
    if (!url.includes('/add-')) return fetch(url, init)
    await wait(3500)
    await fetch(url, init)
    throw new TypeError('fetch failed')
  }

  it.each([
    ['and its answer is lost', slowAndLost],
    ['after its connection has failed', (fetch) => landingLate(fetch, '/add-', 3500)],
  ])('%s', async (_, disturb) => {
    const shop = await beforeLogin()
    const back = await shop.returnUrl(shop.client)
    const pass = fakeTime()
    const cart = shop.nextPage()
    shop
      .clientWith(disturb(shop.sandbox.fetch))
      .signIn.finishLogin(back)
      .then(() => cart.subscribe(() => {}))
    await vi.waitFor(async () => expect((await shop.client.auth.getSession()).loggedIn).toBe(true))
    await pass(30_000)
    expect([cart.getState().count, shop.carts()]).toEqual([2, [[2]]])
  })
})

describe('a move that an outage has interrupted', () => {
  it.each(
    [0, 1, 2, 3, 4].flatMap((skip) => [
      [skip, { after: true }],
      [skip, { status: 404, page: 'html' }],
    ]),
  )('after %i requests (%j) is finished by the cart store', async (skip, fault) => {
    const shop = await beforeLogin({}, ({ tote }) => [tote])
    const back = await shop.returnUrl(shop.client)
    const end = shop.sandbox.faults.add({ path: '/carts', skip, times: Infinity, ...fault })
    await shop.client.signIn.finishLogin(back)
    end()
    expect([(await shop.nextPage().refresh()).notices, shop.carts()]).toEqual([[], [[1, 2]]])
  })

  it('ends right when parallel requests to a server finish it', async () => {
    const shop = await beforeLogin()
    await shop.logInWithoutMove()
    const request = shop.requests()
    await Promise.all([1, 2, 3].map(() => request().refresh()))
    expect(shop.carts()).toEqual([[2]])
  })

  it("keeps a server's equal add, since the login had sent none that could land late", async () => {
    const shop = await beforeLogin()
    await shop.logInWithoutMove()
    await shop.cart.refresh()
    await shop
      .requests()()
      .add({ ...shop.mug, quantity: 2 })
    expect((await shop.cart.refresh()).count).toBe(4)
  })

  it("is finished by a page under the session handler, though Wix rejects the guest's token", async () => {
    const site = await openSite()
    await createCartStore(site.openPage()).add(site.mug)
    site.sandbox.faults.add({ path: '/refresh', status: 503 })
    await site.logIn(site.openPage())
    site.sandbox.clock.advance(5 * 3_600_000)
    expect(await createCartStore(site.openPage()).refresh()).toMatchObject({
      count: 1,
      error: undefined,
    })
  })

  it('never shows an empty cart as ready', async () => {
    const shop = await beforeLogin()
    await shop.logInWithoutMove()
    const pass = fakeTime()
    shop.sandbox.faults.add({ path: '/add-', status: 503, times: 2 })
    const cart = shop.nextPage()
    const shown = []
    cart.subscribe(({ status, count }) => shown.push(`${status} ${count}`))
    await pass(20_000)
    expect(shown).not.toContain('ready 0')
    expect(cart.getState()).toMatchObject({ count: 2, pending: false, error: undefined })
  })

  it('holds edits and checkout back for 30 seconds', async () => {
    const shop = await beforeLogin()
    await shop.logInWithoutMove()
    const pass = fakeTime()
    shop.sandbox.faults.add({ path: '/refresh', status: 503, times: Infinity })
    await expect(shop.cart.add(shop.tote)).rejects.toMatchObject({ status: 503 })
    await expect(shop.cart.checkout()).rejects.toMatchObject({ status: 503 })
    await shop.cart.add(shop.tote).catch(() => {})
    await pass(31_000)
    await shop.cart.add(shop.tote)
    expect(shop.cart.getState().lines).toMatchObject([shop.tote])
  })
})

describe("a guest's edit that a login overtakes", () => {
  it.each(['before', 'after'])('counts once when it reaches Wix %s the move', async (when) => {
    const shop = await beforeLogin()
    const gate = holding(when === 'before' ? shop.sandbox.fetch : async () => {}, '/add-')
    const cart = shop.nextPage(
      async (url, init) => (await gate.fetch(url, init)) ?? shop.sandbox.fetch(url, init),
    )
    const added = cart.add(shop.mug)
    await gate.arrived
    await shop.logIn(shop.client)
    gate.release()
    await added
    expect((await shop.nextPage().refresh()).count).toBe(3)
  })

  it("is not reported as failed by a server that finds the guest's cart gone", async () => {
    const shop = await beforeLogin()
    async function fetch(url, init) {
      const response = await shop.sandbox.fetch(url, init)
      if (!url.includes('/add-')) return response
      await shop.logIn(shop.client)
      throw new TypeError('fetch failed')
    }
    const tokens = await shop.client.auth.getTokens()
    const onServer = createCartStore(shop.shopper({ tokens }, { fetch }))
    await expect(onServer.add(shop.tote)).rejects.toMatchObject({ code: 'OUTCOME_UNKNOWN' })
    expect(shop.carts()).toEqual([[2, 1]])
  })

  it('keeps the old coupon when its replacement is refused', async () => {
    const shop = await beforeLogin()
    await shop.cart.applyCoupon('SAVE10')
    const gate = holding(shop.sandbox.fetch, 'remove-coupon')
    const cart = shop.nextPage(gate.fetch)
    const replacing = outcomes([cart.applyCoupon('EXPIRED')])
    await gate.arrived
    await shop.logIn(shop.client)
    gate.release()
    expect(await replacing).toEqual(['INVALID_COUPON_STATUS'])
    expect((await cart.refresh()).coupon).toEqual({ code: 'SAVE10' })
  })

  it.each(['a cookie that the page sets', 'the session handler'])(
    'waits while the lines are copied for %s',
    async (setup) => {
      let gate: ReturnType<typeof holding> | undefined
      const fetch = (url, init) => (gate?.fetch ?? site.sandbox.fetch)(url, init)
      const site = await openSite({ fetch })
      stubPage()
      vi.stubGlobal('localStorage', memoryStorage())
      const hasHandler = setup.includes('handler')
      const storage = wrapStorage(memoryStorage(), { needsBrowser: true })
      const page = hasHandler ? site.openPage() : site.shopper({ storage }, { fetch })
      const cart = createCartStore(page)
      await cart.add({ ...site.mug, quantity: 3 })

      gate = holding(site.sandbox.fetch, '/add-')
      const login = hasHandler
        ? logInByCode(site, page)
        : page.signIn.finishLogin(await site.returnUrl(page))
      await gate.arrived
      const lowering = cart.setQuantity(cart.getState().lines[0].key, 1)
      await wait(20)
      gate.release()
      await Promise.all([login, lowering])
      expect((await cart.refresh()).count).toBe(1)
    },
  )

  /** A page's second add, of three mugs, reaches the guest's cart after the handler has moved two. */
  async function addAfterHandlersMove(afterLanding) {
    const site = await openSite()
    let adds = 0
    async function fetch(url, init) {
      if (!url.includes('/add-') || ++adds !== 2) return site.sandbox.fetch(url, init)
      await site.logIn(page)
      await page.auth.getSession()
      return site.sandbox.fetch(url, init).finally(() => afterLanding?.(site))
    }
    const page = site.openPage({}, { fetch })
    const cart = createCartStore(page)
    await cart.add({ ...site.mug, quantity: 2 })
    await cart.add({ ...site.mug, quantity: 3 })
    return cart
  }

  it('counts once when a server has collected it from the old cart', async () => {
    const cart = await addAfterHandlersMove((site) => createCartStore(site.render()).refresh())
    expect((await cart.refresh()).count).toBe(5)
  })

  it('does not come back from the old cart after the member has removed it', async () => {
    const cart = await addAfterHandlersMove()
    await cart.clear()
    expect((await cart.refresh()).count).toBe(0)
  })

  it('finds its line in the account', async () => {
    const shop = await beforeLogin({}, ({ tote }) => [tote])
    const [line] = shop.cart.getState().lines
    await shop.logIn(shop.client)
    await shop.cart.setQuantity(line.id, 5)
    expect(shop.carts()).toEqual([[1, 5]])
  })

  it("is moved too when another session's request lands during the move", async () => {
    const shop = await beforeLogin()
    const guest = createCartStore(shop.shopper({ tokens: await shop.client.auth.getTokens() }))
    const gate = holding(shop.sandbox.fetch, '/add-')
    const login = shop.logIn(shop.clientWith(gate.fetch))
    await gate.arrived
    await guest.add(shop.tote)
    gate.release()
    await login
    expect(shop.carts()).toEqual([[2, 1]])
  })
})
