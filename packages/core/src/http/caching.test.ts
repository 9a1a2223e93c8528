import { afterEach, expect, it, vi } from 'vitest'
import { expire, failureOf, openShop } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { members } from '../identity/index'
import { apiKeyStrategy, createClient } from '../index'
import { createCartStore, createCatalog } from '../storefront/index'
import { products } from '../stores/index'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

/**
 * Next 14's `fetch`: it keeps every 200, POSTs included, unless told not to. While it builds a
 * static page, being told so throws. `pnpm runtimes` checks the same on Next itself.
 */
function likeNext(fetch, { building = false } = {}) {
  const cache = new Map()
  return {
    cachedPaths: () => [...cache.keys()].map((key) => new URL(JSON.parse(key)[0]).pathname),
    async fetch(url, init) {
      if (init.next?.internal) return fetch(url, init)
      if (init.cache === 'no-store') {
        if (building) throw Object.assign(new Error('Dynamic'), { digest: 'DYNAMIC_SERVER_USAGE' })
        return fetch(url, init)
      }
      const key = JSON.stringify([url, [...init.headers], init.body])
      const kept = cache.get(key)
      if (kept?.until > Date.now()) return kept.response.clone()
      const response = await fetch(url, init)
      const until = Date.now() + (init.next?.revalidate ?? 31_536_000) * 1000
      if (response.ok) cache.set(key, { response: response.clone(), until })
      return response.clone()
    },
  }
}

it.each([undefined, { cache: 'force-cache', next: { revalidate: 60 } }])(
  "caches the catalog and never tokens or a shopper's data, with %j",
  async (fetchOptions) => {
    const { sandbox, shopper, logIn, mug, grants } = await openShop()
    const next = likeNext(sandbox.fetch)
    const client = shopper({}, { fetch: next.fetch, fetchOptions })
    await logIn(client)
    for (const _ of [1, 2]) {
      await expire(client)
      await createCartStore(client).add(mug)
      await client.use(members).getCurrentMember()
      await createCatalog(client).listProducts()
    }
    expect((await createCartStore(client).refresh()).count).toBe(2)
    expect(grants().filter((grant) => grant === 'refresh_token')).toHaveLength(2)
    expect(next.cachedPaths()).not.toEqual([])
    expect(next.cachedPaths().filter((path) => !path.startsWith('/stores'))).toEqual([])
  },
)

it('builds a static catalog page, and lets the framework hear when the app opts out', async () => {
  const { sandbox, shopper } = await openShop()
  const client = shopper({}, { fetch: likeNext(sandbox.fetch, { building: true }).fetch })
  expect(await createCatalog(client).getProduct({ slug: 'stoneware-mug' })).not.toBeNull()

  const dynamic = client.withOptions({ fetchOptions: { cache: 'no-store' } })
  const error = await failureOf(createCatalog(dynamic).listProducts())
  expect(error.digest).toBe('DYNAMIC_SERVER_USAGE')
})

it.each([undefined, { next: { tags: ['catalog'] } }])(
  'shows a new price within a minute, with %j',
  async (fetchOptions) => {
    const { sandbox, shopper, mug } = await openShop()
    const { fetch } = likeNext(sandbox.fetch)
    const { apiKey, siteId } = sandbox
    const merchant = createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch }).use(products)
    const page = shopper({}, { fetch, fetchOptions }).use(products)
    const priceAt = async (reader) => (await reader.getProduct(mug.productId)).priceData.price
    await merchant.updateProduct(mug.productId, { priceData: { price: 10 } })
    expect([await priceAt(page), await priceAt(merchant)]).toEqual([10, 10])
    await merchant.updateProduct(mug.productId, { priceData: { price: 25 } })
    expect([await priceAt(page), await priceAt(merchant)]).toEqual([10, 25])
    vi.setSystemTime(Date.now() + 61_000)
    expect(await priceAt(page)).toBe(25)
  },
)

it.each([
  [80, undefined, 'kept'],
  [100, undefined, 'fresh'],
  [100, { next: { tags: ['catalog'] } }, 'fresh'],
  [100, { next: { revalidate: 60 } }, 'kept'],
  [100, { cache: 'force-cache' }, 'kept'],
])(
  'given an answer that was kept for %i s, with %j, uses the %s one',
  async (age, fetchOptions, used) => {
    const { sandbox, shopper } = await openShop()
    const date = new Date(Date.now() - age * 1000).toUTCString()
    async function fetch(url, init) {
      if (!url.endsWith('/x')) return sandbox.fetch(url, init)
      return Response.json({ used: init.next?.internal ? 'fresh' : 'kept' }, { headers: { date } })
    }
    const client = shopper({}, { fetch, fetchOptions })
    expect(await client.request({ path: '/x', cacheable: true })).toEqual({ used })
  },
)

async function initFor(request, fetchOptions) {
  const fetch = vi.fn(async () => Response.json({}))
  const client = wireClient({}, { fetch, fetchOptions })
  await client
    .withOptions({ fetchOptions: { keepalive: true } })
    .request({ path: '/x', ...request })
  return fetch.mock.calls[0][1]
}

it('gives cache settings to reads marked cacheable, and other options to every request', async () => {
  const caching = { cache: 'force-cache', next: { tags: ['blog'] }, cf: { cacheTtl: 60 } }
  const others = { priority: 'low', keepalive: true }
  const options = { ...caching, priority: 'low' }
  expect(await initFor({ cacheable: true }, options)).toMatchObject({ ...caching, ...others })
  for (const request of [{}, { method: 'POST', cacheable: true }]) {
    const init = await initFor(request, options)
    expect(init).toMatchObject({ cache: 'no-store', cf: undefined, ...others })
    expect(init.next).not.toHaveProperty('tags')
  }
})

it('lets no option change the request, or follow a redirect', async () => {
  const init = await initFor({}, { method: 'DELETE', body: 'x', redirect: 'follow' })
  expect(init).toMatchObject({ method: 'GET', body: undefined, redirect: 'manual' })
})

it('leaves `cache` out where fetch does not know it', async () => {
  vi.stubGlobal('Request', class {})
  expect((await initFor({})).cache).toBeUndefined()
})
