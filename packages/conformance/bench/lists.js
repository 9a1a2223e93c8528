import { setTimeout } from 'node:timers/promises'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog, productFeed } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { check } from './measure.js'

/** A third of the products come in three sizes, and of every tenth the cheapest is sold out. */
function drafts(count) {
  return Array.from({ length: count }, (_, index) => {
    const price = 10 + ((index * 37) % 190)
    const sizes = {
      options: [{ name: 'Size', choices: ['S', 'M', 'L'] }],
      variants: [{ choices: { Size: 'S' }, price: `${price - 5}`, stock: index % 10 > 0 }],
    }
    return {
      handle: `product-${index}`,
      name: `Product ${index}`,
      description: `<p>${`Words about product ${index}. `.repeat(15)}</p>`,
      images: [`https://pictures.example/${index}.jpg`],
      brand: `Brand ${index % 8}`,
      price: `${price}`,
      ...(index % 3 === 0 && sizes),
    }
  })
}

/** A store whose token and version are known, and a way to measure work against it. */
async function openStore(version, count) {
  const sandbox = await createSandbox({ catalog: version, products: drafts(count) })
  let tally = {}
  async function fetch(...request) {
    const trip = tally.trips + 1
    // Lets requests that were started together all leave before the first answer arrives.
    await setTimeout(5)
    const response = await sandbox.fetch(...request)
    const body = Buffer.from(await response.clone().arrayBuffer())
    tally.requests++
    tally.kB += body.length / 1000
    tally['kB gzipped'] += gzipSync(body).length / 1000
    tally.trips = Math.max(tally.trips, trip)
    return response
  }
  async function measure(work) {
    tally = { requests: 0, trips: 0, kB: 0, 'kB gzipped': 0 }
    await work()
    return Object.fromEntries(Object.entries(tally).map(([name, sum]) => [name, Math.round(sum)]))
  }
  const auth = oauthStrategy({ clientId: sandbox.clientId })
  return { sandbox, measure, catalog: createCatalog(createClient({ auth, fetch })) }
}

export async function lists() {
  const rows = []
  for (const version of ['v1', 'v3']) {
    for (const products of [100, 1000]) {
      const { catalog, measure } = await openStore(version, products)
      await catalog.listProducts()
      async function list(options) {
        const { items } = await catalog.listProducts({ limit: 12, ...options })
        const prices = items.map(({ price }) => Number(price.amount))
        check(prices.length > 0, 'a list is empty')
        check(
          !options.sort || prices.every((price, i) => price >= (prices[i - 1] ?? 0)),
          'a list is out of order',
        )
      }
      const withFacets = (options) => Promise.all([list(options), catalog.getFacets(options)])
      const steps = {
        'Plain list': () => list({}),
        'A brand, no facets': () => list({ brands: 'Brand 1' }).then(catalog.forget),
        'By price, with facets': () => withFacets({ sort: 'price-asc' }),
        'Then page 2': () => withFacets({ sort: 'price-asc', page: 2 }),
        'Then a tick': () => withFacets({ brands: 'Brand 1', inStock: true }),
      }
      for (const [step, work] of Object.entries(steps)) {
        rows.push({ version, products, step, ...(await measure(work)) })
      }
    }
  }
  return rows
}

export async function feeds() {
  setFlagsFromString('--expose-gc')
  const collectGarbage = runInNewContext('gc')
  const rows = []
  for (const version of ['v1', 'v3']) {
    for (const products of [300, 3000]) {
      const { sandbox, catalog, measure } = await openStore(version, products)
      const open = () => productFeed(catalog, { url: ({ slug }) => `https://shop.example/${slug}` })
      let items = 0
      const cost = await measure(async () => {
        for await (const chunk of open()) items += Buffer.from(chunk).includes('<item>')
      })
      check(items === (products * 5) / 3, `the feed has ${items} items`)

      // On a second pass, since the sandbox shares this heap and builds its indexes in the first.
      function heapMb() {
        sandbox.clearRequests()
        collectGarbage()
        return getHeapStatistics().used_heap_size / 1e6
      }
      const samples = []
      let chunks = 0
      for await (const _ of open()) if (++chunks % 200 === 0) samples.push(heapMb())
      const held = Math.max(...samples) - Math.min(...samples, heapMb())
      rows.push({ version, products, items, ...cost, 'heap MB': +held.toFixed(1) })
    }
  }
  return rows
}
