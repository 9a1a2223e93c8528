import { describe, expect, it } from 'vitest'
import { losingTheAnswer, mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { createCatalog } from '../../storefront/index'
import { products } from '../../stores/index'

const scarf = {
  handle: 'scarf',
  name: 'Scarf',
  price: '9.00',
  options: [{ name: 'Color', choices: ['navy', 'Red'] }],
  variants: [
    {
      choices: { Color: 'navy' },
      sku: 'NAVY',
      stock: 4,
      cost: '2.00',
      weight: 0.1,
      price: '11.00',
    },
    { choices: { Color: 'Red' }, sku: 'RED', stock: 0, cost: '3.00' },
  ],
}

describe.each(VERSIONS)('on %s', (version) => {
  it.each([
    [
      'an option is renamed',
      { options: [{ name: 'Colour', choices: ['navy', 'Red'] }] },
      { Colour: 'navy' },
    ],
    [
      'only letter case changes',
      { options: [{ name: 'COLOR', choices: ['Navy', 'Red'] }] },
      { COLOR: 'Navy' },
    ],
    [
      'an option with one choice is added',
      { options: [...scarf.options, { name: 'Size', choices: ['L'] }] },
      { Color: 'navy', Size: 'L' },
    ],
    [
      'every name changes and the SKUs stay',
      {
        options: [{ name: 'Farbe', choices: ['Blau', 'Rot'] }],
        variants: [
          { choices: { Farbe: 'Blau' }, sku: 'NAVY' },
          { choices: { Farbe: 'Rot' }, sku: 'RED' },
        ],
      },
      { Farbe: 'Blau' },
    ],
  ])('variants keep their data when %s', async (_, edit, choices) => {
    const { manager, draftOf, writesOf } = await openManager(version, { products: [scarf] })
    const before = await draftOf('scarf')
    const sync = () => manager.sync([{ handle: 'scarf', ...edit }])
    expect(await sync()).toMatchObject({ updated: ['scarf'], failed: [], losses: [] })
    expect(await draftOf('scarf')).toEqual({
      ...before,
      options: edit.options,
      variants: [
        { ...before.variants[0], choices },
        { ...before.variants[1], choices: expect.any(Object) },
      ],
    })
    expect(await writesOf(sync)).toEqual([])
  })

  it.each([
    [
      'its choice is renamed',
      [{ name: 'Size', choices: ['Small', 'M'] }],
      { Small: false, M: true },
    ],
    [
      'an option is added',
      [
        { name: 'Size', choices: ['S', 'M'] },
        { name: 'Fit', choices: ['Slim', 'Wide'] },
      ],
      { 'S,Slim': false, 'S,Wide': false, 'M,Slim': true, 'M,Wide': true },
    ],
    [
      'a choice is added',
      [{ name: 'Size', choices: ['S', 'M', 'L'] }],
      { S: false, M: true, L: true },
    ],
  ])('a size that is sold out and not counted stays so when %s', async (_, options, stock) => {
    const tee = {
      handle: 'tee',
      name: 'Tee',
      price: '10',
      options: [{ name: 'Size', choices: ['S', 'M'] }],
      variants: [{ choices: { Size: 'S' }, stock: false }],
    }
    const { manager, draftOf } = await openManager(version, { products: [tee] })
    await manager.sync([{ handle: 'tee', options }])
    const { variants } = await draftOf('tee')
    const entries = variants.map((each) => [Object.values(each.choices).join(), each.stock])
    expect(Object.fromEntries(entries)).toEqual(stock)
  })

  it('a renamed option keeps the pictures of its choices', async () => {
    const { manager, exported, dashboard } = await openManager(version, {})
    const draft = (await exported()).find(({ notCopied }) =>
      notCopied?.includes('pictures of choices'),
    )
    const pictures = async () =>
      (await createCatalog(dashboard).getProduct({ slug: draft.slug })).options.flatMap(
        ({ choices }) => choices.map(({ image }) => image?.url),
      )
    const before = await pictures()
    const options = draft.options.map((option) => ({ ...option, name: `${option.name} 2` }))
    expect((await manager.sync([{ handle: draft.handle, options }])).failed).toEqual([])
    expect([new Set(before).size > 1, await pictures()]).toEqual([true, before])
  })

  it('categories that share a name stay apart, and the bare name is refused', async () => {
    const { manager, exported } = await openManager(version)
    const categories = ['shirts', 'shirts-1'].map((slug) => [{ name: 'Shirts', slug }])
    await manager.sync([
      { ...mug, categories: categories[0] },
      { ...shirt, categories: categories[1] },
    ])
    expect((await exported()).map((draft) => draft.categories)).toEqual(categories)
    expect(
      await manager.sync([
        { ...scarf, categories: ['Shirts'] },
        { handle: 'mug', categories: ['Shirts'] },
      ]),
    ).toMatchObject({
      failed: [
        {
          handle: 'scarf',
          field: 'categories',
          message: expect.stringContaining('shirts, shirts-1'),
        },
      ],
      unchanged: ['mug'],
    })
  })

  it('a plan follows a product by its id', async () => {
    const { manager, sandbox, dashboard, productOf, catchUp } = await openManager(version, {
      products: [mug],
    })
    const plan = await manager.plan([{ handle: 'mug', price: '13' }])
    await dashboard.request({
      method: 'DELETE',
      path: `/stores/${version}/products/${productOf('Mug').id}`,
    })
    catchUp()
    await manager.sync([mug])
    expect((await manager.apply(plan)).failed).toMatchObject([
      { code: 'CONFLICT', message: 'The product has been deleted' },
    ])
    expect(sandbox.catalog.products()).toHaveLength(1)
  })

  const inCategory = [mug, shirt, { handle: 'cap', name: 'Cap', price: '5' }].map((draft) => ({
    ...draft,
    categories: ['Gifts'],
  }))
  async function expectOneOfEach({ sandbox, dashboard, exported, catchUp }) {
    const drafts = await exported()
    expect(
      drafts
        .map(({ handle, visible, categories, images }) => [
          handle,
          visible,
          categories,
          images.length,
        ])
        .sort(),
    ).toEqual([
      ['Shirt_1', true, ['Gifts'], 2],
      ['cap', true, ['Gifts'], 0],
      ['mug', true, ['Gifts'], 0],
    ])
    expect(sandbox.catalog.products()).toHaveLength(3)
    catchUp()
    expect(
      (await createCatalog(dashboard).listCategories()).filter(({ name }) => name === 'Gifts'),
    ).toHaveLength(1)
  }

  it.each([2000, 9000])(
    'lost answers make one of each while reads lag by %d ms',
    async (readLag) => {
      const store = await openManager(version, { productCount: 0, readLag })
      store.intercept(/(collections|categories)$/, losingTheAnswer())
      for (const _ of inCategory)
        store.intercept(/v1\/products$|inventory\/create$/, losingTheAnswer())
      expect((await store.manager.sync(inCategory)).failed).toEqual([])
      await expectOneOfEach(store)
    },
  )

  it.each([0, 2000])(
    'two syncs at once make one of each while reads lag by %d ms',
    async (readLag) => {
      const store = await openManager(version, { productCount: 0, readLag })
      const results = await Promise.all([
        store.manager.sync(inCategory),
        store.manager.sync(inCategory),
      ])
      expect(results.flatMap(({ failed }) => failed)).toEqual([])
      await expectOneOfEach(store)
    },
  )
})

it('a V1 product whose tag is gone is not created again', async () => {
  const { manager, dashboard, sandbox, productOf } = await openManager('v1')
  await manager.sync([{ ...mug, handle: 'Mug_1' }])
  await dashboard.use(products).updateProduct(productOf('Mug').id, { seoData: { tags: [] } })
  for (const edit of [{}, { sku: 'OTHER' }, { name: 'Beaker' }]) {
    expect((await manager.sync([{ ...mug, ...edit, handle: 'Mug_1' }])).failed).toMatchObject([
      { code: 'POSSIBLE_DUPLICATE', message: expect.stringContaining('but "mug" has the same') },
    ])
  }
  expect(sandbox.catalog.products()).toHaveLength(1)
  expect((await manager.sync([{ handle: 'mug' }, { ...mug, handle: 'Mug_2' }])).created).toEqual([
    'Mug_2',
  ])
})

it('an export finds no other V1 product, and makes none, once slugs have changed', async () => {
  const { manager, dashboard, exported, productOf } = await openManager('v1')
  const { createProduct, updateProduct } = dashboard.use(products)
  const create = (fields) =>
    createProduct({ productType: 'physical', priceData: { price: 5 }, ...fields })
  await create({ name: 'Mug' })
  await create({ name: 'Cup', sku: 'CUP' })
  const drafts = await exported()
  await updateProduct(productOf('Mug').id, { slug: 'stone-mug' })
  await updateProduct(productOf('Cup').id, { slug: 'old-cup' })
  await create({ name: 'Gold cup', slug: 'cup', sku: 'GOLD' })
  expect((await manager.sync(drafts)).failed).toMatchObject([
    {
      code: 'POSSIBLE_DUPLICATE',
      message: expect.stringContaining('"stone-mug" has the same name'),
    },
    { code: 'POSSIBLE_DUPLICATE', message: expect.stringContaining('"old-cup" has the same SKU') },
  ])
})

it('a V1 rename that is stopped once the variants are new loses nothing', async () => {
  const { manager, intercept, draftOf, productOf } = await openManager('v1', { products: [scarf] })
  const before = await draftOf('scarf')
  const stop = new AbortController()
  intercept(/products/, (send) => send())
  intercept(
    /products/,
    losingTheAnswer(() => stop.abort('stopped')),
  )
  const options = [{ name: 'Colour', choices: ['navy', 'Red'] }]
  await expect(manager.sync([{ handle: 'scarf', options }], { signal: stop.signal })).rejects.toBe(
    'stopped',
  )
  expect(productOf('Scarf').visible).toBe(false)
  expect((await manager.plan([{ handle: 'scarf' }])).products).toMatchObject([
    { action: 'update', isUnfinished: true },
  ])
  await manager.sync([{ handle: 'scarf' }])
  const variants = before.variants.map((variant) => ({
    ...variant,
    choices: { Colour: variant.choices.Color },
  }))
  expect(await draftOf('scarf')).toEqual({ ...before, options, variants })
})
