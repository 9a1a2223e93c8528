import { describe, expect, it } from 'vitest'
import { STORES_APP_ID as appId, officialShop } from './official-shop'

async function open() {
  const shop = await officialShop({ catalog: 'v3' })
  const bowl = shop.sandbox.catalog.products().find(({ slug }) => slug === 'enamel-bowl')
  return { ...shop, bowl }
}

describe('the official SDK, as a visitor of the sandbox', () => {
  it('counts products and reads variants', async () => {
    const { shopper, bowl } = await open()
    expect(
      await shopper.productsV3.countProducts({ filter: { 'brand.name': 'Fieldwork' } }),
    ).toEqual({ count: 2 })
    const query = shopper.readOnlyVariantsV3.queryVariants().eq('productData.productId', bowl.id)
    const { items } = await query.find()
    expect(items.map(({ variantId }) => variantId)).toEqual(bowl.variants.map(({ id }) => id))
  })

  it('gets recommendations from a listed algorithm', async () => {
    const { shopper, bowl } = await open()
    const [{ config }] = (await shopper.recommendations.listAvailableAlgorithms())
      .availableAlgorithms
    const { recommendation } = await shopper.recommendations.getRecommendation(
      [{ _id: config.algorithmId, appId }],
      { items: [{ appId, catalogItemId: bowl.id }], minimumRecommendedItems: 3 },
    )
    expect(recommendation.algorithm._id).toBe(config.algorithmId)
    expect(recommendation.items.length).toBeGreaterThanOrEqual(3)
  })

  it('asks to hear when a product is back in stock', async () => {
    const { shopper, sandbox, bowl } = await open()
    const catalogReference = {
      appId: '1380b703-ce81-ff05-f115-39571d94dfcd',
      catalogItemId: bowl.id,
    }
    const { _id: id } = await shopper.backInStockNotifications.createBackInStockNotificationRequest(
      { catalogReference, email: 'ada@example.com' },
      { name: bowl.name, price: '20.00', image: 'https://static.wixstatic.com/media/a_b~mv2.jpg' },
    )
    expect(sandbox.backInStock.requests()).toMatchObject([{ id, catalogReference }])
  })
})
