import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import { createSandbox } from '@handcart/sandbox'
import { check } from './measure.js'

const SIZES = ['S', 'M', 'L']
const COLORS = ['Red', 'Blue']
const CATEGORIES = 10

/** Two options, six variants with SKUs and stock, two pictures, a brand and a category. */
function draftOf(index) {
  return {
    handle: `shirt-${index}`,
    name: `Shirt ${index}`,
    price: '20.00',
    brand: `Brand ${index % 20}`,
    categories: [`Category ${index % CATEGORIES}`],
    images: ['front', 'back'].map((side) => `https://cdn.example/${index}-${side}.jpg`),
    options: [
      { name: 'Size', choices: SIZES },
      { name: 'Color', choices: COLORS },
    ],
    variants: SIZES.flatMap((Size) =>
      COLORS.map((Color) => ({
        choices: { Size, Color },
        sku: `${index}-${Size}-${Color}`,
        stock: 5,
      })),
    ),
  }
}

/** The sandbox runs in this process, so the CPU time is the manager's and the sandbox's together. */
async function measureStore(catalog, products) {
  const sandbox = await createSandbox({ catalog, productCount: 0 })
  let requests = 0
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
  const manager = createCatalogManager(
    createClient({ auth, fetch: sandbox.fetch, onRequest: () => requests++ }),
  )
  const drafts = Array.from({ length: products }, (_, index) => draftOf(index))
  const counts = drafts.map(({ variants }) => ({ sku: variants[0].sku, quantity: 9 }))

  /** Each gives the number of products that it has dealt with as it should. */
  const tasks = {
    import: async () => (await manager.sync(drafts)).created.length,
    'unchanged rerun': async () => (await manager.sync(drafts)).unchanged.length,
    async export() {
      let whole = 0
      for await (const { variants, images } of manager.export()) {
        if (variants.length === 6 && images.length === 2) whole++
      }
      return whole
    },
    'a stock count for each': async () => (await manager.setStock(counts)).updated.length,
    'a sale': async () => (await manager.startSale({ percent: 20 })).products.length,
  }
  const rows = []
  for (const [task, work] of Object.entries(tasks)) {
    // Lets the variant query, which lags behind writes, catch up.
    sandbox.clock.advance(60_000)
    requests = 0
    const started = process.cpuUsage()
    const done = await work()
    const { user, system } = process.cpuUsage(started)
    check(done === products, `${task} dealt with ${done} of ${products} products`)
    rows.push({
      catalog,
      products,
      task,
      requests,
      'CPU, s': Number(((user + system) / 1e6).toFixed(1)),
    })
  }
  return rows
}

export async function imports() {
  return [
    ...(await measureStore('v3', 2000)),
    ...(await measureStore('v3', 20_000)),
    ...(await measureStore('v1', 2000)),
  ]
}
