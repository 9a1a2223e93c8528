import { describe, expect, it } from 'vitest'
import {
  after,
  isWrite,
  losingTheAnswer,
  mug,
  openManager,
  shirt,
  VERSIONS,
} from '../../../test/manager'
import { products } from '../../stores/index'

const viaJson = (value) => JSON.parse(JSON.stringify(value))

describe.each(VERSIONS)('on %s', (version) => {
  const open = () => openManager(version, { products: [{ ...mug, stock: 12 }, shirt] })

  it('a plan is plain JSON, writes nothing, and can be applied twice', async () => {
    const { manager, requests, writesOf, exported } = await openManager(version)
    const plan = await manager.plan([mug, shirt])
    expect(requests.filter(isWrite)).toEqual([])
    expect(viaJson(plan)).toStrictEqual(plan)
    expect(await manager.apply(viaJson(plan))).toMatchObject({
      created: ['mug', 'Shirt_1'],
      failed: [],
    })
    expect(await writesOf(() => manager.apply(plan))).toEqual([])
    expect(await exported()).toMatchObject([
      mug,
      { variants: [{ sku: 'SHIRT-S', stock: 3 }, { price: '22.00' }] },
    ])
  })

  it('sold stock stays sold, and the result says how to replace it', async () => {
    const { manager, sell, draftOf } = await open()
    sell('Mug', 4)
    const draft = { ...mug, stock: 12, price: '13.00' }
    expect(await manager.sync([draft])).toMatchObject({
      changes: [{ field: 'price' }],
      keptStock: [{ handle: 'mug', field: 'stock', from: 8, to: 12 }],
      warnings: [
        {
          code: 'STOCK_KEPT',
          message: expect.stringMatching(/^1 count differs.*keepStock: false/),
        },
      ],
    })
    expect(await draftOf('mug')).toMatchObject({ price: '13.00', stock: 8 })
    expect(await manager.apply(await manager.plan([draft]), { keepStock: false })).toMatchObject({
      updated: ['mug'],
      losses: [{ kind: 'count' }],
      keptStock: [],
    })
    expect((await draftOf('mug')).stock).toBe(12)
  })

  it('a count that sync replaces is not written twice after a lost answer', async () => {
    const { manager, sell, draftOf, intercept } = await open()
    intercept(
      /inventory/i,
      losingTheAnswer(() => sell('Mug', 2)),
    )
    expect(
      (await manager.sync([{ handle: 'mug', stock: 20 }], { keepStock: false })).failed,
    ).toEqual([])
    expect((await draftOf('mug')).stock).toBe(18)
  })

  it('apply writes only what the plan shows', async () => {
    const { manager, sell, draftOf } = await open()
    const plan = await manager.plan(
      [
        { ...mug, stock: 12 },
        { ...shirt, price: '21.00' },
      ],
      { keepStock: false },
    )
    expect(plan.products.flatMap(({ changes }) => changes)).toMatchObject([
      { handle: 'Shirt_1', field: 'price' },
    ])
    sell('Mug', 12)
    sell('Shirt', 1)
    await manager.sync([
      { handle: 'mug', price: '14.00' },
      {
        handle: 'Shirt_1',
        name: 'Linen Shirt',
        categories: ['Tops'],
        variants: [{ choices: { Size: 'S' }, sku: 'NEW' }],
      },
    ])
    expect(await manager.apply(plan)).toMatchObject({
      updated: ['Shirt_1'],
      unchanged: ['mug'],
      failed: [],
    })
    expect([await draftOf('mug'), await draftOf('Shirt_1')]).toMatchObject([
      { price: '14.00', stock: 0 },
      {
        name: 'Linen Shirt',
        categories: ['Tops'],
        variants: [{ price: '21.00', sku: 'NEW', stock: 2 }, { price: '22.00' }],
      },
    ])
  })

  it.each([
    [{ price: '13.00' }, { price: '14.00' }, 'price'],
    [{ name: 'Cup', ribbon: 'Old' }, { name: 'Beaker' }, 'name'],
    [{ categories: ['Gifts'] }, { categories: ['Sale'] }, 'categories'],
    [{ images: [shirt.images[0]] }, { images: [shirt.images[1]] }, 'images'],
    [{ price: '14.00' }, { compareAtPrice: '13.00' }, 'compareAtPrice'],
  ])(
    'the plan %j conflicts with the edit %j, and none of it is written',
    async (planned, edit, field) => {
      const { manager, writesOf } = await open()
      const plan = await manager.plan([{ handle: 'mug', ...planned }])
      await manager.sync([{ handle: 'mug', ...edit }])
      const apply = async () =>
        expect((await manager.apply(plan)).failed).toMatchObject([
          { handle: 'mug', code: 'CONFLICT', field },
        ])
      expect(await writesOf(apply)).toEqual([])
    },
  )

  it('removing a variant with a SKU or stock needs a yes', async () => {
    const { manager, writesOf, draftOf } = await open()
    const options = [{ name: 'Size', choices: ['M'] }, shirt.options[1]]
    const plan = await manager.plan([{ handle: 'Shirt_1', options }])
    expect(plan.losses).toEqual([
      {
        handle: 'Shirt_1',
        kind: 'variant',
        variant: { Size: 'S', Shade: 'Blue' },
        message: 'The variant S / Blue is removed, with the SKU "SHIRT-S" and a count of 3',
      },
    ])
    const refused = async () =>
      expect((await manager.apply(plan)).failed).toMatchObject([{ code: 'WOULD_LOSE_DATA' }])
    expect(await writesOf(refused)).toEqual([])
    expect(await manager.apply(plan, { allowDataLoss: true })).toMatchObject({
      updated: ['Shirt_1'],
      losses: plan.losses,
    })
    expect((await draftOf('Shirt_1')).variants).toMatchObject([{ sku: 'SHIRT-M' }])
  })
})

