import { setTimeout } from 'node:timers/promises'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore, createCatalog } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { currentCartV2 } from '@wix/ecom'
import { redirects } from '@wix/redirects'
import * as wix from '@wix/sdk'
import { products, productsV3 } from '@wix/stores'
import { check, row } from './measure.js'

const LATENCY_MS = 30
const SLUG = 'stoneware-mug'

/** The official SDK has no calls that serve both versions, so it is told which the store runs. */
const OFFICIAL = {
  v1: {
    list: async (client) => (await client.products.queryProducts().limit(24).find()).items,
    product: async (client) =>
      (await client.products.queryProducts().eq('slug', SLUG).find()).items,
  },
  v3: {
    list: async (client) => (await client.productsV3.queryProducts().limit(24).find()).items,
    product: async (client) => [(await client.productsV3.getProductBySlug(SLUG)).product],
  },
}
const OURS = {
  list: async (catalog) => (await catalog.listProducts()).items,
  product: async (catalog) => [await catalog.getProduct({ slug: SLUG })],
}

/** In order, as the first leaves the token that the others use. */
const PAGE_LOADS = [
  { name: 'First list for a new visitor', job: 'list', most: { v3: 2, v1: 4 } },
  { name: 'List on a later page load', job: 'list', most: { v3: 1, v1: 2 } },
  { name: 'Product on a later page load', job: 'product', most: { v3: 1, v1: 1 } },
]

const areProducts = (found) => found.length > 0 && found.every((product) => product?.slug)

/** The longest chain of requests in which each left after the one before it was answered. */
async function countTrips(sandbox, work, isRight = areProducts) {
  let trips = 0
  globalThis.fetch = async (...request) => {
    const trip = trips + 1
    const [response] = await Promise.all([sandbox.fetch(...request), setTimeout(LATENCY_MS)])
    trips = Math.max(trips, trip)
    return response
  }
  check(isRight(await work()), 'the work gave no result')
  return trips
}

/** From a page that shows the cart. Both SDKs check the stock, the official one before it goes on. */
async function checkoutTrips() {
  const sandbox = await createSandbox({ catalog: 'v3' })
  globalThis.fetch = sandbox.fetch
  const { clientId } = sandbox
  const client = createClient({ auth: oauthStrategy({ clientId, storage: memoryStorage() }) })
  const cart = createCartStore(client)
  await cart.add((await createCatalog(client).getProduct({ slug: SLUG })).cartItem)

  const auth = wix.OAuthStrategy({ clientId, tokens: await client.auth.getTokens() })
  const theirs = wix.createClient({ auth, modules: { currentCartV2, redirects } })
  async function officialUrl() {
    const { cart } = await theirs.currentCartV2.refreshCurrentCart()
    const ecomCheckout = { checkoutId: cart._id }
    return (await theirs.redirects.createRedirectSession({ ecomCheckout })).redirectSession.fullUrl
  }
  const ours = await countTrips(sandbox, async () => (await cart.checkout()).url, URL.canParse)
  const official = await countTrips(sandbox, officialUrl, URL.canParse)
  return row('From Check out to the URL', { official, ours, unit: 'trips', atMost: 1 / official })
}

/** Only a browser remembers a store's catalog version. */
async function asPage(localStorage, work) {
  Object.assign(globalThis, { document: {}, localStorage })
  try {
    return await work()
  } finally {
    delete globalThis.document
    delete globalThis.localStorage
  }
}

export async function roundTrips() {
  const rows = []
  for (const version of ['v3', 'v1']) {
    const sandbox = await createSandbox({ catalog: version })
    const { clientId } = sandbox
    const storage = memoryStorage()
    let tokens
    for (const { name, job, most } of PAGE_LOADS) {
      const ours = await asPage(storage, () => {
        const catalog = createCatalog(createClient({ auth: oauthStrategy({ clientId, storage }) }))
        return countTrips(sandbox, () => OURS[job](catalog))
      })
      const auth = wix.OAuthStrategy({ clientId, tokens })
      const client = wix.createClient({ auth, modules: { products, productsV3 } })
      const official = await countTrips(sandbox, () => OFFICIAL[version][job](client))
      tokens = client.auth.getTokens()
      const atMost = most[version] / official
      rows.push(row(`${name}, ${version.toUpperCase()}`, { official, ours, unit: 'trips', atMost }))
    }
  }
  return [...rows, await checkoutTrips()]
}
