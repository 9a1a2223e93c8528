import assert from 'node:assert/strict'
import { createSigner, type Sandbox } from '@handcart/sandbox'

/** The shop that one host serves, and the store behind it. */
export interface Site {
  url: string
  sandbox: Sandbox
}

export interface Check {
  name: string
  run(site: Site): Promise<void>
}

export const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }
const TIMEOUT_MS = 30_000

type Visit = (path: string, method?: string, body?: string) => Promise<Response>

/** Keeps cookies as a browser does, and follows no redirect. */
function openBrowser({ url }: Site): Visit {
  const cookies = new Map<string, string>()
  return async (path, method = 'GET', body) => {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ')
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const init = { method, body, headers: { cookie }, redirect: 'manual', signal } as const
    const response = await fetch(path.startsWith('/') ? url + path : path, init)
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value] = line.match(/^([^=]+)=([^;]*)/) ?? []
      if (value) cookies.set(name, value)
      else cookies.delete(name)
    }
    return response
  }
}

async function json<Body>(answer: Response | Promise<Response>): Promise<Body> {
  const response = await answer
  const text = await response.text()
  assert.equal(response.status, 200, `${response.url} answered ${response.status}: ${text}`)
  return JSON.parse(text)
}

/** Workers tie I/O to the request that began it, so sharing one token request is a risk there. */
const shareClient: Check = {
  name: 'overlapping requests share one client and one token',
  async run(site) {
    site.sandbox.configure({ latency: 200 })
    const reads = Array.from({ length: 5 }, () =>
      json<{ name: string }>(openBrowser(site)('/product')),
    )
    const mugs = await Promise.all(reads).finally(() => site.sandbox.configure({ latency: 0 }))
    for (const { name } of mugs) assert.equal(name, 'Stoneware Mug')
    assert.equal(site.sandbox.requests.filter(({ path }) => path === '/oauth2/token').length, 1)
  },
}

const outliveRequest: Check = {
  name: 'a client outlives a request that ended while its token was on the way',
  async run(site) {
    const visit = openBrowser(site)
    site.sandbox.configure({ latency: 1000 })
    const first = json(visit('/impatient')).finally(() => site.sandbox.configure({ latency: 0 }))
    assert.equal(await first, 'gave up')
    assert.equal((await json<{ name: string }>(visit('/patient'))).name, 'Canvas Tote')
  },
}

const keepSession: Check = {
  name: 'a cookie session keeps a cart, through a login',
  async run(site) {
    const visit = openBrowser(site)
    const added = await visit('/cart', 'POST')
    assert.match(added.headers.get('set-cookie') ?? '', /^handcart\..*; HttpOnly/i)
    assert.deepEqual(await json(visit('/cart')), { role: 'visitor', count: 2 })
    assert.deepEqual(await json(openBrowser(site)('/cart')), { role: 'none', count: 0 })

    const login = await visit('/session?action=login&returnTo=/cart')
    const hostedPage = login.headers.get('location') ?? ''
    const callback = await visit(await site.sandbox.members.completeLogin(hostedPage, MEMBER))
    assert.equal(callback.headers.get('location'), '/cart')
    assert.deepEqual(await json(visit('/cart')), { role: 'member', count: 2 })
  },
}

const purchase: Check = {
  name: 'a purchase completes, and its webhook arrives',
  async run(site) {
    const { shop, webhooks } = site.sandbox
    const visit = openBrowser(site)
    await json(visit('/cart', 'POST'))
    const { url } = await json<{ url: string }>(visit('/checkout', 'POST'))
    webhooks.subscribe(`${site.url}/webhooks`)
    await shop.completeCheckout(url)
    await webhooks.flush()
    assert.equal(shop.orders().length, 1)
    assert.deepEqual(await json(visit('/ordered')), ['36.00'])
  },
}

export const receiveWebhook: Check = {
  name: 'a webhook runs once for three copies, and never with a wrong signature',
  async run(site) {
    const visit = openBrowser(site)
    const deliver = async (token: string): Promise<number> =>
      (await visit('/webhooks', 'POST', token)).status
    const signer = await createSigner()
    const signOrder = (amount: string): Promise<string> =>
      signer.signEvent({
        type: 'wix.ecom.v1.order_created',
        kind: 'created',
        payload: { id: `order-${amount}`, priceSummary: { subtotal: { amount } } },
      })
    const before = await json<string[]>(visit('/ordered'))

    const token = await signOrder('7.00')
    assert.deepEqual(await Promise.all([token, token, token].map(deliver)), [200, 200, 200])
    const unsigned = (await signOrder('8.00')).replace(/[^.]+$/, '')
    assert.equal(await deliver(unsigned + token.split('.')[2]), 401)
    assert.deepEqual(await json(visit('/ordered')), [...before, '7.00'])
  },
}

/** In this order: the first needs a cold client, and the purchase an empty list of orders. */
export const SHOP_CHECKS = [shareClient, outliveRequest, keepSession, purchase, receiveWebhook]
