import { afterEach, describe, expect, it, vi } from 'vitest'
import { fakeTime, openCart } from '../../../test/cart'
import { holding } from '../../../test/shop'
import { openSite } from '../../../test/site'
import { requestSession } from '../../server/index'
import { createCartStore } from '../index'

afterEach(() => vi.useRealTimers())

describe('just after a login with two mugs', () => {
  async function afterLogin() {
    const shop = await openCart()
    await shop.cart.add({ ...shop.mug, quantity: 2 })
    await shop.logIn(shop.client)
    const key = `handcart.${shop.clientId}`
    const cookie = shop.storage.getItem(key)
    /** The store of one request to a server. All of them carry the same cookie. */
    function request(fetch = shop.sandbox.fetch) {
      const jar = { get: (name) => (name === key ? cookie : undefined) }
      const { storage } = requestSession(jar, { readOnly: true })
      return createCartStore(shop.shopper({ storage }, { fetch }))
    }
    return { ...shop, request }
  }

  it('a render that cannot set cookies shows them, and does not bring them back later', async () => {
    const { request, onServer } = await afterLogin()
    const { count, lines } = await request().refresh()
    expect([count, onServer()]).toEqual([2, [2]])
    await request().remove(lines[0].key)
    expect((await request().refresh()).count).toBe(0)
  })

  it('the page never shows an empty cart as ready while they wait', async () => {
    const { otherCart, sandbox } = await afterLogin()
    const pass = fakeTime()
    sandbox.faults.add({ path: '/add-', status: 503, times: 2 })
    const cart = otherCart()
    const shown = []
    cart.subscribe(({ status, count }) => shown.push(`${status} ${count}`))
    await pass(10_000)
    expect(shown).not.toContain('ready 0')
    expect(cart.getState()).toMatchObject({ count: 2, pending: false, error: undefined })
  })

  it('a long outage does not let an edit overtake them', async () => {
    const { cart, mug, sandbox, onServer } = await afterLogin()
    const pass = fakeTime()
    sandbox.faults.add({ path: '/add-', status: 503, times: 2 })
    await cart.refresh()
    const end = sandbox.faults.add({ network: true, times: Infinity })
    await expect(cart.refresh()).rejects.toMatchObject({ kind: 'network' })
    await pass(60_000)
    end()
    await expect(cart.add(mug)).rejects.toMatchObject({ status: 503 })
    await cart.add(mug)
    expect(onServer()).toEqual([3])
  })

  it.each([
    [404, 0],
    [403, 0],
    [404, 1],
    [403, 2],
    [400, 4],
  ])("a gateway's %i after %i requests loses none", async (status, skip) => {
    const { cart, otherCart, sandbox } = await afterLogin()
    sandbox.faults.add({ path: '/carts', status, page: 'html', skip })
    expect(await cart.refresh()).toMatchObject({ count: 2, error: { status } })
    expect(await otherCart().refresh()).toMatchObject({ count: 2, error: undefined })
  })

  it.each([0, 30, 100, 150, 250, 350, 450])(
    'a request that adds 5 and one that reads %i ms apart end at 7',
    async (offset) => {
      for (const order of [1, -1]) {
        vi.useRealTimers()
        const { request, mug, sandbox, onServer } = await afterLogin()
        sandbox.configure({ latency: 100 })
        const pass = fakeTime()
        const [first, second] = [
          () => request().add({ ...mug, quantity: 5 }),
          () => request().refresh(),
        ].sort(() => order)
        const running = [first()]
        await pass(offset)
        running.push(second())
        await pass(10_000)
        await Promise.all(running)
        expect(onServer()).toEqual([7])
      }
    },
  )

  it('a request that comes in the middle of the carry-over waits, and adds nothing twice', async () => {
    const { request, mug, sandbox, onServer } = await afterLogin()
    const gate = holding(async () => undefined, '/add-')
    const reading = request(async (url, init) => {
      await gate.fetch(url)
      return sandbox.fetch(url, init)
    }).refresh()
    await gate.arrived
    const pass = fakeTime()
    const adding = request().add(mug)
    await pass(400)
    gate.release()
    await pass(5000)
    await Promise.all([reading, adding])
    expect([onServer(), sandbox.shop.carts()[0].note || undefined]).toEqual([[3], undefined])
    expect(sandbox.requests.filter(({ path }) => /update-line-items/.test(path))).toEqual([])
  })

  it('one of several requests takes over from a request that has died', async () => {
    const { request, sandbox, onServer } = await afterLogin()
    sandbox.faults.add({ path: '/add-', status: 503 })
    await request().refresh()
    sandbox.configure({ latency: 100 })
    sandbox.clearRequests()
    const pass = fakeTime()
    const reading = [request().refresh(), request().refresh()]
    await pass(150)
    reading.push(request().refresh())
    await pass(15_000)
    expect((await Promise.all(reading)).map(({ count }) => count)).toEqual([2, 2, 2])
    expect(onServer()).toEqual([2])
    expect(sandbox.requests.filter(({ path }) => path.includes('/add-'))).toHaveLength(1)
  })

  it('a reader whose own add is very late takes back only that', async () => {
    const { request, mug, sandbox, onServer } = await afterLogin()
    const gate = holding(async () => undefined, '/add-')
    const reading = request(async (url, init) => {
      await gate.fetch(url)
      return sandbox.fetch(url, init)
    }).refresh()
    await gate.arrived
    await request().add({ ...mug, quantity: 5 })
    gate.release()
    expect([(await reading).count, onServer()]).toEqual([7, [7]])
  })

  it('a late add is taken back although the member logs in again meanwhile', async () => {
    const { request, shopper, storage, client, logIn, sandbox, onServer } = await afterLogin()
    const gate = holding(async () => undefined, '/add-')
    async function fetch(url, init) {
      await gate.fetch(url)
      return sandbox.fetch(url, init)
    }
    const reading = createCartStore(shopper({ storage }, { fetch })).refresh()
    await gate.arrived
    await request().refresh()
    await logIn(client)
    gate.release()
    expect([(await reading).count, onServer()]).toEqual([2, [2]])
  })
})

