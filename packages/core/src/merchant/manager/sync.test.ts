import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'

describe.each(VERSIONS)('sync on %s', (version) => {
  it('creates products, and then writes nothing', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    const progress = []
    const result = await manager.sync([mug, shirt], { onProgress: (step) => progress.push(step) })
    expect(result).toMatchObject({ created: ['mug', 'Shirt_1'], failed: [], warnings: [] })
    expect(progress.at(-1)).toEqual({ done: 2, total: 2 })
    expect(await draftOf('mug')).toMatchObject({ ...mug, visible: true })
    expect(await draftOf('Shirt_1')).toMatchObject({
      visible: true,
      options: shirt.options,
      images: [expect.any(String), expect.any(String)],
      variants: [
        { sku: 'SHIRT-S', price: '20.00', stock: 3 },
        { sku: 'SHIRT-M', price: '22.00', stock: 0 },
      ],
    })
    expect(await writesOf(() => manager.sync([mug, shirt]))).toEqual([])
  })

  it("changes nothing with the sandbox's own export", async () => {
    const { manager, writesOf, sandbox } = await openManager(version, {})
    const result = await manager.sync(manager.export(), { dryRun: true })
    const writes = await writesOf(() => manager.sync(manager.export()))
    expect(result).toMatchObject({ changes: [], failed: [], warnings: [] })
    expect(result.unchanged).toHaveLength(sandbox.catalog.products().length)
    expect(writes).toEqual([])
  })

  it('finds the drafts that a sandbox was started from', async () => {
    const { manager } = await openManager(version, { products: [mug, shirt] })
    expect(await manager.sync([mug, shirt])).toMatchObject({
      unchanged: ['mug', 'Shirt_1'],
      changes: [],
    })
  })

  it('lists changes field by field in a dry run, and then makes them in one write', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    await manager.sync([shirt])
    const edit = {
      handle: 'Shirt_1',
      name: 'Shirt',
      variants: [{ choices: { size: 'm' }, price: 25 }],
    }
    const changes = [
      {
        handle: 'Shirt_1',
        field: 'price',
        variant: { Size: 'M', Shade: 'Blue' },
        from: '22.00',
        to: '25.00',
      },
    ]
    const dryRun = async () =>
      expect(await manager.sync([edit], { dryRun: true })).toMatchObject({
        updated: ['Shirt_1'],
        changes,
      })
    expect(await writesOf(dryRun)).toEqual([])
    expect(await writesOf(() => manager.sync([edit]))).toHaveLength(1)
    expect((await draftOf('Shirt_1')).variants.map(({ price }) => price)).toEqual([
      '20.00',
      '25.00',
    ])
  })

  it('keeps variant ids and whatever a draft does not mention', async () => {
    const { manager, sandbox, draftOf } = await openManager(version)
    await manager.sync([{ ...shirt, cost: '7.00', weight: 0.2, brand: 'Loom' }])
    const ids = () => sandbox.catalog.products()[0].variants.map(({ id }) => id)
    const [idsBefore, before] = [ids(), await draftOf('Shirt_1')]
    const options = [{ name: 'Size', choices: ['S', 'M', 'L'] }, shirt.options[1]]
    const large = { choices: { Size: 'L', Shade: 'Blue' }, price: '9.00' }
    await manager.sync([{ handle: 'Shirt_1', options, variants: [large] }])
    expect(ids().slice(0, 2)).toEqual(idsBefore)
    expect(await draftOf('Shirt_1')).toEqual({
      ...before,
      options,
      variants: [
        ...before.variants,
        { ...large, cost: '7.00', weight: 0.2, stock: 0, visible: true },
      ],
    })
  })

  it('clears with null, and replaces lists', async () => {
    const { manager, draftOf } = await openManager(version)
    await manager.sync([mug])
    const cleared = ['description', 'compareAtPrice', 'cost', 'weight', 'sku', 'brand', 'ribbon']
    const lists = { categories: ['Gifts'], infoSections: [] }
    await manager.sync([
      { handle: 'mug', ...lists, ...Object.fromEntries(cleared.map((field) => [field, null])) },
    ])
    const draft = await draftOf('mug')
    expect(cleared.filter((field) => field in draft)).toEqual([])
    expect(draft).toMatchObject({ price: '12.50', stock: 40, ...lists })
  })

  it('gives a product options and takes them away again', async () => {
    const { manager, draftOf } = await openManager(version)
    await manager.sync([{ handle: 'cap', name: 'Cap', price: '8.00' }])
    await manager.sync([{ handle: 'cap', options: [{ name: 'Size', choices: ['S', 'M'] }] }])
    expect((await draftOf('cap')).variants).toMatchObject([
      { price: '8.00', stock: true },
      { price: '8.00' },
    ])
    await manager.sync([{ handle: 'cap', options: [], sku: 'CAP', stock: 2 }])
    expect(await draftOf('cap')).toMatchObject({
      options: [],
      modifiers: [],
      price: '8.00',
      sku: 'CAP',
      stock: 2,
    })
  })

  it('finds hidden products, and products whose slug has changed', async () => {
    const { manager, sandbox } = await openManager(version, {
      productCount: 0,
      platformizedListsHidden: false,
    })
    await manager.sync([{ ...mug, visible: false }])
    await manager.sync([{ handle: 'mug', slug: 'beaker' }])
    expect((await manager.sync([mug])).unchanged).toEqual(['mug'])
    expect(sandbox.catalog.products()).toMatchObject([{ slug: 'beaker', visible: false }])
  })

  it('creates a category once, whether it is named by name or by slug', async () => {
    const { manager, exported } = await openManager(version)
    const named = ['Tea Towels', ' tea towels', { slug: 'tea-towels' }]
    await manager.sync(
      named.map((category, index) => ({
        handle: `p${index}`,
        name: 'Towel',
        price: '5',
        categories: [category, 'All Products'],
      })),
    )
    expect((await exported()).map(({ categories }) => categories)).toEqual(
      Array(3).fill(['Tea Towels']),
    )
  })

  it('sets no count below zero', async () => {
    const { manager, draftOf } = await openManager(version)
    expect((await manager.sync([{ ...mug, stock: -2 }])).warnings).toMatchObject([
      { field: 'stock' },
    ])
    expect((await draftOf('mug')).stock).toBe(0)
  })

  it("rounds to the store's currency, so that a rerun settles", async () => {
    const { manager, draftOf } = await openManager(version, { productCount: 0, currency: 'JPY' })
    await manager.sync([{ handle: 'cap', name: 'Cap', price: '800' }])
    const { warnings } = await manager.sync([{ handle: 'cap', price: '850.5' }])
    expect(warnings).toMatchObject([
      { field: 'price', message: expect.stringContaining('850.5 becomes 851') },
    ])
    expect((await draftOf('cap')).price).toBe('851')
  })
})
