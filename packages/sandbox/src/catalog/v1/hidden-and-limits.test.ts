import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, READ, slugsOf, WRITE } from '../../../test/catalog'

describe('a hidden V1 product', () => {
  async function open() {
    const shop = await openCatalog({ productCount: 2 })
    await shop.send('PATCH', `${WRITE}/products/${shop.idOf('canvas-tote')}`, {
      product: { visible: false },
    })
    return shop
  }

  it('is left out of the older query unless a merchant asks, as are variants', async () => {
    const { merchant, visitor } = await open()
    const path = `${READ}/products/query`
    expect((await merchant(path, {})).body).toMatchObject({
      products: [{ variants: [] }],
      totalResults: 1,
    })
    const all = {
      query: { filter: '{"numericId":{"$gt":1}}', sort: '[{"numericId":"asc"}]' },
      includeHiddenProducts: true,
      includeVariants: true,
      includeMerchantSpecificData: true,
    }
    expect((await merchant(path, all)).body.products).toMatchObject([
      { slug: 'canvas-tote', variants: [{}], costAndProfitData: { itemCost: 9.6 } },
    ])
    expect((await visitor(path, { includeHiddenProducts: true })).status).toBe(403)
  })

  it('can be left out of the newer query too', async () => {
    const { query, merchant, sandbox } = await open()
    expect(slugsOf(await query({}, merchant))).toHaveLength(2)
    sandbox.configure({ platformizedListsHidden: false })
    expect(slugsOf(await query({}, merchant))).toEqual(['stoneware-mug'])
  })
})

it('adjusts each variant by its own percentage', async () => {
  const { merchant, send, idOf, product } = await openCatalog()
  const id = idOf('enamel-bowl')
  await send('PATCH', `${WRITE}/products/${id}/variants`, {
    variants: [
      { choices: { Color: 'Red' }, price: 9.97 },
      { choices: { Color: 'Blue' }, price: 100 },
    ],
  })
  await merchant(`${WRITE}/bulk/products/adjust-properties`, {
    ids: [id],
    adjust: { price: { percentage: { rate: -10 } } },
  })
  expect(
    (await product(id)).variants.map(({ variant }) => variant.priceData.discountedPrice),
  ).toEqual([8.97, 90])
})

it('manages 300 variants and no more', async () => {
  const { merchant } = await openCatalog({ productCount: 0 })
  const option = (name, length) => ({
    name,
    choices: Array.from({ length }, (_, i) => ({ value: `${i}` })),
  })
  const create = (manageVariants, ...productOptions) =>
    merchant(`${WRITE}/products`, {
      product: { name: 'Tile', priceData: { price: 1 }, manageVariants, productOptions },
    })
  expect((await create(true, option('A', 3), option('B', 100))).body.product.variants).toHaveLength(
    300,
  )
  expect(errorOf(await create(true, option('A', 7), option('B', 43)))).toEqual([
    400,
    'product.productOptions',
  ])
  expect((await create(false, option('A', 7), option('B', 43))).status).toBe(200)
})
