import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, READ, WRITE } from '../../../../test/catalog'

const option = (name, ...values) => ({
  name,
  choices: values.map((value) => ({ value, description: value })),
})
const cup = { name: 'Café Cup', priceData: { price: 12.5 } }
const names = (events) =>
  events.map(({ type }) => type.replace('com.wix.ecommerce.catalog.api.v1.', ''))

describe('catalog writes', () => {
  it.each([
    'POST /products',
    'PATCH /products/x',
    'DELETE /products/x',
    'PATCH /products/x/variants',
    'POST /products/x/variants/resetToDefault',
    'POST /products/x/media',
    'POST /products/x/media/delete',
    'PATCH /products/x/choices/media',
    'POST /products/x/choices/media/delete',
    'DELETE /products/x/options',
    'POST /products/x/remove-brand',
    'POST /products/x/remove-ribbon',
    'POST /collections',
    'PATCH /collections/x',
    'DELETE /collections/x',
    'POST /collections/x/productIds',
    'POST /collections/x/productIds/delete',
    'POST /bulk/products/update',
    'POST /bulk/products/adjust-properties',
  ])('%s is for the merchant', async (route) => {
    const { sendAsVisitor } = await openCatalog()
    const [method, path] = route.split(' ')
    expect((await sendAsVisitor(method, WRITE + path, {})).status).toBe(403)
  })

  it('create, update and delete a product, and announce each', async () => {
    const { merchant, send, listen, product } = await openCatalog()
    const heard = listen()
    const productOptions = [
      option('Size', 'S', 'M'),
      { name: 'Color', choices: [{ value: '#f00', description: 'Red' }] },
    ]
    const created = await merchant(`${WRITE}/products`, {
      product: {
        ...cup,
        manageVariants: true,
        productOptions,
        discount: { type: 'PERCENT', value: 10 },
      },
    })
    const { id } = created.body.product
    expect(await product(id)).toMatchObject({
      slug: 'café-cup',
      numericId: '25',
      priceData: { discountedPrice: 11.25 },
      productOptions: [{ optionType: 'drop_down' }, { optionType: 'color' }],
      variants: [{ choices: { Size: 'S', Color: 'Red' } }, { choices: { Size: 'M' } }],
    })
    await send('PATCH', `${WRITE}/products/${id}`, {
      product: { slug: 'canvas-tote', discount: { type: 'NONE' } },
    })
    expect(await product(id)).toMatchObject({
      name: 'Café Cup',
      slug: 'canvas-tote-1',
      discount: { type: 'NONE' },
    })
    expect((await send('DELETE', `${WRITE}/products/${id}`)).body).toEqual({})
    expect((await send('DELETE', `${WRITE}/products/${id}`)).status).toBe(404)
    const events = await heard()
    expect(names(events)).toEqual(['ProductChanged', 'ProductCreated', 'ProductDeleted'])
    expect(events.map(({ data }) => data)).toMatchObject([
      { changedFields: ['discount', 'slug'] },
      { price: { price: 12.5 } },
      { productId: id },
    ])
  })

  it('take back a product as it was read', async () => {
    const { send, product } = await openCatalog()
    const { lastUpdated, ...shirt } = await product('linen-shirt')
    expect(
      (await send('PATCH', `${WRITE}/products/${shirt.id}`, { product: shirt })).body.product,
    ).toMatchObject(shirt)
  })

  it('list every violation and store nothing', async () => {
    const { merchant, sandbox } = await openCatalog()
    const create = (product) => merchant(`${WRITE}/products`, { product })
    const { body } = await create({ name: 'x'.repeat(81), weight: 'NaN', productType: 'digital' })
    expect(body.details.validationError.fieldViolations.map(({ field }) => field)).toEqual([
      'product.name',
      'product.priceData.price',
      'product.productType',
      'product.weight',
    ])
    const options = (count) =>
      Array.from({ length: count }, (_, i) => option(`O${i}`, 'a', 'b', 'c', 'd'))
    for (const count of [5, 7]) {
      expect(
        errorOf(await create({ ...cup, manageVariants: true, productOptions: options(count) })),
      ).toEqual([400, 'product.productOptions'])
    }
    expect(sandbox.catalog.products()).toHaveLength(24)
  })

  it('override variants, reset them, and only then let the options go', async () => {
    const { send, idOf, product, listen } = await openCatalog()
    const heard = listen()
    const base = `${WRITE}/products/${idOf('linen-shirt')}`
    const prices = async () =>
      (await product('linen-shirt')).variants.map(({ variant }) => variant.priceData.price)
    const large = { choices: { Size: 'L' }, price: 60 }
    expect(
      (await send('PATCH', `${base}/variants`, { variants: [large, { variantIds: ['x'] }] }))
        .status,
    ).toBe(400)
    expect(await prices()).not.toContain(60)
    expect(
      (await send('PATCH', `${base}/variants`, { variants: [large] })).body.variants,
    ).toHaveLength(3)
    expect(await prices()).toEqual([58, 58, 58, 58, 58, 58, 60, 60, 60])
    expect((await heard())[0].data.variants[0]).toMatchObject({
      choices: { Size: 'L' },
      changedFields: ['price'],
    })

    const unmanage = () => send('PATCH', base, { product: { manageVariants: false } })
    expect((await send('DELETE', `${base}/options`)).status).toBe(428)
    expect(errorOf(await unmanage())).toEqual([400, 'product.manageVariants'])
    await send('POST', `${base}/variants/resetToDefault`)
    expect(await prices()).not.toContain(60)
    await unmanage()
    expect((await send('PATCH', `${base}/variants`, { variants: [large] })).status).toBe(428)
    await send('DELETE', `${base}/options`)
    expect(await product('linen-shirt')).toMatchObject({
      productOptions: [],
      variants: [{ choices: {} }],
    })
  })

  it.each(['brand', 'ribbon'])('remove the %s', async (field) => {
    const { merchant, idOf, product } = await openCatalog()
    expect((await product('stoneware-mug'))[field]).toBeTruthy()
    await merchant(`${WRITE}/products/${idOf('stoneware-mug')}/remove-${field}`, {})
    expect((await product('stoneware-mug'))[field]).toBeFalsy()
  })

  it('add and link media, and take an empty list as all of it', async () => {
    const { send, idOf, product, sandbox } = await openCatalog()
    const base = `${WRITE}/products/${idOf('linen-shirt')}`
    const white = { option: 'Color', choice: 'White' }
    const counts = async () => {
      const { media, productOptions } = await product('linen-shirt')
      return [media.items.length, productOptions[1].choices[0].media?.items.length]
    }
    await send('POST', `${base}/media`, {
      media: [{ url: 'https://cdn.example/a.jpg' }, { mediaId: 'b~mv2.jpg', choice: white }],
    })
    expect(await counts()).toEqual([5, 2])
    const added = (await product('linen-shirt')).media.items[3]
    expect((await sandbox.fetch(added.image.url)).status).toBe(200)
    const link = (choice, id) =>
      send('PATCH', `${base}/choices/media`, { media: [{ ...choice, mediaIds: [id] }] })
    expect(errorOf(await link({ option: 'Size', choice: 'M' }, added.id))).toEqual([400, 'media'])
    expect(errorOf(await link(white, 'stranger'))).toEqual([400, 'media[0].mediaIds'])
    await link(white, added.id)
    expect(await counts()).toEqual([5, 3])
    await send('POST', `${base}/choices/media/delete`, {
      media: [{ ...white, mediaIds: [added.id] }],
    })
    await send('POST', `${base}/media/delete`, { mediaIds: ['b~mv2.jpg'] })
    expect(await counts()).toEqual([4, 1])
    await send('POST', `${base}/media/delete`, { mediaIds: [] })
    expect(await counts()).toEqual([0, undefined])
    expect(errorOf(await send('POST', `${base}/media`, { media: [] }))).toEqual([400, 'media'])
  })

  it('manage a collection and its members', async () => {
    const { send, visitor, idOf, product, listen } = await openCatalog()
    const heard = listen()
    const { id } = (
      await send('POST', `${WRITE}/collections`, { collection: { name: 'Summer Days' } })
    ).body.collection
    const base = `${WRITE}/collections/${id}`
    const read = () => visitor(`${READ}/collections/slug/summer-days`)
    expect(await heard()).toMatchObject([{ data: { collection_Id: id, slug: 'summer-days' } }])
    await send('POST', `${base}/productIds`, {
      productIds: ['canvas-tote', 'wool-socks', 'canvas-tote'].map(idOf),
    })
    await send('POST', `${base}/productIds/delete`, { productIds: [idOf('wool-socks')] })
    expect((await read()).body.collection.numberOfProducts).toBe(1)
    expect(
      errorOf(await send('POST', `${base}/productIds`, { productIds: Array(1001).fill('x') })),
    ).toEqual([400, 'productIds'])
    await send('PATCH', base, { collection: { visible: false } })
    expect((await read()).status).toBe(404)
    expect(names(await heard())).toContain('CollectionChanged')
    await send('DELETE', base)
    expect(names(await heard())).toEqual(['CollectionDeleted', 'ProductChanged'])
    expect((await product('canvas-tote')).collectionIds).not.toContain(id)
    expect(
      (await send('DELETE', `${WRITE}/collections/00000000-000000-000000-000000000001`)).status,
    ).toBe(428)
  })
})
