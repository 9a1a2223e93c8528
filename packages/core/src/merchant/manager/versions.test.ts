import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt } from '../../../test/manager'
import { productsV3Admin } from '../index'
import { collect } from './batches'

const rich = {
  ...shirt,
  images: [{ url: shirt.images[0], altText: 'From the front' }],
  categories: ['Tops', 'Summer'],
  mainCategory: 'Summer',
  modifiers: [{ name: 'Note', label: 'What shall we write?', maxLength: 80, mandatory: false }],
  variants: [
    { choices: { Size: 'S', Shade: 'Blue' }, barcode: '401', compareAtPrice: '30.00', stock: true },
    { choices: { Size: 'M', Shade: 'Blue' }, barcode: '402', stock: 2 },
  ],
}

describe('what one version cannot hold', () => {
  it('is all held by V3', async () => {
    const { manager, draftOf } = await openManager('v3')
    expect(await manager.sync([rich])).toMatchObject({ failed: [], warnings: [] })
    const { price, stock, ...rest } = rich
    expect(await draftOf('Shirt_1')).toMatchObject({
      ...rest,
      images: [{ altText: 'From the front' }],
      categories: expect.arrayContaining(rich.categories),
    })
  })

  it('is reported on V1, where selling prices stay exact and a rerun writes nothing', async () => {
    const { manager, draftOf, writesOf } = await openManager('v1')
    const { warnings } = await manager.sync([rich])
    expect(warnings.map(({ field }) => field).sort()).toEqual([
      'barcode',
      'compareAtPrice',
      'images',
      'mainCategory',
      'modifiers',
      'stock',
    ])
    expect((await draftOf('Shirt_1')).variants).toMatchObject([
      { price: '20.00', stock: 99_999 },
      { price: '20.00', stock: 2 },
    ])
    expect(await writesOf(() => manager.sync([rich]))).toEqual([])
  })

  it("is reported on V3 for a SKU that variants would share, and for another product's colour", async () => {
    const { manager, writesOf } = await openManager('v3')
    const scarf = {
      handle: 'scarf',
      name: 'Scarf',
      price: '9',
      sku: 'SCARF',
      options: [
        {
          name: 'Shade',
          choices: [
            { name: 'Blue', color: 'rgb(0, 0, 128)' },
            { name: 'Red', color: '#F00' },
          ],
        },
      ],
    }
    const { warnings, failed } = await manager.sync([shirt, scarf])
    expect(failed).toEqual([])
    expect(warnings).toMatchObject([
      { handle: 'scarf', field: 'options' },
      { handle: 'scarf', field: 'sku' },
    ])
    expect(await writesOf(() => manager.sync([scarf]))).toEqual([])
  })
})

it.each(['v1', 'v3'])('exports only the given handles on %s', async (catalog) => {
  const { manager } = await openManager(catalog)
  await manager.sync([mug, shirt])
  const handlesOf = async (handles) =>
    (await collect(manager.export({ handles }))).map(({ handle }) => handle)
  expect([await handlesOf(['mug', 'none', 'mug']), await handlesOf([])]).toEqual([['mug'], []])
})

describe('V1', () => {
  it('ends the markdown of a free product', async () => {
    const { manager, draftOf } = await openManager('v1')
    await manager.sync([{ handle: 'gift', name: 'Gift', price: '0', compareAtPrice: '5' }])
    expect((await manager.sync([{ handle: 'gift', compareAtPrice: null }])).failed).toEqual([])
    expect(await draftOf('gift')).not.toHaveProperty('compareAtPrice')
  })

  it('refuses two handles of one product', async () => {
    const { manager, sandbox, draftOf } = await openManager('v1')
    await manager.sync([mug])
    const { failed } = await manager.sync([
      { handle: 'mug', price: '13.00' },
      { handle: `product_${sandbox.catalog.products()[0].id}`, price: '14.00' },
    ])
    expect(failed).toHaveLength(2)
    expect(failed[1].message).toBe('The handle "mug" names the same product')
    expect((await draftOf('mug')).price).toBe('12.50')
  })

  it.each([
    ['a percentage', ['8.97', '90.00']],
    ['an amount', ['4.97', '95.00']],
  ])('holds compare-at prices that are %s above the prices', async (_, prices) => {
    const { manager, draftOf } = await openManager('v1')
    const variants = ['9.97', '100.00'].map((compareAtPrice, index) => ({
      ...shirt.variants[index],
      price: prices[index],
      compareAtPrice,
    }))
    expect((await manager.sync([{ ...shirt, variants }])).warnings).toEqual([])
    expect((await draftOf('Shirt_1')).variants).toMatchObject(variants)
  })

  it("matches the dashboard's handles, and leaves the product's SEO tags", async () => {
    const { manager, client } = await openManager('v1')
    const tag = { type: 'title', children: 'The best jug' }
    const { id } = await client.products.createProduct({
      name: 'Jug',
      priceData: { price: 5 },
      seoData: { tags: [tag] },
    })
    const { updated } = await manager.sync([{ handle: `product_${id}`, images: shirt.images }])
    expect(updated).toHaveLength(1)
    expect((await client.products.getProduct(id)).seoData.tags).toEqual([
      tag,
      expect.objectContaining({ disabled: true }),
    ])
    expect((await manager.sync([{ handle: 'jug', images: shirt.images }])).unchanged).toEqual([
      'jug',
    ])
  })

  it('tells pictures apart after the merchant has reordered them', async () => {
    const { manager, client, sandbox } = await openManager('v1')
    await manager.sync([shirt])
    const [{ id }] = sandbox.catalog.products()
    const gallery = async () =>
      (await client.products.getProduct(id)).media.items.map((item) => item.id)
    const [front] = await gallery()
    await client.products.removeProductMedia(id, [front])
    await client.products.addProductMedia(id, [{ mediaId: front }])
    await manager.sync([{ handle: 'Shirt_1', images: [shirt.images[0]] }])
    expect(await gallery()).toEqual([front])
  })

  it('hides the combinations that are not sold, and refuses more than 300', async () => {
    const { manager, draftOf } = await openManager('v1')
    const many = ['A', 'B'].map((name) => ({
      name,
      choices: Array.from({ length: 18 }, (_, index) => `${index}`),
    }))
    const { failed } = await manager.sync([
      { ...shirt, price: undefined, variants: [shirt.variants[1]] },
      { handle: 'many', name: 'Many', price: '1', options: many },
    ])
    expect(failed).toMatchObject([
      { handle: 'many', message: expect.stringContaining('324 variants') },
    ])
    expect((await draftOf('Shirt_1')).variants.map(({ visible }) => visible)).toEqual([false, true])
  })
})

