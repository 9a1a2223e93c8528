import * as categoriesSdk from '@wix/categories'
import { discountRules } from '@wix/ecom'
import { ApiKeyStrategy, createClient } from '@wix/sdk'
import * as stores from '@wix/stores'
import { describe, expect, it } from 'vitest'
import { officialShop, STORES_APP_ID } from './official-shop'

const treeReference = { appNamespace: '@wix/stores' }
const size = (choiceName) => [
  { optionChoiceNames: { optionName: 'Size', choiceName, renderType: 'TEXT_CHOICES' } },
]

const cap = {
  name: 'Cap',
  handle: 'cap',
  productType: 'PHYSICAL',
  physicalProperties: {},
  brand: { name: 'Acme' },
  media: { itemsInfo: { items: [{ url: 'https://pictures.example/cap.jpg' }] } },
  options: [
    {
      name: 'Size',
      optionRenderType: 'TEXT_CHOICES',
      choicesSettings: { choices: [{ name: 'XL', choiceType: 'CHOICE_TEXT' }] },
    },
  ],
  variantsInfo: {
    variants: [
      {
        sku: 'CAP-XL',
        choices: size('XL'),
        price: { actualPrice: { amount: '10' } },
        inventoryItem: { quantity: 3 },
      },
    ],
  },
}

async function open(catalog = 'v3') {
  const { sandbox } = await officialShop({ catalog, quirks: false })
  const { apiKey, siteId } = sandbox
  const client = createClient({ auth: ApiKeyStrategy({ apiKey, siteId }) })
  const productWith = (slug) => sandbox.catalog.products().find((each) => each.slug === slug)
  return { sandbox, productWith, use: (module) => client.use(module) }
}

describe("the official SDK in the sandbox's back office", () => {
  it('creates, updates, reprices and deletes products', async () => {
    const { use, sandbox, productWith } = await open()
    const products = use(stores.productsV3)
    const { productResults } = await products.bulkCreateProductsWithInventory([cap], {
      returnEntity: true,
    })
    const read = await products.getProduct(productResults.results[0].item._id, {
      fields: ['MEDIA_ITEMS_INFO'],
    })
    expect(
      await products.updateProduct(read._id, { ...structuredClone(read), name: 'Hat' }),
    ).toMatchObject({
      name: 'Hat',
      revision: '2',
      variantsInfo: { variants: [{ _id: read.variantsInfo.variants[0]._id }] },
    })
    await products.bulkAdjustProductVariantsByFilter(
      { handle: 'cap' },
      { actualPrice: { percentage: 50 } },
    )
    sandbox.clock.advance(2500)
    expect(productWith('cap').variants).toMatchObject([{ price: 15, quantity: 3 }])
    await products.bulkDeleteProducts([read._id])
    expect(productWith('cap')).toBeUndefined()
  })

  it('sends a seeded product back with its pictures and video', async () => {
    const { use } = await open()
    const products = use(stores.productsV3)
    const options = { fields: ['MEDIA_ITEMS_INFO', 'MERCHANT_DATA'] }
    const { product } = await products.getProductBySlug('gooseneck-kettle', options)
    // The official SDK rewrites the entity that it is given.
    const updated = await products.updateProduct(product._id, structuredClone(product), options)
    expect(updated).toEqual({ ...product, revision: '2', _updatedDate: expect.any(Date) })
  })

  it('counts facets, finds variants and changes stock', async () => {
    const { use } = await open()
    const aggregations = [
      { name: 'brands', type: 'VALUE', fieldPath: 'brand.name', value: { limit: 1 } },
    ]
    const { aggregationData } = await use(stores.productsV3).searchProducts({ aggregations })
    expect(aggregationData.results[0].values.results).toEqual([
      { value: 'Handcart Goods', count: 22 },
    ])
    const { variants } = await use(stores.readOnlyVariantsV3).searchVariants({
      filter: { sku: 'HC-1002' },
    })
    const inventory = use(stores.inventoryItemsV3)
    const { items } = await inventory
      .queryInventoryItems()
      .eq('variantId', variants[0].variantId)
      .find()
    await inventory.bulkUpdateInventoryItems([
      { inventoryItem: { _id: items[0]._id, revision: items[0].revision, quantity: 9 } },
    ])
    await inventory.bulkDecrementInventoryItems([{ inventoryItemId: items[0]._id, decrementBy: 2 }])
    expect(await inventory.getInventoryItem(items[0]._id)).toMatchObject({
      quantity: 7,
      revision: '3',
    })
  })

  it('keeps categories', async () => {
    const { use, productWith } = await open()
    const categories = use(categoriesSdk.categories)
    const { _id, revision } = await categories.createCategory({ name: 'Gifts' }, { treeReference })
    const items = [{ catalogItemId: productWith('canvas-tote').id, appId: STORES_APP_ID }]
    await categories.bulkAddItemsToCategory(_id, items, { treeReference })
    const { category } = await categories.updateCategoryVisibility(_id, {
      visible: false,
      revision,
      treeReference,
    })
    expect(category).toMatchObject({ visible: false, itemCounter: 1 })
    await categories.deleteCategory(_id, treeReference)
    expect(productWith('canvas-tote').collectionIds).not.toContain(_id)
  })

  it('keeps shared entities and discount rules', async () => {
    const { use } = await open()
    const { brand } = await use(stores.brandsV3).getOrCreateBrand('Acme')
    expect(
      await use(stores.brandsV3).updateBrand(brand._id, { revision: '1', name: 'Apex' }),
    ).toMatchObject({ name: 'Apex' })
    expect(
      (await use(stores.ribbonsV3).queryRibbons().eq('name', 'Sale').find()).items,
    ).toHaveLength(1)
    expect(
      await use(stores.infoSectionsV3).createInfoSection({
        uniqueName: 'returns',
        title: 'Returns',
      }),
    ).toMatchObject({ revision: '1' })
    const { items } = await use(stores.customizationsV3)
      .queryCustomizations()
      .eq('name', 'Color')
      .find()
    expect(items[0].customizationRenderType).toBe('SWATCH_CHOICES')
    const scopes = [
      { _id: 'all', type: 'CATALOG_ITEM', catalogItemFilter: { catalogAppId: STORES_APP_ID } },
    ]
    const values = [
      {
        targetType: 'SPECIFIC_ITEMS',
        specificItemsInfo: { scopes },
        discountType: 'PERCENTAGE',
        percentage: 10,
      },
    ]
    await use(discountRules).createDiscountRule({
      name: 'Sale',
      active: true,
      discounts: { values },
    })
    expect((await use(discountRules).queryDiscountRules().find()).items).toMatchObject([
      { status: 'LIVE' },
    ])
  })

  it('reads the plans of a V1 product', async () => {
    const { use, productWith } = await open('v1')
    const { id } = productWith('house-blend-coffee')
    const plans = use(stores.subscriptionOptions)
    expect((await plans.getSubscriptionOptionsForProduct(id)).subscriptionOptions).toMatchObject([
      { title: 'Every month' },
    ])
    expect(await plans.getOneTimePurchasesStatus(id)).toEqual({ allowed: true })
  })
})
