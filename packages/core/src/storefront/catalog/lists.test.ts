import { describe, expect, it } from 'vitest'
import { listAll, openStore, slugs } from '../../../test/catalog'
import { createCartStore, createCatalog, walkProducts } from '../index'

const amounts = (products) => products.map(({ price }) => +price.amount)

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  const open = (store, options) => openStore({ catalog: version, ...store }, options)

  it('sorts and bounds by the price shown', async () => {
    const { catalog } = await open()
    const rising = await listAll(catalog, { sort: 'price-asc', limit: 7 })
    expect(rising).toHaveLength(24)
    expect(amounts(rising)).toEqual(amounts(rising).toSorted((a, b) => a - b))
    expect(amounts(await listAll(catalog, { sort: 'price-desc' }))).toEqual(
      amounts(rising).toReversed(),
    )
    // The throw's base price is 95.
    expect(slugs(await listAll(catalog, { minPrice: 70, maxPrice: 76 }))).toContain('merino-throw')
    expect(slugs(await listAll(catalog, { minPrice: 90 }))).not.toContain('merino-throw')
  })

  it('keeps the order of ids across pages, unless it is to sort them', async () => {
    const { catalog, stored } = await open()
    const wanted = ['wool-socks', 'cast-iron-skillet', 'stoneware-mug']
    const ids = [crypto.randomUUID(), ...wanted.map((slug) => stored(slug).id)]
    expect(slugs(await listAll(catalog, { ids: [...ids, ids[1]], limit: 2 }))).toEqual(wanted)
    expect(slugs(await listAll(catalog, { ids, sort: 'name-asc' }))).toEqual(wanted.toSorted())
    expect(await catalog.listProducts({ ids, inStock: true, withTotal: true })).toMatchObject({
      total: 2,
    })
  })

  it('narrows by several categories, stock, brand and choices', async () => {
    const { catalog, sandbox } = await open()
    const found = async (options) => slugs(await listAll(catalog, { ...options, limit: 5 })).sort()
    const categoryIds = await Promise.all(
      ['kitchen', 'garden'].map(async (slug) => (await catalog.getCategory({ slug })).id),
    )
    const members = sandbox.catalog
      .products()
      .filter(({ collectionIds }) => collectionIds.some((id) => categoryIds.includes(id)))
    expect(await found({ categoryIds })).toEqual(slugs(members).sort())

    const inStock = await found({ inStock: true })
    expect(inStock).toHaveLength(23)
    expect(inStock).not.toContain('cast-iron-skillet')
    expect(await found({ brands: ['Fieldwork'] })).toEqual(['terracotta-planter', 'watering-can'])
    expect(await found({ choices: { Color: ['Blue'] } })).toContain('enamel-bowl')
    expect(await found({ choices: { Color: ['Sage', 'Blue'], Size: 'L' } })).toEqual([
      'linen-shirt',
    ])
    expect(await found({ choices: { Size: ['Sage'] } })).toEqual([])
  })

  it('counts and pages only the products that have a choice under its own option', async () => {
    const jeans = (waist, length) => (_, index) => ({
      handle: `w${waist}-${index}`,
      name: `W${waist} ${index}`,
      price: '50',
      options: [
        { name: 'Waist', choices: [waist] },
        { name: 'Length', choices: [length] },
      ],
    })
    const products = [jeans('30', '32'), jeans('32', '34')].flatMap((make) =>
      Array.from({ length: 3 }, make),
    )
    const { catalog, sandbox } = await open({ products }, { version })
    const options = { choices: { Waist: '32' }, sort: 'name-asc', limit: 2, withTotal: true }
    const first = await catalog.listProducts(options)
    expect([slugs(first.items), first.total]).toEqual([['w32-0', 'w32-1'], 3])

    sandbox.clearRequests()
    const last = { items: [{ slug: 'w32-2' }], total: 3 }
    expect(await catalog.listProducts({ ...options, page: 2 })).toMatchObject(last)
    expect(sandbox.requests.length).toBeLessThanOrEqual(2)
    expect(await catalog.listProducts({ ...options, cursor: first.nextCursor })).toMatchObject(last)
    expect(await catalog.getFacets(options)).toMatchObject({ total: 3, inStock: 3 })
    expect(await catalog.listProducts({ ...options, choices: { Waist: '34' } })).toEqual({
      items: [],
      total: 0,
    })
  })

  it.each(['JPY', 'CHF'])('reads price bounds as shown with %s', async (currency) => {
    const { client } = await open()
    const catalog = createCatalog(client.withOptions({ currency }))
    const all = await listAll(catalog, { sort: 'price-asc' })
    for (const [from, to] of [
      [0, 23],
      [2, 2],
      [3, 9],
      [23, 23],
    ]) {
      const [minPrice, maxPrice] = amounts([all[from], all[to]])
      const within = amounts(all).filter((amount) => amount >= minPrice && amount <= maxPrice)
      const bounds = { minPrice, maxPrice, sort: 'price-asc' }
      expect(amounts(await listAll(catalog, { ...bounds, limit: 5 }))).toEqual(within)
      expect(await catalog.getFacets(bounds)).toMatchObject({
        total: within.length,
        priceRange: { min: all[0].price, max: all[23].price },
      })
    }
    expect((await catalog.listProducts({ minPrice: 0, withTotal: true })).total).toBe(24)
  })

  it('lists the last change first', async () => {
    const { catalog } = await open()
    const dates = (await listAll(catalog, { sort: 'updated' })).map((item) => item.updatedDate)
    expect(new Set(dates).size).toBe(24)
    expect(dates).toEqual(dates.toSorted().reverse())
  })

  it('gives numbered pages with a total, in two requests within the first 100', async () => {
    const { catalog, sandbox } = await open({ productCount: 230 })
    const all = slugs(await listAll(catalog, { sort: 'name-asc', limit: 100 }))
    for (const page of [1, 2, 12, 13, 26, 29, 30]) {
      sandbox.clearRequests()
      const options = { sort: 'name-asc', limit: 8, page, withTotal: true }
      const { items, total, nextCursor } = await catalog.listProducts(options)
      expect([slugs(items), total]).toEqual([all.slice(page * 8 - 8, page * 8), 230])
      if (page <= 12) expect(sandbox.requests.length).toBeLessThanOrEqual(2)
      const next = nextCursor && (await catalog.listProducts({ ...options, cursor: nextCursor }))
      expect(next?.items[0].slug).toBe(all[page * 8])
    }
  })

  it('gives a cartItem to the cards that need no choice', async () => {
    const { catalog, client } = await open()
    const { items } = await catalog.listProducts()
    const ready = items.filter(({ cartItem }) => cartItem)
    expect(slugs(ready)).toEqual(expect.arrayContaining(['stoneware-mug', 'ceramic-table-lamp']))
    for (const slug of [
      'linen-shirt',
      'wool-socks',
      'engraved-serving-board',
      'cast-iron-skillet',
    ]) {
      expect(slugs(ready)).not.toContain(slug)
    }
    const cart = createCartStore(client)
    await cart.add(ready.map(({ cartItem }) => cartItem))
    expect(cart.getState().lines.map(({ name }) => name)).toEqual(ready.map(({ name }) => name))
  })

  it('walks the whole catalog, through a rate limit', async () => {
    const { catalog, sandbox } = await open({ productCount: 230 })
    sandbox.faults.add({ path: /products/, status: 429, headers: { 'retry-after': '0' }, times: 1 })
    const seen = []
    for await (const { slug } of walkProducts(catalog)) seen.push(slug)
    expect(seen).toEqual(slugs(sandbox.catalog.products()).reverse())
  })

  it('counts what each filter would find', async () => {
    const { catalog } = await open()
    const categoryId = (await catalog.getCategory({ slug: 'kitchen' })).id
    for (const filter of [{}, { categoryId }]) {
      const count = async (more) =>
        (await catalog.listProducts({ ...filter, ...more, withTotal: true })).total
      const { total, inStock, priceRange, brands, options } = await catalog.getFacets(filter)
      const prices = amounts(await listAll(catalog, filter))
      expect([total, inStock]).toEqual([prices.length, await count({ inStock: true })])
      expect([+priceRange.min.amount, +priceRange.max.amount]).toEqual([
        Math.min(...prices),
        Math.max(...prices),
      ])
      expect(priceRange.min.currency).toBe('USD')
      expect(brands).toContainEqual({
        name: 'Handcart Goods',
        count: await count({ brands: 'Handcart Goods' }),
      })
      const colors = options.find(({ name }) => name === 'Color').choices
      expect(colors).toContainEqual(
        expect.objectContaining({ name: 'Blue', color: expect.stringMatching(/^#/) }),
      )
      for (const choice of colors) {
        expect(choice.count).toBe(await count({ choices: { Color: choice.name } }))
      }
    }
    expect(await catalog.getFacets({ search: 'zebra' })).toEqual({
      total: 0,
      inStock: 0,
      brands: [],
      options: [],
    })
  })
})
