import { afterEach, expect, it, vi } from 'vitest'
import { fakeTime, openCart, outcomes, RETURN, usd } from '../../../test/cart'
import { failureOf, openShop } from '../../../test/shop'
import { createCartStore } from '../index'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const ADD = 'add-line-items'
const UPDATE = 'update-line-items'

const open = (options, hold) => openCart({ ...options, hold })

it('adds, changes and checks out', async () => {
  const { cart, mug, tote, idOf, sandbox, sent } = await open()
  await cart.add([mug, { ...tote, quantity: 2 }])
  await cart.setQuantity(idOf(0), 3)
  await cart.applyCoupon(' save10 ')
  await cart.setNote('<b>Gift</b>')
  const state = cart.getState()
  expect(state).toMatchObject({
    status: 'ready',
    count: 5,
    subtotal: usd('102.00'),
    coupon: { code: 'SAVE10' },
    note: '<b>Gift</b>',
    pending: false,
  })
  expect(state.lines[0]).toMatchObject({
    ...mug,
    name: expect.stringMatching(/mug/i),
    image: { url: expect.stringContaining('/media/') },
    unitPrice: usd('18.00'),
    total: usd('54.00'),
    availability: 'available',
  })
  const totals = await cart.estimate({ address: { country: 'US', subdivision: 'US-NY' } })
  expect(totals).toMatchObject({ subtotal: usd('102.00'), discount: usd('10.20') })
  expect(Number(totals.tax.amount)).toBeGreaterThan(0)

  const thankYouUrl = 'https://shop.example/thanks'
  const { url } = await cart.checkout({ ...RETURN, thankYouUrl })
  expect(sent('redirect-session')[0].body.callbacks).toEqual({
    postFlowUrl: RETURN.returnUrl,
    thankYouPageUrl: thankYouUrl,
  })
  expect((await sandbox.shop.completeCheckout(url)).redirectUrl).toContain('/thanks?orderId=')
  expect((await cart.refresh()).lines).toEqual([])
})

it('spends no request on a shopper who has no session', async () => {
  const { cart, sandbox } = await open()
  expect(await cart.refresh()).toMatchObject({ status: 'ready', count: 0 })
  expect(await cart.estimate()).toBeNull()
  expect((await failureOf(cart.checkout(RETURN))).code).toBe('CART_EMPTY')
  expect(sandbox.requests).toEqual([])
})

it('sends options and custom text, and shows them', async () => {
  const { cart, ids } = await open()
  await cart.add({ productId: ids['leather-notebook'], customText: { Monogram: 'A&"L' } })
  expect(cart.getState().lines[0].options).toEqual({ Monogram: 'A&"L' })
})

it('shows an add at once, and takes edits to its provisional line', async () => {
  const { cart, mug, idOf, onServer } = await open()
  const added = cart.add({
    ...mug,
    quantity: 2,
    preview: { name: 'Mug', unitPrice: usd('0.10') },
  })
  const [line] = cart.getState().lines
  expect(line).toMatchObject({ name: 'Mug', total: usd('0.20'), pending: true })
  const raised = cart.setQuantity(line.id, 3)
  expect(cart.getState().subtotal).toEqual(usd('0.30'))
  await Promise.all([added, raised])
  expect([idOf(0) === line.id, cart.getState().lines[0].key]).toEqual([false, line.key])
  await cart.setQuantity(line.id, 4)
  expect(onServer()).toEqual([4])
})

it('never steps back when plus is pressed three times and another line is removed', async () => {
  let tick = 0
  const { cart, mug, tote, idOf, quantities, onServer } = await open({
    latency: () => (tick++ * 13) % 20,
  })
  await cart.add([mug, tote])
  const shown = []
  cart.subscribe(() => shown.push(quantities()[0]))
  const plus = () => cart.setQuantity(idOf(0), quantities()[0] + 1)
  expect(await outcomes([plus(), plus(), cart.remove(idOf(1)), plus()])).toEqual(
    Array(4).fill('ok'),
  )
  expect(shown).toEqual([...shown].sort())
  expect([quantities(), onServer()]).toEqual([[4], [4]])
})

