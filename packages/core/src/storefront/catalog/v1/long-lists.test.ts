import { describe, expect, it } from 'vitest'
import { openStore, slugs } from '../../../../test/catalog'
import { createCatalog } from '../../index'

const BOUNDED = { minPrice: 20, maxPrice: 76, limit: 8, withTotal: true }

/** The page size of each V1 list since the last call. */
function takeLimits(sandbox) {
  const lists = sandbox.requests.filter(({ path }) => path.endsWith('platformized'))
  sandbox.clearRequests()
  return lists.map(({ body }) => body.query.paging.limit)
}

describe('a V1 list with price bounds', () => {
  it('downloads one page of a long list, and not 100 products first', async () => {
    const { catalog, client, sandbox } = await openStore({ catalog: 'v1', productCount: 130 })
    const page = await catalog.listProducts(BOUNDED)
    expect(takeLimits(sandbox)).toEqual([1, 8])
    const { items, total } = await createCatalog(client, { v1MatchLimit: 0 }).listProducts(BOUNDED)
    expect(page).toMatchObject({ items, total })
  })

  it('learns the length from the list that the shopper saw before', async () => {
    const store = { catalog: 'v1', productCount: 130 }
    const { catalog, sandbox } = await openStore(store, { version: 'v1' })
    await catalog.listProducts()
    await catalog.listProducts(BOUNDED)
    await catalog.listProducts({ sort: 'price-asc' })
    expect(takeLimits(sandbox)).toEqual([24, 8, 24])

    // A narrower list has a length of its own. The throw's base price is 95.
    const { items } = await catalog.listProducts({ ...BOUNDED, search: 'merino' })
    expect(slugs(items)).toContain('merino-throw')
  })

  it('does without the count when that fails', async () => {
    const { catalog, sandbox } = await openStore({ catalog: 'v1' })
    sandbox.faults.add({ path: 'platformized', status: 403, page: 'html' })
    const { items } = await catalog.listProducts({ minPrice: 76, maxPrice: 76 })
    expect(items).toMatchObject([{ slug: 'merino-throw' }])
  })

  it('is not asked of a store that is known to run V3', async () => {
    const { catalog, sandbox } = await openStore({ catalog: 'v3' })
    await catalog.listProducts()
    await catalog.listProducts(BOUNDED)
    expect(takeLimits(sandbox)).toEqual([])
  })
})

it("reads the last page that is allowed, though it would end past V1's ceiling", async () => {
  const { catalog } = await openStore({ catalog: 'v1' })
  expect(await catalog.listProducts({ page: 834, limit: 12 })).toEqual({ items: [] })
})
