import { describe, expect, it } from 'vitest'
import { DEFAULT_VARIANT, errorOf, openCatalog, READ, slugsOf, WRITE } from '../../../test/catalog'

describe('Catalog V1 reads', () => {
  it('need credentials, and keep costs for the merchant', async () => {
    const { open, visitor, idOf, product } = await openCatalog()
    const path = `${READ}/products/${idOf('stoneware-mug')}`
    expect((await open(path)).status).toBe(401)
    const { body } = await visitor(path)
    expect(body.product).toMatchObject({
      priceData: {
        price: 18,
        discountedPrice: 18,
        currency: 'USD',
        formatted: { price: '$18.00' },
      },
      stock: { trackInventory: false, inventoryStatus: 'IN_STOCK' },
      variants: [{ id: DEFAULT_VARIANT }],
    })
    expect(JSON.stringify(body)).not.toMatch(/costAndProfit/)
    expect(body.product.costRange).toEqual({ minValue: 0, maxValue: 0 })
    expect((await visitor(`${path}?includeMerchantSpecificData=true`)).status).toBe(403)
    expect((await product('stoneware-mug')).costAndProfitData).toMatchObject({
      itemCost: 7.2,
      profit: 10.8,
      profitMargin: 0.6,
    })
  })

  it('hide a hidden product from shoppers only', async () => {
    const { visitor, merchant, send, idOf, query } = await openCatalog()
    const id = idOf('canvas-tote')
    const tote = { filter: { id } }
    expect(slugsOf(await query(tote))).toEqual(['canvas-tote'])
    await send('PATCH', `${WRITE}/products/${id}`, { product: { visible: false } })
    expect(slugsOf(await query(tote))).toEqual([])
    expect(slugsOf(await query(tote, merchant))).toEqual(['canvas-tote'])
    expect(errorOf(await visitor(`${READ}/products/${id}`))).toEqual([404, 'PRODUCT_NOT_FOUND'])
    expect((await visitor(`${READ}/variants/${id}-${DEFAULT_VARIANT}`)).status).toBe(404)
  })

  it('filter by collection and price, by POST or by .r', async () => {
    const { visitor, query } = await openCatalog()
    const { collection } = (await visitor(`${READ}/collections/slug/sale`)).body
    expect(collection.numberOfProducts).toBe(3)
    const request = {
      filter: { collectionIds: { $hasSome: [collection.id] }, 'priceData.price': { $gt: 20 } },
      sort: [{ fieldName: 'price', order: 'DESC' }],
    }
    const posted = await query(request)
    expect(slugsOf(posted)).toEqual(['merino-throw', 'ribbed-beanie'])
    expect(posted.body.metadata).toEqual({ count: 2, offset: 0, total: 2 })
    const packed = Buffer.from(JSON.stringify({ query: request })).toString('base64url')
    expect((await visitor(`${READ}/products/query-platformized?.r=${packed}`)).body).toEqual(
      posted.body,
    )
    expect(errorOf(await query({ filter: { brand: 'x' } }))).toEqual([400, 'query.filter'])
  })

  it('go past the offset ceiling by numericId only', async () => {
    const { query } = await openCatalog({ productCount: 10_050 })
    expect((await query({ paging: { offset: 9900 } })).body.products).toHaveLength(100)
    expect(errorOf(await query({ paging: { offset: 10_000 } }))).toEqual([
      400,
      'query.paging.offset',
    ])
    const rest = await query({ filter: { numericId: { $gt: '10000' } } })
    expect(new Set(slugsOf(rest)).size).toBe(50)
  })

  it.each(['/stores-reader/v2/collections', '/v2/collections'])('serve %s', async (base) => {
    const { visitor } = await openCatalog()
    const { collections } = (
      await visitor(`${base}/query`, {
        query: { sort: [{ fieldName: 'name' }], paging: { limit: 2 } },
      })
    ).body
    expect(collections).toMatchObject([
      { name: 'All Products', numberOfProducts: 24 },
      { name: 'Desk' },
    ])
    expect((await visitor(`${base}/${collections[1].id}`)).body.collection).toEqual(collections[1])
    expect((await visitor(`${base}/slug/desk`)).body.collection).toEqual(collections[1])
    expect(errorOf(await visitor(`${base}/slug/none`))).toEqual([404, undefined])
  })

  it('say what a selection of options buys', async () => {
    const { visitor, idOf } = await openCatalog()
    const ask = (slug, options) =>
      visitor(`${READ}/products/${idOf(slug)}/productOptionsAvailability`, { options })
    expect((await ask('enamel-bowl', { Color: 'Blue' })).body).toMatchObject({
      availableForPurchase: true,
      selectedVariant: { price: { price: 25, discountedPrice: 15 } },
      media: { mainMedia: { id: 'enamel-bowl_blue.svg' } },
    })
    const partial = (await ask('linen-shirt', { Size: 'L' })).body
    expect(partial.selectedVariant).toBeUndefined()
    expect(partial.productOptions[1].choices.map(({ inStock }) => inStock)).toEqual([
      true,
      true,
      false,
    ])
    expect((await ask('linen-shirt', { Size: 'L', Color: 'Navy' })).body.availableForPurchase).toBe(
      false,
    )
    expect(errorOf(await ask('linen-shirt', { Size: 'XXL' }))).toEqual([400, 'options'])
  })

  it("query a product's variants and the store's", async () => {
    const { visitor, idOf } = await openCatalog()
    const productId = idOf('linen-shirt')
    const own = (body) => visitor(`${READ}/products/${productId}/variants/query`, body)
    const { body } = await own({ choices: { Size: 'M' }, paging: { limit: 2, offset: 2 } })
    expect(body).toMatchObject({
      variants: [{ choices: { Size: 'M', Color: 'Navy' } }],
      metadata: { items: 1, offset: 2 },
      totalResults: 3,
    })
    const [{ id }] = body.variants
    expect((await own({ variantIds: [id] })).body.variants).toEqual(body.variants)

    const all = async (query) => (await visitor(`${READ}/variants/query`, { query })).body
    const first = await all({ filter: { productId }, cursorPaging: { limit: 5 } })
    const second = await all({ cursorPaging: { cursor: first.metadata.cursors.next } })
    expect([first.variants.length, second.variants.length]).toEqual([5, 4])
    expect(second.variants[0]).toMatchObject({ id: `${productId}-${id}`, variantName: 'M | Navy' })
    expect((await visitor(`${READ}/variants/${productId}-${id}`)).body.variant).toEqual(
      second.variants[0],
    )
  })

  it("round to the shop's currency", async () => {
    const { product } = await openCatalog({ currency: 'JPY' })
    expect((await product('house-blend-coffee')).priceData).toMatchObject({
      price: 15,
      formatted: { price: '¥15' },
    })
  })
})