it("carries the guest's cart over first when another tab logs in during an edit's read", async () => {
  const { cart, client, mug, logIn, otherCart, sandbox, onServer } = await openCart()
  await cart.add(mug)
  const gate = holding(sandbox.fetch, '/carts/current')
  const adding = otherCart({ fetch: gate.fetch }).add({ ...mug, quantity: 3 })
  await gate.arrived
  await logIn(client)
  gate.release()
  await adding
  expect([(await cart.refresh()).count, onServer()]).toEqual([4, [4]])
})

it("carries over an add that reaches the guest's cart during the carry-over", async () => {
  const { cart, client, mug, tote, logIn, otherCart, shopper, sandbox } = await openCart()
  await cart.add(mug)
  const guest = createCartStore(shopper({ tokens: await client.auth.getTokens() }))
  await logIn(client)
  const gate = holding(sandbox.fetch, '/add-')
  const reading = otherCart({ fetch: gate.fetch }).refresh()
  await gate.arrived
  await guest.add(tote)
  gate.release()
  expect((await reading).lines.map(({ name }) => name)).toEqual(['Stoneware Mug', 'Canvas Tote'])
})

it("leaves the guest's note as it was when their cart has to stay", async () => {
  const { cart, client, mug, tote, logIn, sandbox } = await openCart()
  await cart.add([mug, tote])
  await cart.setNote('Gift')
  sandbox.catalog.setStock(tote.productId, 0)
  await logIn(client)
  expect((await cart.refresh()).error.code).toBe('LINE_NOT_CARRIED_OVER')
  expect(sandbox.shop.carts().map(({ note }) => note)).toEqual(['Gift', 'Gift'])
})

it('notices at a refresh that a server has ended the session', async () => {
  const site = await openSite()
  const cart = createCartStore(site.openPage())
  await cart.add(site.mug)
  site.browser.jar.clear()
  expect((await cart.refresh()).count).toBe(0)
})
