import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { products } from '../../stores/index'
import { categoriesAdmin, productsV3Admin } from '../index'

const priced = (...values) => ({
  ...shirt,
  variants: shirt.variants.map(({ choices }, index) => ({ choices, ...values[index] })),
})
const cap = { handle: 'cap', name: 'Cap', price: '10.00', categories: mug.categories }
const uneven = priced({ price: '9.97' }, { price: '100.00' })

describe.each(VERSIONS)('a sale on %s', (version) => {
  it('is exact for each variant, and ends exactly', async () => {
    const { manager, exported, pricesOf } = await openManager(version)
    await manager.sync([uneven])
    const before = await exported()
    const sale = await manager.startSale({ percent: 10 })
    expect(await pricesOf('Shirt')).toEqual([
      [8.97, 9.97],
      [90, 100],
    ])
    expect(await manager.endSale(JSON.parse(JSON.stringify(sale)))).toMatchObject({
      updated: ['Shirt_1'],
      failed: [],
    })
    expect(await exported()).toEqual(before)
  })

  it("rounds in the store's currency", async () => {
    const { manager, pricesOf } = await openManager(version, { productCount: 0, currency: 'JPY' })
    await manager.sync([priced({ price: '999' }, { price: '1010' })])
    await manager.startSale({ percent: 15 })
    expect(await pricesOf('Shirt')).toEqual([
      [849, 999],
      [859, 1010],
    ])
  })

  it('does not compound, and restores a markdown from the record of its second start', async () => {
    const { manager, pricesOf, writesOf } = await openManager(version)
    await manager.sync([mug])
    await manager.startSale({ percent: 20 })
    expect(await writesOf(() => manager.startSale({ percent: 20 }))).toEqual([])
    const again = await manager.startSale({ percent: 20 })
    const deeper = await manager.startSale({ percent: 50 })
    expect(await pricesOf('Mug')).toEqual([[7.5, 15]])
    await manager.endSale(deeper)
    expect(await pricesOf('Mug')).toEqual([[12, 15]])
    await manager.endSale(again)
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
    expect(await writesOf(() => manager.endSale(again))).toEqual([])
  })

  it('leaves a deeper markdown and other categories', async () => {
    const { manager, pricesOf } = await openManager(version)
    await manager.sync([mug, cap, uneven])
    const sale = await manager.startSale({ percent: 10, categories: ['tableware'] })
    expect(sale.changes.map(({ handle, to }) => [handle, to])).toEqual([
      ['cap', '9.00'],
      ['cap', '10.00'],
    ])
    expect(await manager.endSale(sale)).toMatchObject({ updated: ['cap'], unchanged: ['mug'] })
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
  })

  it('keeps a price that was edited in the dashboard', async () => {
    const { manager, dashboard, productOf, pricesOf, catchUp } = await openManager(version)
    await manager.sync([cap])
    const sale = await manager.startSale({ percent: 10 })
    const { id } = productOf('Cap')
    if (version === 'v1')
      await dashboard.use(products).updateProduct(id, { discount: { type: 'AMOUNT', value: 3 } })
    else {
      const admin = dashboard.use(productsV3Admin)
      const { revision, variantsInfo } = await admin.getProduct(id)
      variantsInfo.variants[0].price.actualPrice.amount = '7'
      await admin.updateProduct(id, { revision, variantsInfo })
    }
    catchUp()
    await manager.sync([{ handle: 'cap', name: 'Cap', cost: '1' }])
    expect((await manager.endSale(sale)).unchanged).toEqual(['cap'])
    expect(await pricesOf('Cap')).toEqual([[7, 10]])
  })

  it('stays out of exports, so that importing one later brings no sale back', async () => {
    const { manager, exported, pricesOf } = await openManager(version)
    await manager.sync([cap, mug])
    const before = await exported()
    const sale = await manager.startSale({ percent: 50 })
    const during = await exported()
    expect(during).toEqual(before)
    await manager.endSale(sale)
    expect((await manager.sync(during)).changes).toEqual([])
    expect(await pricesOf('Cap')).toEqual([[10, undefined]])
  })

  it('outlasts a sync, and follows new prices, markdowns and variants', async () => {
    const { manager, pricesOf, writesOf } = await openManager(version)
    await manager.sync([cap, uneven])
    const sale = await manager.startSale({ percent: 50 })
    expect(await writesOf(() => manager.sync([cap, uneven]))).toEqual([])
    const { changes, failed } = await manager.sync(
      [
        { handle: 'cap', price: '12.00' },
        {
          handle: 'Shirt_1',
          options: [{ name: 'Size', choices: ['M', 'L'] }, shirt.options[1]],
          price: '18',
          compareAtPrice: '20',
        },
      ],
      { allowDataLoss: true },
    )
    expect([changes[0], failed]).toEqual([
      { handle: 'cap', field: 'price', from: '10.00', to: '12.00', salePrice: '6.00' },
      [],
    ])
    expect([await pricesOf('Cap'), await pricesOf('Shirt')]).toEqual([
      [[6, 12]],
      [
        [10, 20],
        [10, 20],
      ],
    ])
    await manager.endSale(sale)
    expect([await pricesOf('Cap'), await pricesOf('Shirt')]).toEqual([
      [[12, undefined]],
      [
        [18, 20],
        [18, 20],
      ],
    ])
  })

  it("takes a draft with the sale's own prices for one that was exported during it", async () => {
    const { manager, pricesOf } = await openManager(version)
    await manager.sync([cap])
    const sale = await manager.startSale({ percent: 50 })
    const { warnings } = await manager.sync([{ handle: 'cap', price: '5', compareAtPrice: '10' }])
    await manager.endSale(sale)
    expect([warnings, await pricesOf('Cap')]).toMatchObject([
      [{ field: 'price' }],
      [[10, undefined]],
    ])
  })

  it('gives way to a lower one, and ends only itself', async () => {
    const { manager, pricesOf } = await openManager(version)
    await manager.sync([cap])
    const half = await manager.startSale({ percent: 50 })
    const tenth = await manager.startSale({ percent: 10 })
    const caps = await manager.startSale({ percent: 10, handles: ['cap'] })
    const seen = [await pricesOf('Cap')]
    for (const sale of [tenth, half, caps]) {
      await manager.endSale(sale)
      seen.push(await pricesOf('Cap'))
    }
    expect(seen.flat()).toEqual([
      [5, 10],
      [5, 10],
      [9, 10],
      [10, undefined],
    ])
  })

  it('leaves a later markdown of the same percentage when it is ended again', async () => {
    const { manager, pricesOf, writesOf } = await openManager(version)
    await manager.sync([cap])
    const sale = await manager.startSale({ percent: 20 })
    await manager.endSale(sale)
    await manager.endSale(await manager.startSale({ percent: 50 }))
    await manager.sync([{ handle: 'cap', price: '8', compareAtPrice: '10' }])
    expect(await writesOf(() => manager.endSale(sale))).toEqual([])
    expect(await pricesOf('Cap')).toEqual([[8, 10]])

    // The same terms can run again, and the first record ends them too.
    await manager.sync([{ handle: 'cap', price: '9', compareAtPrice: '10' }])
    await manager.startSale({ percent: 20 })
    await manager.endSale(sale)
    expect(await pricesOf('Cap')).toEqual([[9, 10]])
  })

  it('is applied from a plan only to the prices that the plan showed', async () => {
    const { manager, pricesOf } = await openManager(version)
    await manager.sync([cap, mug])
    const plan = await manager.plan({ startSale: { percent: 50 } })
    expect(await pricesOf('Cap')).toEqual([[10, undefined]])
    await manager.sync([{ handle: 'cap', price: '30' }])
    const sale = await manager.apply(JSON.parse(JSON.stringify(plan)))
    expect(sale.failed).toMatchObject([{ handle: 'cap', code: 'CONFLICT', field: 'price' }])
    expect([await pricesOf('Cap'), await pricesOf('Mug')]).toEqual([[[30, undefined]], [[7.5, 15]]])
    expect((await manager.apply(await manager.plan({ endSale: sale }))).updated).toEqual(['mug'])
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
  })

  it('runs from its record on a store that drops the tag', async () => {
    const { manager, pricesOf } = await openManager(version, {
      products: [mug],
      keepsDisabledSeoTags: false,
    })
    const sale = await manager.startSale({ percent: 50 })
    expect([sale.failed, await pricesOf('Mug')]).toEqual([[], [[7.5, 15]]])
    await manager.endSale(sale)
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
  })

  it("leaves the sandbox's whole catalog as it was", async () => {
    const { manager, exported } = await openManager(version, {})
    const before = await exported()
    const sale = await manager.startSale({ percent: 33.33 })
    expect(sale.failed).toEqual([])
    expect(sale.changes.length).toBeGreaterThan(before.length)
    expect((await manager.endSale(sale)).changes).toHaveLength(sale.changes.length)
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
  const { manager, client, sandbox, pricesOf } = await openManager('v1')
  await manager.sync([
    priced({ price: '5', compareAtPrice: '10' }, { price: '95', compareAtPrice: '100' }),
    mug,
  ])
  const sale = await manager.startSale({ percent: 20 })
  expect(sale.failed).toMatchObject([{ handle: 'Shirt_1', code: 'SALE_WOULD_RAISE_PRICE' }])
  const { id } = sandbox.catalog.products().find(({ slug }) => slug === 'mug')
  await client.products.updateProduct(id, { seoData: { tags: [] } })
  await manager.endSale(sale)
  expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
})

it('covers the subcategories of a V3 category', async () => {
  const { manager, client, catchUp } = await openManager('v3')
  const { createCategory } = client.use(categoriesAdmin)
  const { id } = await createCategory({ name: 'Clothes' })
  await createCategory({ name: 'Tops', parentCategory: { id } })
  catchUp()
  await manager.sync([{ ...shirt, categories: ['Tops'] }, mug])
  expect(
    (await manager.startSale({ percent: 50, categories: ['Clothes'] })).products,
  ).toMatchObject([{ handle: 'Shirt_1' }])
})

it('ends a V1 sale for new prices only when that is allowed', async () => {
  const { manager, pricesOf } = await openManager('v1')
  await manager.sync([priced({ price: '10' }, { price: '100' })])
  await manager.startSale({ percent: 20 })
  const fiveOff = priced(
    { price: '5', compareAtPrice: '10' },
    { price: '95', compareAtPrice: '100' },
  )
  expect((await manager.plan([fiveOff])).losses).toMatchObject([
    { handle: 'Shirt_1', kind: 'sale' },
  ])
  expect((await manager.sync([fiveOff])).failed).toMatchObject([{ code: 'WOULD_LOSE_DATA' }])
  expect(await pricesOf('Shirt')).toEqual([
    [8, 10],
    [80, 100],
  ])
  await manager.sync([fiveOff], { allowDataLoss: true })
  expect(await pricesOf('Shirt')).toEqual([
    [5, 10],
    [95, 100],
  ])
})
