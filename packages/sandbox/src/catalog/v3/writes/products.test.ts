import { describe, expect, it } from 'vitest'
import {
  openBackOffice,
  optionOf,
  outcomesOf,
  productOf,
  STORES,
  variantOf,
} from '../../../../test/back-office'
import { errorOf } from '../../../../test/catalog'

const WITH_STOCK = 'products-with-inventory'
const sized = (...variants) =>
  productOf('Cap', { options: [optionOf('Size', 'S', 'XL')] }, variants)

describe('creating a V3 product', () => {
  it('makes no stock in the plain form, and is for merchants', async () => {
    const { create, itemsOf, visitor, listen } = await openBackOffice()
    const events = listen()
    const product = productOf('Cap', { handle: 'cap-1' }, [
      variantOf('9.5', { inventoryItem: { quantity: 3 } }),
    ])
    expect((await visitor(`${STORES}/products`, { product })).status).toBe(403)
    expect((await create(product)).body.product).toMatchObject({
      slug: 'cap',
      handle: 'cap-1',
      revision: '1',
      inventory: { availabilityStatus: 'OUT_OF_STOCK' },
    })
    expect(await itemsOf('cap')).toEqual([])
    expect((await events()).map(({ type }) => type)).toEqual([
      'wix.stores.catalog.v3.product_created',
    ])
  })

  it('reports the failures of its inventory beside the product', async () => {
    const { create, itemsOf } = await openBackOffice()
    const { body } = await create(
      sized(
        variantOf('9', { inventoryItem: { quantity: 3 } }, { Size: 'S' }),
        variantOf('9', { inventoryItem: { quantity: -1 } }, { Size: 'XL' }),
      ),
      WITH_STOCK,
    )
    expect(outcomesOf(body.inventoryResults)).toEqual([
      true,
      'REQUESTED_QUANTITY_MUST_BE_NON_NEGATIVE',
    ])
    expect(body.product.inventory.availabilityStatus).toBe('PARTIALLY_OUT_OF_STOCK')
    expect(await itemsOf('cap')).toMatchObject([{ quantity: 3, revision: '1' }])
  })

  it('shares options, brands and info sections with other products', async () => {
    const { create, get } = await openBackOffice()
    const infoSections = [{ uniqueName: 'linen-shirt-care', title: 'Ignored' }]
    await create({
      ...sized(variantOf('9', {}, { Size: 'S' })),
      brand: { name: 'Handcart Goods' },
      infoSections,
    })
    const [cap, shirt] = [await get('cap'), await get('linen-shirt')]
    expect([cap.brand, cap.infoSections]).toEqual([shirt.brand, shirt.infoSections])
    expect(cap.variantsInfo.variants[0].choices[0]).toEqual(
      shirt.variantsInfo.variants[0].choices[0],
    )
  })

  it('may have the SKU of another product, but not the id of its variant', async () => {
    const { create, seeded } = await openBackOffice()
    const cap = (more) => create(productOf('Cap', {}, [variantOf('1', more)]))
    expect((await cap({ sku: 'HC-1001' })).status).toBe(200)
    expect(errorOf(await cap({ id: seeded[0].variants[0].id }))).toEqual([
      409,
      'VARIANT_ID_ALREADY_EXISTS',
    ])
  })

  it.each([
    [productOf('x'.repeat(81)), 400, 'product.name'],
    [productOf('Cap', { physicalProperties: undefined }), 400, 'product.physicalProperties'],
    [productOf('Cap', {}, []), 400, 'product.variantsInfo.variants'],
    [
      productOf('Cap', {}, [variantOf('1e3')]),
      400,
      'product.variantsInfo.variants[0].price.actualPrice.amount',
    ],
    [productOf('Cap', { slug: 'canvas-tote' }), 409, 'DUPLICATE_SLUG_ERROR'],
    [
      sized(...['S', 'XL'].map((Size) => variantOf('1', { sku: 'CAP' }, { Size }))),
      409,
      'SKU_ALREADY_EXIST_ERROR',
    ],
    [
      productOf('Cap', {}, [
        { price: { actualPrice: { amount: '5' }, compareAtPrice: { amount: '4' } } },
      ]),
      428,
      'COMPARE_AT_PRICE_LOWER_THAN_ACTUAL_PRICE',
    ],
    [sized(variantOf('1')), 428, 'MISSING_VARIANT_OPTION_CHOICE'],
    [
      sized(variantOf('1', {}, { Size: 'S' }), variantOf('2', {}, { Size: 'S' })),
      428,
      'DUPLICATE_VARIANT_OPTION_CHOICE',
    ],
  ])('refuses bad product %#', async (product, ...error) => {
    const { create, sandbox } = await openBackOffice()
    expect(errorOf(await create(product))).toEqual(error)
    expect(sandbox.catalog.products()).toHaveLength(24)
  })
})

