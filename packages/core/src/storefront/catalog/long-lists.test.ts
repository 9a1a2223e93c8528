import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { listAll, openStore, slugs } from '../../../test/catalog'
import { addDiscountRule, percent } from '../../../test/discounts'
import { createCatalog, walkProducts } from '../index'

const amounts = (products) => products.map(({ price }) => +price.amount)
const rising = (numbers) => numbers.toSorted((a, b) => a - b)
const option = (name, ...choices) => ({ name, choices })

const SALE = { handle: 'sale', name: 'Sale', price: '5', compareAtPrice: '200' }
/** Its cheapest variant is sold out. */
const RUG = {
  handle: 'rug',
  name: 'Rug',
  price: '400',
  options: [option('Size', 'Sample', 'Small', 'Large')],
  variants: [
    { choices: { Size: 'Sample' }, price: '2', stock: 0 },
    { choices: { Size: 'Large' }, price: '600' },
  ],
}

const plain = (count, more = (_index) => ({})) =>
  Array.from({ length: count }, (_, index) => ({
    handle: `p${index}`,
    name: `P${index}`,
    price: `${8 + ((index * 37) % 150)}`,
    brand: ['Acme', 'Birch', 'Cole'][index % 3],
    stock: index % 7 > 0,
    // Only Acme has Navy.
    options: [option('Color', index % 6 ? 'Red' : 'Navy')],
    ...more(index),
  }))

/** Checks every count against the list that a click on it leads to. */
async function expectTrueFacets(catalog, filter) {
  const count = async (more) =>
    (await catalog.listProducts({ ...filter, ...more, limit: 1, withTotal: true })).total
  const facets = await catalog.getFacets(filter)
  expect([facets.total, facets.inStock]).toEqual([await count({}), await count({ inStock: true })])
  for (const brand of facets.brands.slice(0, 3)) {
    expect(brand.count).toBe(await count({ brands: brand.name }))
  }
  for (const { name, choices } of facets.options) {
    for (const choice of choices.slice(0, 3)) {
      expect(choice.count).toBe(
        await count({ choices: { ...filter.choices, [name]: choice.name } }),
      )
    }
  }
  return facets
}

describe.each(['v1', 'v3'])('402 products on Catalog %s', (version) => {
  let store: Awaited<ReturnType<typeof openStore>>
  beforeAll(async () => {
    store = await openStore({ catalog: version, products: [RUG, ...plain(400), SALE] })
  })
  const requestsOf = async (work) => {
    store.sandbox.clearRequests()
    await work()
    return store.sandbox.requests.length
  }

  it('bounds and sorts by the price shown', async () => {
    const { catalog } = store
    const cheap = await listAll(catalog, { maxPrice: 10, sort: 'price-asc' })
    expect([cheap[0].slug, Math.max(...amounts(cheap))]).toEqual(['sale', 10])
    expect(slugs(cheap)).not.toContain('rug')
    expect(await listAll(catalog, { minPrice: 160 })).toMatchObject([
      { slug: 'rug', price: { amount: '400' }, priceVaries: true },
    ])
    const all = await listAll(catalog, { sort: 'price-asc', limit: 100 })
    expect(new Set(slugs(all)).size).toBe(402)
    expect(amounts(all)).toEqual(rising(amounts(all)))
  })

  it('counts what a click would give, and keeps what is ticked', async () => {
    const { brands, options } = await expectTrueFacets(store.catalog, { brands: 'Birch' })
    expect(brands.map(({ name }) => name)).toEqual(['Acme', 'Birch', 'Cole'])
    expect(options).toEqual([{ name: 'Color', choices: [{ name: 'Red', count: 133 }] }])
    const filter = { brands: 'Birch', choices: { Color: 'Navy' }, maxPrice: 90, inStock: true }
    const empty = await expectTrueFacets(store.catalog, filter)
    expect(empty.brands).toMatchObject([{ name: 'Acme' }, { name: 'Birch', count: 0 }])
    expect(empty.options[0].choices).toContainEqual({ name: 'Navy', count: 0 })
  })

  it('needs no request for another page, tick or order, for a minute', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    const { catalog, client } = store
    // V1 checks its version once a minute, which must not fall into the minute below.
    vi.advanceTimersByTime(60_000)
    await catalog.getVersion()
    catalog.forget()
    const once = await requestsOf(() => catalog.getFacets())
    catalog.forget()
    const both = () => Promise.all([catalog.getFacets(), catalog.listProducts({ maxPrice: 50 })])
    expect(await requestsOf(both)).toBe(once)
    const browse = async () => {
      await listAll(createCatalog(client), { sort: 'price-desc' })
      await listAll(catalog, { brands: 'Cole', inStock: true })
      await catalog.getFacets({ choices: { Color: 'Navy' } })
    }
    vi.advanceTimersByTime(59_000)
    expect(await requestsOf(browse)).toBe(0)
    vi.advanceTimersByTime(1000)
    expect(await requestsOf(browse)).toBeGreaterThanOrEqual(once)
  })

  it('gives a filtered list in one order, whether or not its matches are at hand', async () => {
    const { catalog } = store
    const list = async () => slugs(await listAll(catalog, { brands: 'Cole', limit: 100 }))
    catalog.forget()
    const first = await list()
    await catalog.getFacets()
    expect(await list()).toEqual(first)
  })

  it("keeps currencies apart, and a caller's changes out", async () => {
    const dearest = async (catalog) => (await catalog.listProducts({ minPrice: 300 })).items[0]
    Object.assign((await dearest(store.catalog)).price, { amount: '1' })
    const inEuros = createCatalog(store.client.withOptions({ currency: 'EUR' }))
    expect(amounts([await dearest(store.catalog), await dearest(inEuros)])).toEqual([400, 360])
  })

  it("keeps no failure, and goes on when another caller's read is aborted", async () => {
    const { catalog, sandbox } = store
    catalog.forget()
    sandbox.faults.add({ path: version === 'v1' ? 'platformized' : 'search', status: 500 })
    await expect(catalog.getFacets()).rejects.toMatchObject({ status: 500 })
    const caller = new AbortController()
    const calls = [catalog.getFacets({}, { signal: caller.signal }), catalog.getFacets()]
    caller.abort('left')
    expect(await Promise.allSettled(calls)).toMatchObject([
      { reason: 'left' },
      { value: { total: 402 } },
    ])
  })
})

