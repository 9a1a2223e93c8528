import { vi } from 'vitest'
import { createCatalogManager } from '../src/merchant/index'
import { collect } from '../src/merchant/manager/batches'
import { openMerchant } from './merchant'

export const VERSIONS = ['v1', 'v3']

/** A manager on a new sandbox, which is empty unless `options` say otherwise. */
export async function openManager(catalog, options = { productCount: 0 }, clientOptions = {}) {
  const requests = []
  let answers = 0
  const onRequest = ({ method, url }) => requests.push(`${method} ${new URL(url).pathname}`)
  const { sandbox, client } = await openMerchant(
    { catalog, ...options },
    { onRequest, onResponse: () => answers++, ...clientOptions },
  )
  const manager = createCatalogManager(client)
  const exported = () => collect(manager.export())
  return {
    sandbox,
    client,
    manager,
    exported,
    draftOf: async (handle) => (await exported()).find((draft) => draft.handle === handle),
    /** With fake timers: skips pauses until the work has ended, but lets no request time out. */
    async waited(work) {
      let ended = false
      Promise.allSettled([work]).then(() => {
        ended = true
      })
      while (!ended) {
        await new Promise(setImmediate)
        if (answers === requests.length) vi.advanceTimersToNextTimer()
      }
      return work
    },
    /** The writes that `work` sends. */
    async writesOf(work) {
      const before = requests.length
      await work()
      return requests.slice(before).filter((request) => !/^GET|query|search/.test(request))
    },
  }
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
