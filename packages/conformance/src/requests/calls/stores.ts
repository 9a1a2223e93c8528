import type { Calls } from './samples'

const byName = { filter: { name: { $startsWith: 'B' } }, sort: [{ fieldName: 'name' }] }
const byOffset = { ...byName, paging: { limit: 10, offset: 20 } }
const byCursor = { ...byName, cursorPaging: { limit: 10 } }
const choiceMedia = [{ option: 'Color', choice: 'Blue', mediaIds: ['a~mv2.jpg'] }]
const stock = { productId: 'product-1', variantId: 'variant-1' }
const fields = { fields: ['CURRENCY', 'MEDIA_ITEMS_INFO'] }
const treeReference = { appNamespace: '@wix/stores' }

const productReads = {
  getProduct: [['product-1'], ['product-1', { includeMerchantSpecificData: true }]],
  queryProducts: [[byOffset]],
  getCollectionBySlug: [['summer-sale'], ['sale/2030']],
  getProductOptionsAvailability: [['product-1', { Size: 'M', Color: 'Blue' }]],
  queryProductVariants: [
    ['product-1', { choices: { Size: 'M' }, paging: { limit: 20, offset: 0 } }],
    ['product-1', { variantIds: ['variant-1'], includeMerchantSpecificData: true }],
  ],
  queryStoreVariants: [[byCursor]],
  getStoreVariant: [['product-1-variant-1']],
}

export const stores: Calls = {
  productReads,
  products: {
    ...productReads,
    createProduct: [[{ name: 'Mug', productType: 'physical', priceData: { price: 12.5 } }]],
    updateProduct: [['product-1', { name: 'Big mug', visible: false, weight: 0 }]],
    deleteProduct: [['product-1']],
    updateProductVariants: [['product-1', [{ choices: { Size: 'M' }, price: 15, sku: 'MUG-M' }]]],
    resetAllProductVariantData: [['product-1']],
    addProductsToCollection: [['collection-1', ['product-1', 'product-2']]],
    removeProductsFromCollection: [['collection-1', ['product-1']]],
    addProductMedia: [['product-1', [{ url: 'https://cdn.example/a.jpg' }, { mediaId: 'b.jpg' }]]],
    removeProductMedia: [['product-1', ['a~mv2.jpg']]],
    addProductMediaToChoices: [['product-1', choiceMedia]],
    removeProductMediaFromChoices: [['product-1', choiceMedia]],
    deleteProductOptions: [['product-1']],
    removeBrand: [['product-1']],
    removeRibbon: [['product-1']],
    createCollection: [[{ name: 'Summer', description: 'Warm days' }]],
    updateCollection: [['collection-1', { name: 'Summer sale' }]],
    deleteCollection: [['collection-1']],
    bulkUpdateProductsProperty: [[['product-1', 'product-2'], { price: 9.99 }]],
    bulkAdjustProductProperty: [
      [{ price: { amount: -2 } }, ['product-1', 'product-2']],
      [{ cost: { percentage: { rate: 10, roundToInt: false } } }, ['product-1']],
    ],
  },
  collections: {
    getCollection: [['collection-1']],
    getCollectionBySlug: [['summer-sale']],
    queryCollections: [[byOffset]],
  },
  inventory: {
    queryInventory: [
      [
        {
          query: {
            filter: '{"productId":"1"}',
            sort: '[{"numericId":"asc"}]',
            paging: { limit: 5 },
          },
        },
      ],
    ],
    getInventoryVariants: [['inventory-1'], ['inventory-1', { variantIds: ['variant-1'] }]],
    updateInventoryVariants: [
      ['product-1', { trackQuantity: true, variants: [{ variantId: 'variant-1', quantity: 7 }] }],
    ],
    incrementInventory: [[[{ ...stock, incrementBy: 2 }]]],
    decrementInventory: [[[{ ...stock, decrementBy: 1 }]]],
  },
  catalogVersioning: { getCatalogVersion: [[]] },
  productsV3: {
    getProduct: [['product-1'], ['product-1', fields]],
    getProductBySlug: [['blue-mug', fields]],
    queryProducts: [[byCursor, fields]],
    searchProducts: [[{ ...byCursor, search: { expression: 'café ☕', fuzzy: true } }, fields]],
    countProducts: [[{ filter: byName.filter, search: { expression: 'mug', fields: ['name'] } }]],
  },
  readOnlyVariantsV3: {
    queryVariants: [
      [{ filter: { 'productData.productId': 'product-1' } }, { fields: ['CURRENCY'] }],
    ],
    searchVariants: [[{ ...byCursor, search: { expression: 'MUG-M' } }, { fields: ['CURRENCY'] }]],
  },
  categories: {
    queryCategories: [[byCursor, { treeReference }]],
    getCategoryBySlug: [['mugs', treeReference, { fields: ['DESCRIPTION'] }]],
  },
}
