import { createSandbox } from '@handcart/sandbox'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createClient, memoryStorage, oauthStrategy } from '../../index'
import { createCatalog } from '../index'

/**
 * Runs `job` on a new page load, and counts the longest chain of requests of which each was sent
 * after the one before it had been answered.
 */
async function pageLoad({ sandbox, storage }, job) {
  vi.stubGlobal('document', {})
  vi.stubGlobal('localStorage', storage)
  let rounds = 0
  const sizes = []
  async function fetch(url, init) {
    const round = rounds + 1
    const response = await sandbox.fetch(url, init)
    sizes.push((await response.clone().text()).length)
    // Lets requests that were started together all leave before the first answer arrives.
    await new Promise((resolve) => setTimeout(resolve))
    rounds = Math.max(rounds, round)
    return response
  }
  const auth = oauthStrategy({ clientId: sandbox.clientId })
  await job(createCatalog(createClient({ auth, fetch })))
  return { rounds, largeAnswers: sizes.filter((size) => size > 1000).length }
}

afterEach(() => vi.unstubAllGlobals())

const JOBS = {
  list: (catalog) => catalog.listProducts(),
  'list without a sold-out product': (catalog) => catalog.listProducts({ search: 'mug' }),
  'list by price': (catalog) => catalog.listProducts({ sort: 'price-asc', minPrice: 10 }),
  'numbered page with a total': (catalog) =>
    catalog.listProducts({ page: 3, limit: 8, withTotal: true, inStock: true }),
  product: (catalog) => catalog.getProduct({ slug: 'stoneware-mug' }),
  categories: (catalog) => catalog.listCategories(),
  category: (catalog) => catalog.getCategory({ slug: 'kitchen' }),
  facets: (catalog) => catalog.getFacets(),
}

describe.each([
  ['v3', 2, [1, 1, 1, 1, 1, 1, 1, 1]],
  ['v1', 4, [2, 1, 2, 2, 1, 1, 1, 2]],
])('with no version pinned, on Catalog %s', (version, first, later) => {
  const visit = async () => ({
    sandbox: await createSandbox({ catalog: version, visitorsReadCatalogVersion: false }),
    storage: memoryStorage(),
  })

  it(`a new visitor waits for ${first} round trips`, async () => {
    expect((await pageLoad(await visit(), JOBS.list)).rounds).toBe(first)
  })

  it('a later page load waits for no token and no question', async () => {
    const visitor = await visit()
    await pageLoad(visitor, JOBS.list)
    for (const [index, [name, job]] of Object.entries(JOBS).entries()) {
      expect((await pageLoad(visitor, job)).rounds, name).toBe(later[index])
    }
  })

  it('a product is downloaded once', async () => {
    const visitor = await visit()
    await pageLoad(visitor, JOBS.list)
    expect((await pageLoad(visitor, JOBS.product)).largeAnswers).toBe(1)
  })
})

it("takes a V1 store's new visitor 3 round trips to a list with nothing sold out", async () => {
  const visitor = { sandbox: await createSandbox({ catalog: 'v1' }), storage: memoryStorage() }
  expect((await pageLoad(visitor, JOBS['list without a sold-out product'])).rounds).toBe(3)
})

it('notices on the next page load that the store has moved to V3', async () => {
  const storage = memoryStorage()
  const before = await createSandbox({ catalog: 'v1' })
  await pageLoad({ sandbox: before, storage }, JOBS.list)
  expect(storage.getItem(`handcart.${before.clientId}.catalog`)).toBe('v1')
  storage.removeItem(`handcart.${before.clientId}`)

  const visitor = { sandbox: await createSandbox({ catalog: 'v3' }), storage }
  await pageLoad(visitor, async (catalog) => {
    // Only V3 has an id for the one variant of a product without options.
    expect((await JOBS.product(catalog)).cartItem.variantId).toBeDefined()
  })
  visitor.sandbox.clearRequests()
  await pageLoad(visitor, JOBS.product)
  expect(visitor.sandbox.requests).toMatchObject([{ path: expect.stringContaining('/v3/') }])
})
