import { describe, expect, it } from 'vitest'
import { findProduct, officialShop } from './official-shop'

const teapot = { name: 'Blue Teapot', productType: 'physical', priceData: { price: 40 } }

describe("the official SDK on the sandbox's catalog", () => {
  it('creates, changes, stocks and deletes a product', async () => {
    const { shopper, merchant } = await officialShop()
    const { products, inventory } = merchant
    const { _id: id } = (await products.createProduct({ ...teapot, visible: true })).product
    const { collection } = await products.createCollection({ name: 'Tea' })
    await products.addProductsToCollection(collection._id, [id])
    await products.updateProduct(id, { ribbon: 'New' })
    await products.bulkAdjustProductProperty({ price: { percentage: { rate: -10 } } }, [id])
    const variantId = '00000000-0000-0000-0000-000000000000'
    await inventory.updateInventoryVariants(id, {
      trackQuantity: true,
      variants: [{ variantId, quantity: 7 }],
    })
    await inventory.decrementInventory([{ productId: id, variantId, decrementBy: 2 }])

    const query = shopper.products.queryProducts().hasSome('collectionIds', [collection._id])
    expect((await query.find()).items).toMatchObject([
      { slug: 'blue-teapot', ribbon: 'New', priceData: { price: 36 }, stock: { quantity: 5 } },
    ])
    await products.deleteProduct(id)
    expect(await findProduct(shopper, 'blue-teapot')).toBeUndefined()
  })

  it('may not edit as a visitor', async () => {
    const { shopper } = await officialShop()
    await expect(shopper.products.createProduct(teapot)).rejects.toMatchObject({ status: 403 })
  })

  it.each([
    ['v1', 'products'],
    ['v3', 'productsV3'],
  ])('pages through Catalog %s', async (catalog, module) => {
    const { sandbox, shopper } = await officialShop({ catalog })
    let page = await shopper[module].queryProducts().ascending('slug').limit(10).find()
    const items = [...page.items]
    while (page.hasNext()) {
      page = await page.next()
      items.push(...page.items)
    }
    const visible = sandbox.catalog.products().filter((product) => product.visible)
    expect(items.map(({ slug }) => slug)).toEqual(visible.map(({ slug }) => slug).sort())
  })
})