it('sends ten quick clicks in two requests', async () => {
  const { cart, mug, idOf, gate, sent, onServer } = await open({}, UPDATE)
  await cart.add(mug)
  const clicks = [cart.setQuantity(idOf(0), 2)]
  await gate.arrived
  for (let quantity = 3; quantity <= 11; quantity++)
    clicks.push(cart.setQuantity(idOf(0), quantity))
  gate.release()
  await Promise.all(clicks)
  expect([sent(UPDATE).length, onServer()]).toEqual([2, [11]])
})

it('makes no pause between quantities that are each awaited', async () => {
  const { cart, mug, idOf, onServer } = await open()
  await cart.add(mug)
  // With the clock stopped, a pause would never end.
  fakeTime()
  for (const quantity of [2, 3, 4]) await cart.setQuantity(idOf(0), quantity)
  expect(onServer()).toEqual([4])
})

it('undoes a failed add alone among merged ones', async () => {
  const { cart, mug, tote, quantities, onServer } = await open()
  const edits = [mug, { productId: 'no-such-product' }, tote, mug].map((item) => cart.add(item))
  const code = 'ITEM_NOT_FOUND_IN_CATALOG'
  expect(await outcomes(edits)).toEqual(['ok', code, 'ok', 'ok'])
  expect([quantities(), onServer(), cart.getState().error.code]).toEqual([[2, 1], [2, 1], code])
  await cart.add(mug)
  expect(cart.getState().error).toBeUndefined()
})

it('refuses quantities past the stock, each on its own', async () => {
  const { cart, tote, idOf, quantities } = await open()
  await cart.add(tote)
  const edits = [4, 5, 6].map((quantity) => cart.setQuantity(idOf(0), quantity))
  expect(await outcomes([...edits, cart.add(tote)])).toEqual([
    'ok',
    'ok',
    'INSUFFICIENT_INVENTORY',
    'INSUFFICIENT_INVENTORY',
  ])
  expect(quantities()).toEqual([5])
})

it.each([
  [{ after: true }, 'ok', [2]],
  [{ after: true, status: 504 }, 'ok', [2]],
  [{ network: true }, 'network', [1]],
])(
  'reads again after the fault %j, and never repeats the add',
  async (fault, outcome, expected) => {
    const { cart, mug, sandbox, quantities, onServer } = await open()
    await cart.add(mug)
    sandbox.faults.add({ path: ADD, ...fault })
    expect(await outcomes([cart.add(mug)])).toEqual([outcome])
    expect([quantities(), onServer()]).toEqual([expected, expected])
  },
)

it('reads before the next edit when it could not learn the fate of the last', async () => {
  const { cart, mug, sandbox, quantities } = await open()
  await cart.add(mug)
  sandbox.faults.add({ path: ADD, after: true })
  sandbox.faults.add({ method: 'GET', network: true })
  await failureOf(cart.add(mug))
  sandbox.faults.add({ path: ADD, network: true })
  expect(await outcomes([cart.add(mug)])).toEqual(['network'])
  expect(quantities()).toEqual([2])
})

it('keeps the old coupon when a new one is refused', async () => {
  const { cart, mug, sandbox } = await open()
  await cart.add(mug)
  await cart.applyCoupon('SAVE10')
  await failureOf(cart.applyCoupon('EXPIRED'))
  expect([cart.getState().coupon.code, sandbox.shop.carts()[0].couponCode]).toEqual([
    'SAVE10',
    'SAVE10',
  ])
  await cart.applyCoupon('FIVEOFF')
  expect(sandbox.shop.carts()[0].couponCode).toBe('FIVEOFF')
  await cart.removeCoupon()
  expect(sandbox.shop.carts()[0].couponCode).toBeUndefined()
})