it("goes by V3's automatic discounts", async () => {
  const { catalog, sandbox } = await openStore({ catalog: 'v3', products: [RUG, ...plain(1)] })
  await addDiscountRule(sandbox, 'Half', percent(50))
  expect(amounts(await listAll(catalog, { maxPrice: 200, sort: 'price-desc' }))).toEqual([200, 4])
})

describe('past the limit on V1', () => {
  const open = (options) => openStore({ catalog: 'v1', products: [...plain(3), SALE] }, options)

  it('refuses what it cannot answer, and says what to do', async () => {
    const { catalog } = await open({ v1MatchLimit: 3 })
    const refusal = {
      code: 'TOO_MANY_MATCHES',
      message: expect.stringMatching(/up to 3 products, and 4 match.*v1BasePrices/),
    }
    for (const options of [{ inStock: true }, { maxPrice: 10 }, { sort: 'price-asc' }]) {
      await expect(catalog.listProducts(options)).rejects.toMatchObject(refusal)
    }
    await expect(catalog.getFacets()).rejects.toMatchObject(refusal)
    expect(slugs(await listAll(catalog, { maxPrice: 10, search: 'sale' }))).toEqual(['sale'])
  })

  it('still walks by price, stock, brand and choice', async () => {
    const { catalog } = await open({ v1MatchLimit: 3 })
    async function walked(filter) {
      const seen = []
      for await (const { slug } of walkProducts(catalog, filter)) seen.push(slug)
      return seen
    }
    expect(await walked({ maxPrice: 10, inStock: true })).toEqual(['sale'])
    expect(await walked({ brands: 'Birch' })).toEqual(['p1'])
    expect(await walked({ choices: { Color: 'Red' } })).toEqual(['p2', 'p1'])
  })

  it('goes by base prices when asked to', async () => {
    const { catalog } = await open({ v1MatchLimit: 3, v1BasePrices: true })
    expect(amounts(await listAll(catalog, { sort: 'price-asc', limit: 2 }))).toEqual([8, 45, 82, 5])
    await expect(catalog.listProducts({ inStock: true })).rejects.toThrow('up to 3 products')
  })

  it("reads the last page that is allowed, though it would end past V1's ceiling", async () => {
    const { catalog } = await open({})
    expect(await catalog.listProducts({ page: 834, limit: 12 })).toEqual({ items: [] })
  })
})

describe('past 1,000 matches on V3', () => {
  let store: Awaited<ReturnType<typeof openStore>>
  beforeAll(async () => {
    const products = plain(1000, (index) => ({
      brand: index < 300 ? `Brand ${index}` : 'Acme',
      options: [
        option('Color', index % 6 ? 'Red' : 'Navy'),
        option(`Shade ${index % 4}`, `No. ${index % 300}`),
      ],
    }))
    store = await openStore({ catalog: 'v3', products: [RUG, ...products] })
  })

  it.each(['USD', 'EUR'])(
    'shows nothing outside the bounds in %s, and a page in order',
    async (currency) => {
      const catalog = createCatalog(store.client.withOptions({ currency }))
      const cheap = await listAll(catalog, { maxPrice: 9, sort: 'price-asc' })
      expect(Math.max(...amounts(cheap))).toBe(9)
      const { items } = await catalog.listProducts({ sort: 'price-asc' })
      expect(items.at(-1).slug).toBe('rug')
      expect(amounts(items)).toEqual(rising(amounts(items)))
    },
  )

  it('is exact again once the ticks leave few enough', async () => {
    const filter = { choices: { Size: 'Large' }, minPrice: 300 }
    expect(slugs(await listAll(store.catalog, filter))).toEqual(['rug'])
  })

  it('counts every brand and choice, though Wix gives 250 at a time', async () => {
    const { brands, options } = await store.catalog.getFacets()
    const shades = options
      .filter(({ name }) => name.startsWith('Shade'))
      .flatMap((it) => it.choices)
    expect([brands.length, shades.length]).toEqual([301, 300])
    expect(shades.reduce((sum, { count }) => sum + count, 0)).toBe(1000)
  })

  it('counts what a click would give', async () => {
    const filter = { brands: 'Brand 1', choices: { Color: 'Red' } }
    const { brands, options } = await expectTrueFacets(store.catalog, filter)
    expect([brands.length, options[0].choices]).toEqual([251, [{ name: 'Red', count: 1 }]])
  })
})