describe('updating a V3 product', () => {
  it('changes nothing but the revision when any product is sent back as it was read', async () => {
    const { get, update, seeded } = await openBackOffice()
    for (const { slug } of seeded) {
      const before = await get(slug)
      expect((await update(slug, before)).status).toBe(200)
      expect(await get(slug)).toEqual({ ...before, revision: '2', updatedDate: expect.any(String) })
    }
  })

  it('needs the present revision, and keeps the fields that it leaves out', async () => {
    const { update, get } = await openBackOffice()
    await update('stoneware-mug', { name: 'Beaker', ribbon: null, handle: 'ignored' })
    expect(errorOf(await update('stoneware-mug', { revision: '1' }))).toEqual([
      409,
      'INVALID_REVISION',
    ])
    expect(errorOf(await update('stoneware-mug', { revision: undefined }))).toEqual([
      400,
      'product.revision',
    ])
    const mug = await get('stoneware-mug')
    expect(mug).toMatchObject({
      name: 'Beaker',
      handle: `Product_${mug.id}`,
      brand: { name: 'Handcart Goods' },
    })
    expect(mug.ribbon).toBeUndefined()
  })

  it('replaces variants whole, and one without its id loses its stock', async () => {
    const { update, get, itemsOf, listen } = await openBackOffice()
    const [red, blue] = (await get('enamel-bowl')).variantsInfo.variants
    const variantsInfo = {
      variants: [
        { ...red, revenueDetails: undefined },
        { ...blue, id: undefined },
      ],
    }
    expect(errorOf(await update('enamel-bowl', { variantsInfo }))).toEqual([
      428,
      'MISSING_OPTIONS_ON_UPDATE_VARIANTS',
    ])
    const events = listen()
    await update('enamel-bowl', ({ options }) => ({ options, variantsInfo }))
    const after = (await get('enamel-bowl')).variantsInfo.variants
    expect(after[0].revenueDetails).toBeUndefined()
    expect(after[1].id).not.toBe(blue.id)
    expect(await itemsOf('enamel-bowl')).toMatchObject([{ variantId: red.id, quantity: 30 }])
    expect((await events()).map(({ type }) => type.split('.').at(-1))).toEqual([
      'inventory_item_deleted',
      'product_updated',
    ])
  })

  it('makes an inventory item anew unless its id is given', async () => {
    const { update, itemsOf } = await openBackOffice()
    const [{ id }] = await itemsOf('canvas-tote')
    const send = (inventoryItem) =>
      update(
        'canvas-tote',
        ({ variantsInfo }) => ({
          variantsInfo: { variants: [{ ...variantsInfo.variants[0], inventoryItem }] },
        }),
        WITH_STOCK,
      )
    await send({ id, quantity: 8 })
    expect(await itemsOf('canvas-tote')).toMatchObject([{ id, quantity: 8, revision: '2' }])
    await send({ inStock: true })
    const [item] = await itemsOf('canvas-tote')
    expect(item).toMatchObject({ inStock: true, trackQuantity: false, revision: '1' })
    expect(item.id).not.toBe(id)
  })

  it('keeps pictures by their URLs, and gives choices only pictures of the gallery', async () => {
    const { update, get } = await openBackOffice()
    const url = 'https://pictures.example/bowl.jpg'
    const media = { itemsInfo: { items: [{ url }] } }
    expect(errorOf(await update('enamel-bowl', (bowl) => ({ ...bowl, media })))).toEqual([
      404,
      'PRODUCT_MEDIA_NOT_EXIST',
    ])
    await update('enamel-bowl', { media })
    expect((await get('enamel-bowl')).media.itemsInfo.items).toEqual([{ url, mediaType: 'IMAGE' }])
  })
})

describe('V3 products in bulk', () => {
  it('succeed and fail one by one', async () => {
    const { merchant, idOf } = await openBackOffice()
    const cap = productOf('Cap', { handle: 'cap' }, [
      variantOf('5', { inventoryItem: { quantity: 1 } }),
    ])
    const created = (
      await merchant(`${STORES}/bulk/${WITH_STOCK}/create`, {
        products: [cap, cap],
        returnEntity: true,
      })
    ).body
    expect(outcomesOf(created.productResults)).toEqual([true, 'DUPLICATE_HANDLE_ERROR'])
    expect(created.inventoryResults.results).toMatchObject([{ item: { quantity: 1 } }])
    const { id } = created.productResults.results[0].item
    const products = [
      { product: { id, revision: '1', name: 'Hat' } },
      { product: { id: idOf('canvas-tote'), revision: '9' } },
    ]
    expect(
      outcomesOf((await merchant(`${STORES}/bulk/products/update`, { products })).body),
    ).toEqual([true, 'INVALID_REVISION'])
    const deleted = await merchant(`${STORES}/bulk/products/delete`, { productIds: [id, id] })
    expect(outcomesOf(deleted.body)).toEqual([true, 'PRODUCT_NOT_FOUND'])
    expect(
      (await merchant(`${STORES}/products/query`, { query: { filter: { handle: 'cap' } } })).body
        .products,
    ).toEqual([])
  })

  it('are refused together past a request total, or for one malformed field', async () => {
    const { merchant, sandbox } = await openBackOffice({ productCount: 0 })
    const create = (products) => merchant(`${STORES}/bulk/products/create`, { products })
    const options = [optionOf('Size', 'S'), optionOf('Fit', 'Slim')]
    const shirt = productOf('Shirt', { options }, [variantOf('5', {}, { Size: 'S', Fit: 'Slim' })])
    expect(errorOf(await create(Array(51).fill(shirt)))).toEqual([
      400,
      'TOO_MANY_OPTIONS_IN_REQUEST',
    ])
    expect(errorOf(await create([shirt, productOf(' ')]))).toEqual([400, 'products[1].name'])
    expect(sandbox.catalog.products()).toEqual([])
    expect((await create(Array(50).fill(shirt))).body.bulkActionMetadata.totalSuccesses).toBe(50)
  })
})
