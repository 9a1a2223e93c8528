import { describe, expect, it, vi } from 'vitest'
import { keepCartV1 } from '../../index'

const WIX = 'https://www.wixapis.com'
const CURRENT = `${WIX}/ecom/v1/carts/current`
const cart = { id: 'cart-1', lineItems: [], businessInfo: { currencyCode: 'USD' } }
const lineItems = [{ catalogReference: { appId: 'app', catalogItemId: 'mug' }, quantity: 1 }]
const post = (body) => ({ method: 'POST', body: JSON.stringify(body) })

/** Answers each request with the next of `answers`, and then with the cart. */
function wix(...answers) {
  const origin = vi.fn(async () => answers.shift()?.() ?? Response.json({ cart, summary: {} }))
  const sent = () => origin.mock.calls.map(([url, { method }]) => `${method} ${url}`)
  return { origin, sent, fetch: keepCartV1(origin) }
}

describe('other requests', () => {
  it.each([
    `${WIX}/ecom/v2/carts/current`,
    `${WIX}/ecom/v1/orders/1`,
    `${WIX}/ecom/v1/checkouts-report`,
    `${WIX}/search?from=/ecom/v1/carts/current`,
    'https://shop.example/api/ecom/v1/carts/current',
    '/v1/carts',
  ])('pass through untouched: %s', async (url) => {
    const response = new Response('theirs')
    const { origin, fetch } = wix(() => response)
    const init = post({})
    expect(await fetch(url, init)).toBe(response)
    expect(origin.mock.calls[0][1]).toBe(init)
    expect(response.bodyUsed).toBe(false)
  })

  it('keep their body unread', async () => {
    const { origin, fetch } = wix()
    const request = new Request(`${WIX}/ecom/v1/orders/search`, post({}))
    await fetch(request)
    expect(origin.mock.calls[0]).toEqual([request])
    expect(request.bodyUsed).toBe(false)
  })
})

describe('the caller', () => {
  it.each([
    ['https://edge.wixapis.com/ecom/v1', 'https://edge.wixapis.com/ecom/v2'],
    ['https://readonly.wixapis.com/ecom/v1', `${WIX}/ecom/v2`],
    ['http://localhost:8080/wix/ecom/v1', 'http://localhost:8080/wix/ecom/v2'],
    ['https://site.example/_api/ecom-cart/v1', 'https://site.example/_api/cart-v2/v2'],
  ])('chooses the host %s', async (v1, v2) => {
    const { sent, fetch } = wix()
    await fetch(new URL(`${v1}/carts/cart-1?id=cart-1`), { headers: { Authorization: 'token' } })
    expect(sent()).toEqual([`POST ${v2}/carts/cart-1/refresh`])
  })

  it("is each request's own, with the headers and options of a Request", async () => {
    const { origin, fetch } = wix()
    const add = (authorization) =>
      fetch(
        new Request(`${CURRENT}/add-to-cart`, {
          ...post({ lineItems }),
          headers: { authorization, 'x-wix-currency': 'EUR' },
          credentials: 'include',
        }),
      )
    await Promise.all([add('ada'), add('bob')])
    const inits = origin.mock.calls.map(([, init]) => init)
    expect(inits.map((init) => init.headers.authorization).sort()).toEqual([
      'ada',
      'ada',
      'bob',
      'bob',
    ])
    for (const init of inits) {
      expect(init).toMatchObject({
        headers: { 'x-wix-currency': 'EUR', 'content-type': 'application/json' },
        credentials: 'include',
        cache: 'no-store',
      })
    }
  })

  it('gets the read-after-write marker, which no other request is sent', async () => {
    const marked = () => Response.json({ cart }, { headers: { 'x-wix-consistent': 'mark' } })
    const { origin, fetch } = wix(marked)
    const response = await fetch(`${CURRENT}/add-to-cart`, post({ lineItems }))
    await fetch(CURRENT)
    expect(response.headers.get('x-wix-consistent')).toBe('mark')
    const markers = origin.mock.calls.map(([, { headers }]) => headers['x-wix-consistent'])
    expect(markers).toEqual([undefined, 'mark', undefined])
  })

  it('can abort between two V2 requests', async () => {
    const abort = new AbortController()
    const { origin, fetch } = wix(() => abort.abort('left'))
    const { signal } = abort
    await expect(fetch(`${CURRENT}/add-to-cart`, { ...post({ lineItems }), signal })).rejects.toBe(
      'left',
    )
    expect(origin.mock.calls).toMatchObject([[expect.any(String), { signal }]])
  })
})