describe('V3', () => {
  it('writes nothing more once stock with a preorder limit is no longer counted', async () => {
    const { manager, writesOf } = await openManager('v3')
    await manager.sync([mug])
    const uncount = () => manager.sync([{ handle: 'mug', stock: true }], { keepStock: false })
    expect((await uncount()).updated).toEqual(['mug'])
    expect(await writesOf(uncount)).toEqual([])
  })

  it('splits by the totals of a request', async () => {
    const { manager, writesOf } = await openManager('v3')
    const drafts = Array.from({ length: 101 }, (_, index) => ({
      ...shirt,
      handle: `shirt-${index}`,
      variants: [],
    }))
    expect(await writesOf(() => manager.sync(drafts))).toEqual(
      Array(3).fill('POST /stores/v3/bulk/products-with-inventory/create'),
    )
    expect((await manager.sync(drafts, { dryRun: true })).unchanged).toHaveLength(101)
  })

  it('imports and checks products with requests for each hundred, and none for each product', async () => {
    const { manager, requests } = await openManager('v3')
    const drafts = Array.from({ length: 200 }, (_, index) => ({ ...mug, handle: `mug-${index}` }))
    expect((await manager.sync(drafts)).created).toHaveLength(200)
    expect(requests.length).toBeLessThan(60)
  })

  it("leaves another product's info section alone", async () => {
    const { manager, exported } = await openManager('v3')
    await manager.sync([mug, { ...mug, handle: 'cup', sku: null }])
    await manager.sync([
      { handle: 'cup', infoSections: [{ title: 'Care', description: '<p>By hand.</p>' }] },
    ])
    const texts = Object.fromEntries(
      (await exported()).map(({ handle, infoSections }) => [handle, infoSections[0].description]),
    )
    expect(texts).toEqual({ mug: '<p>Dishwasher safe.</p>', cup: '<p>By hand.</p>' })
  })

  it('keeps what drafts have no word for when it replaces variants', async () => {
    const { manager, client, sandbox } = await openManager('v3', {})
    const fields = ['MEDIA_ITEMS_INFO', 'PRODUCT_CHOICES_MEDIA_REFERENCES']
    const read = () =>
      Promise.all(
        sandbox.catalog
          .products()
          .map(({ id }) => client.use(productsV3Admin).getProduct(id, { fields })),
      )
    const parts = (products) =>
      products.map(({ options, modifiers, media, variantsInfo }) => ({
        options,
        modifiers,
        media,
        variants: variantsInfo.variants,
      }))
    const before = await read()
    const { failed, updated } = await manager.sync(
      before.map(({ handle }) => ({ handle, cost: '0.01' })),
    )
    expect([failed, updated.length]).toEqual([[], before.length])
    expect(parts(await read())).toEqual(parts(before))
  })

  it('takes in a V1 catalog', async () => {
    const [from, to] = [await openManager('v1', {}), await openManager('v3')]
    const drafts = (await from.exported()).filter(({ digital }) => !digital)
    expect((await to.manager.sync(drafts)).failed).toEqual([])
    const offers = (all) =>
      Object.fromEntries(
        all.map((draft) => [
          draft.handle,
          (draft.variants ?? [draft]).map(({ price, compareAtPrice, stock }) => [
            price,
            compareAtPrice,
            stock,
          ]),
        ]),
      )
    expect(offers(await to.exported())).toEqual(offers(drafts))
    expect(await to.writesOf(() => to.manager.sync(drafts))).toEqual([])
  })
})
