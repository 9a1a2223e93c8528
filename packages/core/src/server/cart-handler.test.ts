import { afterEach, expect, it, vi } from 'vitest'
import { browserCookies } from '../../test/cookies'
import { openShop } from '../../test/shop'
import { createCartStore, createCatalog } from '../storefront/index'
import { createCartHandler, createSessionHandler, requestSession } from './index'

afterEach(() => vi.useRealTimers())

const PAGE = 'https://shop.example/products/any?color=blue'
const MUG = { intent: 'add', slug: 'stoneware-mug' }
const RING = {
  handle: 'ring',
  name: 'Ring',
  price: '50',
  options: [{ name: 'Size', choices: ['S', 'M'] }],
  modifiers: [{ name: 'Engraving', mandatory: true, maxLength: 8 }],
}

async function openForms(options = {}, sandboxOptions = { catalog: 'v3' }) {
  const shop = await openShop(sandboxOptions)
  const settings = { clientId: shop.clientId, fetch: shop.sandbox.fetch, retries: 0 }
  const handler = createCartHandler({ ...settings, ...options })
  const browser = browserCookies()
  const request = (fields, headers = {}, path = '/api/cart') =>
    browser.request(path, {
      method: 'POST',
      body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      headers: { 'sec-fetch-site': 'same-origin', referer: PAGE, ...headers },
    })
  const send = async (...form) => browser.accept(await handler.POST(request(...form)))
  const post = async (...form) => (await send(...form)).headers.get('location')
  const shopper = () => shop.shopper({ storage: requestSession(browser.request()).storage })
  return {
    ...shop,
    settings,
    handler,
    browser,
    request,
    send,
    post,
    shopper,
    cart: () => createCartStore(shopper()).refresh(),
    /** What the page that the form leads to tells the shopper. */
    problemWith: async (fields) => handler.readError(browser.request(await post(fields))),
  }
}

it.each(['v3', 'v1'])('takes a new shopper from a form to a paid order on %s', async (catalog) => {
  const { post, send, cart, sandbox } = await openForms(
    { thankYouPath: '/thanks' },
    { catalog, products: [RING] },
  )
  const ring = { intent: 'add', slug: 'ring', 'option.Size': 'M', 'text.Engraving': ' A & "B" ' }
  const added = await send({ ...ring, quantity: ' 2 ' })
  expect([added.status, added.headers.get('location')]).toEqual([303, '/cart'])
  expect(added.headers.get('cache-control')).toBe('private, no-store')
  await post({ ...ring, 'option.Size': 'S' })
  const [medium, small] = (await cart()).lines
  expect(medium).toMatchObject({ quantity: 2, options: { Size: 'M', Engraving: 'A & "B"' } })

  const pairs = [medium, small].flatMap(({ key }) => [
    ['line', key],
    ['quantity', '3'],
  ])
  await post([['intent', 'setQuantity'], ...pairs])
  expect((await cart()).count).toBe(6)
  await post([
    ['intent', 'setQuantity'],
    ['line', small.key],
    ['quantity', '3'],
    ['intent', 'remove'],
  ])
  await post({ intent: 'applyCoupon', code: 'SAVE10' })
  await post({ intent: 'setNote', note: 'Ring twice' })
  const shown = await cart()
  expect(shown).toMatchObject({ count: 3, coupon: { code: 'SAVE10' }, note: 'Ring twice' })

  const hosted = await post({ intent: 'checkout', subtotal: shown.subtotal.amount })
  const { redirectUrl, orderId } = await sandbox.shop.completeCheckout(hosted)
  expect(redirectUrl).toBe(`https://shop.example/thanks?orderId=${orderId}`)
})

it('applies and removes codes, and clears the cart, from a multipart form too', async () => {
  const { post, cart, mug } = await openForms()
  const multipart = new FormData()
  multipart.set('intent', 'add')
  multipart.set('productId', mug.productId)
  await post(multipart)
  await post({ intent: 'applyCoupon', code: 'SAVE10' })
  await post({ intent: 'applyGiftCard', code: 'GIFT-0001' })
  expect(await cart()).toMatchObject({ count: 1, coupon: {}, giftCard: {} })
  for (const intent of ['removeCoupon', 'removeGiftCard'])
    expect(await post({ intent })).toBe('/cart')
  const { coupon, giftCard } = await cart()
  expect([coupon, giftCard]).toEqual([undefined, undefined])
  await post({ intent: 'clear' })
  expect((await cart()).count).toBe(0)
})