describe('failures', () => {
  it.each([
    [401, '{"message":"Expired","details":{}}'],
    [429, '{"message":"Slow down"}'],
    [503, '<h1>Down</h1>'],
    [404, '<h1>Not Found</h1>'],
    [200, '<h1>Log in to this network</h1>'],
  ])('reach the caller as they came, and are not sent again: %i %s', async (status, body) => {
    const headers = { 'retry-after': '7', 'x-wix-request-id': 'request-1' }
    const { origin, fetch } = wix(() => new Response(body, { status, headers }))
    const response = await fetch(CURRENT)
    expect([response.status, await response.text()]).toEqual([status, body])
    expect(Object.fromEntries(response.headers)).toMatchObject(headers)
    expect(origin).toHaveBeenCalledOnce()
  })

  it('of the network reject with the error of fetch', async () => {
    const error = new TypeError('fetch failed')
    await expect(wix(() => Promise.reject(error)).fetch(CURRENT)).rejects.toBe(error)
  })

  it('do not hide an add that was made', async () => {
    const { fetch } = wix(undefined, () => Promise.reject(new TypeError('fetch failed')))
    expect((await fetch(`${CURRENT}/add-to-cart`, post({ lineItems }))).status).toBe(200)
  })

  it("get V1's code", async () => {
    const details = { applicationError: { code: 'CURRENT_CART_NOT_FOUND' } }
    const response = await wix(() =>
      Response.json({ message: 'None', details }, { status: 404 }),
    ).fetch(CURRENT)
    expect([response.status, await response.json()]).toEqual([
      404,
      { message: 'None', details: { applicationError: { code: 'OWNED_CART_NOT_FOUND' } } },
    ])
  })

  it.each([
    ['NOT_ON_CART_V2', 'this call', 'checkouts/1/create-order-and-charge', '{}'],
    ['NOT_ON_CART_V2', 'this call', 'carts/1/remove-business-location', '{}'],
    [
      'NOT_ON_CART_V2',
      'customFields',
      'checkouts',
      '{"channelType":"WEB","checkoutInfo":{"customFields":[{}]}}',
    ],
    ['INVALID_ARGUMENT', 'channelType', 'checkouts', '{}'],
    ['INVALID_ARGUMENT', 'JSON', 'carts/current/add-to-cart', '{"lineItems":'],
    ['INVALID_ARGUMENT', 'lineItems', 'carts/current/add-to-cart', '{"lineItems":[null]}'],
  ])('%s names %s and the call %s, and sends nothing', async (code, cause, path, body) => {
    const { origin, fetch } = wix()
    const response = await fetch(`${WIX}/ecom/v1/${path}`, { method: 'POST', body })
    const { applicationError } = (await response.json()).details
    expect([response.status, applicationError.code]).toEqual([400, code])
    expect(applicationError.description).toContain(`POST /ecom/v1/${path}`)
    expect(applicationError.description).toContain(cause)
    expect(origin).not.toHaveBeenCalled()
  })
})

it.each([
  ['GET', 'carts/by-checkout-id/cart-1', 'refresh'],
  ['GET', 'checkouts/by-cart-id/cart-1', 'calculate'],
  ['POST', 'checkouts/cart-1/mark-as-completed', 'mark-cart-as-completed'],
])('answers %s %s from %s', async (method, path, action) => {
  const { sent, fetch } = wix()
  expect((await fetch(`${WIX}/ecom/v1/${path}`, { method })).status).toBe(200)
  expect(sent()).toEqual([`POST ${WIX}/ecom/v2/carts/cart-1/${action}`])
})

it('reads null as absent, except that it clears a note', async () => {
  const { origin, fetch } = wix()
  const body = JSON.stringify({ lineItems: null, cartInfo: { buyerNote: null, contactInfo: null } })
  await fetch(CURRENT, { method: 'patch', body })
  expect(origin.mock.calls).toMatchObject([[expect.any(String), { body: '{"cart":{"note":""}}' }]])
})

it("writes an override URL's placeholder as V2 does", async () => {
  const { origin, fetch } = wix()
  const cartInfo = { overrideCheckoutUrl: 'https://shop.example/pay?id={checkoutId}' }
  await fetch(CURRENT, { method: 'PATCH', body: JSON.stringify({ cartInfo }) })
  expect(JSON.parse(origin.mock.calls[0][1].body)).toEqual({
    cart: { customCheckoutUrl: 'https://shop.example/pay?id={checkout_id}' },
  })
})

it('can wrap twice, also around another wrapper', async () => {
  const { sent, fetch } = wix()
  expect(keepCartV1(fetch)).toBe(fetch)
  await keepCartV1((url, init) => fetch(url, init))(CURRENT)
  expect(sent()).toEqual([`POST ${WIX}/ecom/v2/carts/current/refresh`])
})

it('refuses anything but a function', () => {
  expect(() => keepCartV1(undefined)).toThrow('keepCartV1 takes a fetch function')
})