it('copes with a line that another tab removed', async () => {
  const { cart, client, mug, tote, idOf } = await open()
  await cart.add([mug, tote])
  const [first, second] = [idOf(0), idOf(1)]
  await createCartStore(client).clear()
  await cart.remove(first)
  expect((await failureOf(cart.setQuantity(second, 2))).code).toBe('LINE_NOT_FOUND')
  expect(cart.getState().lines).toEqual([])
})

it('adds the same item again to a cart that was paid for elsewhere', async () => {
  const { cart, mug, sandbox, quantities } = await open()
  await cart.add(mug)
  await sandbox.shop.completeCheckout((await cart.checkout(RETURN)).url)
  await cart.add(mug)
  expect(quantities()).toEqual([1])
})

it('does not check out past an edit that failed while it waited', async () => {
  const { cart, mug, idOf, sandbox } = await open()
  await cart.add(mug)
  sandbox.faults.add({ path: UPDATE, status: 503 })
  cart.setQuantity(idOf(0), 3)
  expect((await failureOf(cart.checkout(RETURN))).status).toBe(503)
  await expect(cart.checkout(RETURN)).resolves.toHaveProperty('url')
})

it('names a line that has sold out, and gives no URL', async () => {
  const { cart, mug, tote, sandbox } = await open()
  await cart.add([mug, tote])
  sandbox.catalog.setStock(tote.productId, 0)
  const error = await failureOf(cart.checkout(RETURN))
  expect(error).toMatchObject({
    code: 'LINE_UNAVAILABLE',
    message: expect.stringMatching(/tote/i),
  })
  expect(cart.getState().lines.map((line) => line.availability)).toEqual(['available', 'soldOut'])
  expect(error.details.lines).toMatchObject([{ name: 'Canvas Tote', available: 0 }])
  expect(cart.getState().checkingOut).toBe(false)
})

it.each(['pageshow', 'focus'])('is empty at %s after the shopper has paid', async (event) => {
  const { cart, mug, sandbox } = await open()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', { visibilityState: 'visible' })
  cart.subscribe(() => {})
  await cart.add(mug)
  await sandbox.shop.completeCheckout((await cart.checkout(RETURN)).url)
  window.dispatchEvent(new Event(event))
  await vi.waitFor(() => expect(cart.getState()).toMatchObject({ count: 0, checkingOut: false }))
  cart.dispose()
  sandbox.clearRequests()
  window.dispatchEvent(new Event(event))
  await cart.estimate()
  expect(sandbox.requests).toEqual([])
})

it('adds and removes more lines than one request takes', async () => {
  const { cart, ids, onServer } = await open()
  const notebook = (index) => ({
    productId: ids['leather-notebook'],
    customText: { Monogram: `${index}` },
  })
  await cart.add(Array.from({ length: 150 }, (_, index) => notebook(index)))
  expect(onServer()).toHaveLength(150)
  await Promise.all(cart.getState().lines.map((line) => cart.remove(line.id)))
  expect(onServer()).toEqual([])
})

it("shows a server's state until its own read, and keeps what has not changed", async () => {
  const { shopper, mug, tote } = await openShop()
  const client = shopper()
  const server = createCartStore(client)
  await server.add([mug, tote])
  const initialState = JSON.parse(JSON.stringify(await server.refresh()))
  const cart = createCartStore(client, { initialState })
  expect(cart.getState()).toBe(initialState)
  const { lines } = await cart.refresh()
  expect(lines).toBe(initialState.lines)
  await cart.setQuantity(lines[1].id, 2)
  expect(cart.getState().lines[0]).toBe(lines[0])
})

it('ends a failed first read in the error state, and recovers', async () => {
  const { shopper, sandbox } = await openShop()
  const client = shopper()
  await client.auth.ensureTokens()
  sandbox.faults.add({ path: '/carts', status: 500 })
  const cart = createCartStore(client)
  expect(cart.getState().status).toBe('idle')
  const read = failureOf(cart.refresh())
  expect(cart.getState().status).toBe('loading')
  await read
  expect(cart.getState()).toMatchObject({ status: 'error', error: { status: 500 } })
  expect(await cart.refresh()).toMatchObject({ status: 'ready', error: undefined })
})
