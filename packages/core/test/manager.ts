import { onTestFinished, vi } from 'vitest'
import { apiKeyStrategy, createClient } from '../src/index'
import { createCatalogManager } from '../src/merchant/index'
import { collect } from '../src/merchant/manager/batches'
import { createCatalog } from '../src/storefront/index'
import { openMerchant } from './merchant'

export const VERSIONS = ['v1', 'v3']

export const isWrite = (request) => !/^GET|query|search/.test(request)

/**
 * A manager on a new sandbox, which is empty unless `options` say otherwise. The sandbox lags and
 * rewrites as live stores do, and the manager's pauses pass on a fake clock.
 */
export async function openManager(catalog, options = { productCount: 0 }, clientOptions = {}) {
  if (!vi.isFakeTimers()) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
    onTestFinished(() => void vi.useRealTimers())
  }
  const requests = []
  const hooks = []
  let answers = 0

  async function fetch(url, init) {
    const request = `${init.method} ${new URL(url).pathname}`
    const index = hooks.findIndex(({ pattern }) => isWrite(request) && pattern.test(request))
    const send = () => (clientOptions.fetch ?? sandbox.fetch)(url, init)
    return index < 0 ? send() : hooks.splice(index, 1)[0].handle(send)
  }
  const onRequest = ({ method, url }) => requests.push(`${method} ${new URL(url).pathname}`)
  const { sandbox, client } = await openMerchant(
    { catalog, readLag: catalog === 'v3' ? 1000 : 0, ...options },
    { onRequest, onResponse: () => answers++, ...clientOptions, fetch },
  )
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
  const dashboard = createClient({ auth, fetch: sandbox.fetch })

  /** Skips pauses until the work has ended, but lets no request time out. */
  async function waited(work) {
    let ended = false
    Promise.allSettled([work]).then(() => {
      ended = true
    })
    const deadline = Date.now() + 3_600_000
    while (true) {
      if (Date.now() > deadline)
        throw new Error(`The call does not end: ${requests.slice(-12).join(', ')}`)
      await new Promise(setImmediate)
      if (ended) return work
      if (answers === requests.length) vi.advanceTimersToNextTimer()
    }
  }
  const { export: exportAll, ...calls } = createCatalogManager(client)
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (...args) => waited(call(...args)),
  ])
  const manager = { ...Object.fromEntries(entries), export: exportAll }
  const exported = () => waited(collect(manager.export()))
  const productOf = (name) => sandbox.catalog.products().find((product) => product.name === name)
  return {
    sandbox,
    client,
    /** Someone else's client, whose requests are not counted. */
    dashboard,
    manager,
    requests,
    exported,
    draftOf: async (handle) => (await exported()).find((draft) => draft.handle === handle),
    productOf,
    /** Takes units off a product's first variant, as an order does. */
    sell(name, units) {
      const {
        id,
        variants: [variant],
      } = productOf(name)
      sandbox.catalog.setStock(id, variant.quantity - units, variant.id)
    },
    /** What a shopper pays for each variant, and what is struck through. */
    async pricesOf(name) {
      const { variants } = await createCatalog(dashboard).getProduct({ id: productOf(name).id })
      return variants.map(({ price, compareAtPrice }) => [
        Number(price.amount),
        compareAtPrice && Number(compareAtPrice.amount),
      ])
    },
    /** Lets reads catch up with the writes so far. */
    catchUp: () => sandbox.clock.advance(60_000),
    /** Gives the next write that matches to `handle`, which calls `send` to let it through. */
    intercept: (pattern, handle) => hooks.push({ pattern, handle }),
    /** The writes that `work` sends. */
    async writesOf(work) {
      const before = requests.length
      await work()
      return requests.slice(before).filter(isWrite)
    },
  }
}

/** For `intercept`: the write arrives, then `meanwhile` runs, and the answer is lost. */
export const losingTheAnswer =
  (meanwhile = () => {}) =>
  async (send) => {
    await send()
    await meanwhile()
    throw new TypeError('fetch failed')
  }

/** For `intercept`: `meanwhile` runs after the manager has read, and before its write arrives. */
export const after = (meanwhile) => async (send) => {
  await meanwhile()
  return send()
}

export const mug = {
  handle: 'mug',
  name: 'Mug',
  description: '<p>Holds 350 ml.</p>',
  price: '12.50',
  compareAtPrice: '15.00',
  cost: '4.00',
  weight: 0.4,
  sku: 'MUG',
  stock: 40,
  brand: 'Kiln',
  ribbon: 'New',
  categories: ['Tableware'],
  infoSections: [{ title: 'Care', description: '<p>Dishwasher safe.</p>' }],
  preorder: { enabled: true, message: 'Ships in May', limit: 5 },
  pricePerUnit: { quantity: 350, unit: 'ML', baseQuantity: 1, baseUnit: 'L' },
}

export const shirt = {
  handle: 'Shirt_1',
  name: 'Shirt',
  price: '20.00',
  stock: 3,
  images: ['https://cdn.example/front.jpg', 'https://cdn.example/back.jpg'],
  options: [
    { name: 'Size', choices: ['S', 'M'] },
    { name: 'Shade', choices: [{ name: 'Blue', color: '#0000ff' }] },
  ],
  variants: [
    { choices: { Size: 'S', Shade: 'Blue' }, sku: 'SHIRT-S' },
    { choices: { Size: 'M', Shade: 'Blue' }, sku: 'SHIRT-M', price: '22.00', stock: 0 },
  ],
}