it('a V1 price sync leaves a SKU, a hidden size and an SEO title that are set meanwhile', async () => {
  const { manager, dashboard, intercept, productOf, draftOf } = await openManager('v1', {
    products: [shirt],
  })
  const { id } = productOf('Shirt')
  const calls = dashboard.use(products)
  intercept(
    /products/,
    after(async () => {
      await calls.updateProductVariants(id, [
        { choices: { Size: 'S' }, sku: 'NEW' },
        { choices: { Size: 'M' }, visible: false },
      ])
      const { tags = [] } = (await calls.getProduct(id)).seoData ?? {}
      await calls.updateProduct(id, {
        seoData: { tags: [...tags, { type: 'title', children: 'Best shirt' }] },
      })
    }),
  )
  expect(
    (
      await manager.sync([
        { handle: 'Shirt_1', variants: [{ choices: { Size: 'S' }, price: '18' }] },
      ])
    ).failed,
  ).toEqual([])
  expect(await draftOf('Shirt_1')).toMatchObject({
    seo: { title: 'Best shirt' },
    variants: [
      { price: '18.00', sku: 'NEW' },
      { price: '22.00', visible: false },
    ],
  })
})

it('sync plans again after a conflict', async () => {
  const { manager, dashboard, intercept, productOf, draftOf } = await openManager('v1', {
    products: [mug],
  })
  intercept(
    /products/,
    losingTheAnswer(() =>
      dashboard.use(products).updateProduct(productOf('Cup').id, { name: 'Jug' }),
    ),
  )
  expect((await manager.sync([{ handle: 'mug', name: 'Cup' }])).changes).toEqual([
    { handle: 'mug', field: 'name', from: 'Jug', to: 'Cup' },
  ])
  expect((await draftOf('mug')).name).toBe('Cup')
})

it('refuses what is no plan, a plan for another store, and a yes that is text', async () => {
  const [{ manager }, other] = [await openManager('v3'), await openManager('v1')]
  await expect(manager.apply([mug])).rejects.toThrow('apply takes what plan resolved to')
  await expect(manager.apply(await other.manager.plan([mug]))).rejects.toThrow('another store')
  await expect(manager.plan({ startSale: { percent: 5, dryRun: true } })).rejects.toThrow(
    'Unknown option "dryRun"',
  )
  await expect(manager.sync([mug], { allowDataLoss: 'false' })).rejects.toThrow(
    'allowDataLoss must be true or false',
  )
})