it('adds on the plan that the form names', async () => {
  const { post, cart, shopper, ids } = await openForms()
  const catalog = createCatalog(shopper())
  const products = await Promise.all(Object.keys(ids).map((slug) => catalog.getProduct({ slug })))
  const { slug, plans, options } = products.find((product) => product?.plans.length)
  const choices = Object.fromEntries(
    options.map(({ name, choices }) => [`option.${name}`, choices[0].name]),
  )
  await post({ intent: 'add', slug, plan: plans[0].id, ...choices })
  expect((await cart()).lines[0].plan.name).toBe(plans[0].name)
})

it('tells the shopper what to mend, and adds nothing', async () => {
  const { problemWith, cart } = await openForms({}, { products: [RING] })
  const ring = { intent: 'add', slug: 'ring', 'option.Size': 'M', 'text.Engraving': 'Ada' }
  for (const [change, expected] of [
    [{ 'option.Size': '' }, { reason: 'chooseOptions' }],
    [{ 'option.Size': 'XL' }, { field: 'Size', problem: 'invalid' }],
    [{ 'text.Engraving': ' ' }, { text: 'The engraving is required.' }],
    [{ 'text.Engraving': 'Ada Lovelace' }, { problem: 'tooLong', limit: 8 }],
    [{ 'text.Motto': 'Onward' }, { field: 'Motto' }],
    [{ plan: 'gone' }, { field: 'plan' }],
    [{ quantity: '1.5' }, { text: 'The quantity is not valid.' }],
    [{ quantity: '0' }, { problem: 'tooLow', limit: 1 }],
    [{ quantity: '100001' }, { problem: 'tooHigh' }],
    [{ slug: 'gone' }, { reason: 'itemUnavailable' }],
    [{ intent: 'applyCoupon', code: ' ' }, { text: 'The code is required.' }],
    [{ intent: 'checkout' }, { reason: 'emptyCart' }],
  ]) {
    expect(await problemWith({ ...ring, ...change })).toMatchObject(expected)
  }
  expect((await cart()).count).toBe(0)
})

it("goes back to the form with Wix's reason, whose words no link can choose", async () => {
  const vase = { handle: 'vase', name: 'Vase', price: '9', stock: 2 }
  const messages = { storeDown: 'La boutique ne répond pas.' }
  const { post, handler, browser, problemWith, sandbox } = await openForms(
    { messages },
    { products: [vase] },
  )
  const page = await post({ intent: 'add', slug: 'vase', quantity: '3' })
  expect(page).toBe('/products/any?color=blue&cart_error=notEnoughStock')
  expect(handler.readError(browser.request(page)).text).toMatch(/^Only 2 .*Vase/)

  const stranger = (path) => handler.readError(new Request(`https://shop.example${path}`))
  expect(stranger(page).text).not.toContain('Vase')
  expect(['/cart', '/cart?cart_error=Call+us', '/cart?cart_error=toString'].map(stranger)).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect(await post({ intent: 'add', slug: 'vase', returnTo: page, quantity: '0' })).toMatch(
    /blue&cart_error=invalidField$/,
  )
  expect(await post({ intent: 'clear', returnTo: page })).toBe('/products/any?color=blue')

  sandbox.faults.add({ path: '/', network: true, times: 10 })
  expect((await problemWith({ intent: 'add', slug: 'vase' })).text).toBe(messages.storeDown)
})

it('shows a changed subtotal before it goes to checkout', async () => {
  const { post, problemWith } = await openForms()
  await post(MUG)
  expect(await problemWith({ intent: 'checkout', subtotal: '1.00' })).toMatchObject({
    reason: 'cartChanged',
  })
})

it('counts a form that is sent twice once, and a second purchase twice', async () => {
  const { post, cart } = await openForms()
  const count = async () => (await cart()).count
  const named = { ...MUG, formId: 'first' }
  expect([await post(named), await post(named), await count()]).toEqual(['/cart', '/cart', 1])
  await post({ ...MUG, formId: 'second' })
  await Promise.all([post(MUG), post(MUG)])
  expect(await count()).toBe(3)
  vi.setSystemTime(Date.now() + 1000)
  await post(MUG)
  expect(await count()).toBe(4)

  const remove = { intent: 'remove', line: (await cart()).lines[0].key }
  expect([await post(remove), await post(remove), await count()]).toEqual(['/cart', '/cart', 0])
  await post(MUG)
  expect(await count()).toBe(1)
})

