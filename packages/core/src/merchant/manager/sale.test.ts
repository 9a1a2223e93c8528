import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { categoriesAdmin } from '../index'

const priced = (...values) => ({
  ...shirt,
  variants: shirt.variants.map(({ choices }, index) => ({ choices, ...values[index] })),
})
const uneven = priced({ price: '9.97' }, { price: '100.00' })
const pricesOf = (draft) =>
  (draft.variants ?? [draft]).map(({ price, compareAtPrice }) => [price, compareAtPrice])

describe.each(VERSIONS)('a sale on %s', (version) => {
  it('is exact for each variant, and ends exactly', async () => {
    const { manager, exported, draftOf } = await openManager(version)
    await manager.sync([uneven])
    const before = await exported()
    const sale = await manager.startSale({ percent: 10 })
    expect(pricesOf(await draftOf('Shirt_1'))).toEqual([
      ['8.97', '9.97'],
      ['90.00', '100.00'],
    ])
    expect(await manager.endSale(JSON.parse(JSON.stringify(sale)))).toMatchObject({
      updated: ['Shirt_1'],
      failed: [],
    })
    expect(await exported()).toEqual(before)
  })

  it("rounds in the store's currency", async () => {
    const { manager, draftOf } = await openManager(version, { productCount: 0, currency: 'JPY' })
    await manager.sync([priced({ price: '999' }, { price: '1010' })])
    await manager.startSale({ percent: 15 })
    expect(pricesOf(await draftOf('Shirt_1'))).toEqual([
      ['849', '999'],
      ['859', '1010'],
    ])
  })

  it('does not compound, and restores a markdown from the record of its second start', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    await manager.sync([mug])
    await manager.startSale({ percent: 20 })
    expect(await writesOf(() => manager.startSale({ percent: 20 }))).toEqual([])
    const deeper = await manager.startSale({ percent: 50 })
    expect(pricesOf(await draftOf('mug'))).toEqual([['7.50', '15.00']])
    await manager.endSale(deeper)
    expect(pricesOf(await draftOf('mug'))).toEqual([['12.50', '15.00']])
    expect(await writesOf(() => manager.endSale(deeper))).toEqual([])
  })

  it('leaves a deeper markdown, other categories and a price edited meanwhile', async () => {
    const { manager, draftOf } = await openManager(version)
    const cap = { handle: 'cap', name: 'Cap', price: '10.00', categories: mug.categories }
    await manager.sync([mug, cap, uneven])
    const sale = await manager.startSale({ percent: 10, categories: ['tableware'] })
    expect(sale.changes.map(({ handle, to }) => [handle, to])).toEqual([
      ['cap', '9.00'],
      ['cap', '10.00'],
    ])
    await manager.sync([{ handle: 'cap', price: '7.00' }])
    expect((await manager.endSale(sale)).unchanged).toEqual(['cap'])
    expect(pricesOf(await draftOf('cap'))).toEqual([['7.00', '10.00']])
  })

  it("leaves the sandbox's whole catalog as it was", async () => {
    const { manager, exported } = await openManager(version, {})
    const before = await exported()
    const sale = await manager.startSale({ percent: 33.33 })
    expect(sale.failed).toEqual([])
    expect(await exported()).not.toEqual(before)
    await manager.endSale(sale)
    expect(await exported()).toEqual(before)
  })

  it('refuses bad options before it writes', async () => {
    const { manager } = await openManager(version)
    await expect(manager.startSale({ percent: -20 })).rejects.toThrow(
      'percent must be a number above 0',
    )
    await expect(manager.startSale({ percent: 20, category: 'Tops' })).rejects.toThrow(
      'Unknown option "category"',
    )
    await expect(manager.startSale({ percent: 20, categories: ['Tops'] })).rejects.toThrow(
      'no category "Tops"',
    )
    await expect(manager.startSale({ percent: 20, handles: ['cap'] })).rejects.toThrow(
      'the handle "cap"',
    )
    await expect(manager.endSale({})).rejects.toThrow('what startSale resolved to')
  })
})

it('raises no V1 price, and ends from its record where the note is gone', async () => {
  const { manager, client, sandbox, draftOf } = await openManager('v1')
  await manager.sync([
    priced({ price: '5', compareAtPrice: '10' }, { price: '95', compareAtPrice: '100' }),
    mug,
  ])
  const sale = await manager.startSale({ percent: 20 })
  expect(sale.failed).toMatchObject([{ handle: 'Shirt_1', code: 'SALE_WOULD_RAISE_PRICE' }])
  const { id } = sandbox.catalog.products().find(({ slug }) => slug === 'mug')
  await client.products.updateProduct(id, { seoData: { tags: [] } })
  await manager.endSale(sale)
  expect(pricesOf(await draftOf('mug'))).toEqual([['12.50', '15.00']])
})

it('covers the subcategories of a V3 category', async () => {
  const { manager, client } = await openManager('v3')
  const { createCategory } = client.use(categoriesAdmin)
  const { id } = await createCategory({ name: 'Clothes' })
  await createCategory({ name: 'Tops', parentCategory: { id } })
  await manager.sync([{ ...shirt, categories: ['Tops'] }, mug])
  expect(
    (await manager.startSale({ percent: 50, categories: ['Clothes'] })).products,
  ).toMatchObject([{ handle: 'Shirt_1' }])
})