it("never takes one shopper's form for another's, nor a failed one for done", async () => {
  const { handler, request, post, cart, sandbox } = await openForms()
  const form = { ...MUG, formId: 'from a cached page' }
  await Promise.all([handler.POST(request(form)), handler.POST(request(form))])
  expect(sandbox.shop.carts()).toHaveLength(2)
  await post({ intent: 'add', slug: 'canvas-tote' })
  sandbox.faults.add({ path: 'add-line-items', status: 503 })
  expect([await post(form), await post(form)]).toEqual([
    expect.stringContaining('cart_error'),
    '/cart',
  ])
  expect((await cart()).count).toBe(2)
})

it('stays on the origin, and under the base path', async () => {
  const { post } = await openForms()
  for (const returnTo of [
    'https://other.example/',
    '//other.example',
    '/\\other.example',
    'javascript:1',
  ]) {
    expect(await post({ intent: 'clear', returnTo })).toBe('/')
  }
  const failing = { intent: 'checkout' }
  expect(await post(failing, { referer: 'https://other.example/a' })).toBe(
    '/cart?cart_error=emptyCart',
  )
  expect(await post({ intent: 'clear' }, { 'x-forwarded-prefix': '/shop' })).toBe('/shop/cart')
})

it('refuses cross-site posts and mistaken forms, and sends nothing', async () => {
  const { send, sandbox, browser } = await openForms()
  for (const [fields, headers, status, text] of [
    [MUG, { 'sec-fetch-site': 'cross-site' }, 403, 'cross-site'],
    [MUG, { 'sec-fetch-site': '', origin: 'https://other.example' }, 403, 'cross-site'],
    [MUG, { 'content-type': 'application/json' }, 415, 'a form'],
    [MUG, { 'content-type': 'multipart/form-data' }, 400, 'cannot be read'],
    [{ ...MUG, qty: '2' }, {}, 400, 'Unknown field "qty"'],
    [{ intent: 'toString' }, {}, 400, 'intent must be one of add,'],
    [{ intent: 'add' }, {}, 400, 'slug or productId'],
    [{ intent: 'setQuantity', line: 'a' }, {}, 400, 'line and quantity'],
    [{ intent: 'setNote', note: 'a'.repeat(300_000) }, {}, 413, 'larger'],
  ]) {
    const response = await send(fields, headers)
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringContaining(text),
    ])
  }
  expect([sandbox.requests, browser.jar.size]).toEqual([[], 0])
  expect(() => createCartHandler({ clientId: 'c', cartUrl: '/' })).toThrow('"cartUrl"')
})

it('logs in by a link and out by a form, called as Astro, SvelteKit and React Router do', async () => {
  const { settings, handler, browser, request, sandbox, shopper, cart } = await openForms()
  const { GET, POST } = createSessionHandler(settings)
  const follow = async (method, request) =>
    browser.accept(await method({ request, params: {} })).headers.get('location')
  await follow(handler.POST, request(MUG))
  const hosted = await follow(GET, browser.request('/api/session?action=login'))
  const member = { email: 'shopper@example.com', password: 'sandbox-password' }
  await follow(GET, browser.request(await sandbox.members.completeLogin(hosted, member)))
  expect([(await shopper().auth.getSession()).role, (await cart()).count]).toEqual(['member', 1])

  const logOut = (headers) => request({ returnTo: '/bye' }, headers, '/api/session?action=logout')
  expect((await POST(logOut({ 'sec-fetch-site': 'cross-site' }))).status).toBe(403)
  const logoutUrl = await follow(POST, logOut())
  expect((await sandbox.fetch(logoutUrl)).headers.get('location')).toBe('https://shop.example/bye')
  expect(browser.holdsTokens()).toBe(false)
  await expect(POST({ req: {} })).rejects.toThrow('takes a standard Request')
})

it("passes the cookies through the app's wrapper", async () => {
  const wrapStorage = (storage) => ({
    ...storage,
    getItem: (key) => atob(storage.getItem(key) ?? ''),
    setItem: (key, value) => storage.setItem(key, btoa(value)),
  })
  const { post, browser, sandbox } = await openForms({ wrapStorage })
  await post(MUG)
  await post({ intent: 'add', slug: 'canvas-tote' })
  expect([browser.holdsTokens(), sandbox.shop.carts().length]).toEqual([false, 1])
})
