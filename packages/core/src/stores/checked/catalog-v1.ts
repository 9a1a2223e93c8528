import type { ArgumentShapes } from '../../http/checked'
import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { PAGING, QUERY } from '../../query/shapes'
import type { Shape } from '../../values/shape'
import { type CollectionsMethods, collections as uncheckedCollections } from '../collections'
import { type InventoryMethods, inventory as uncheckedInventory } from '../inventory'
import { type ProductReadMethods, productReads as uncheckedProductReads } from '../product-reads'
import { type ProductsMethods, products as uncheckedProducts } from '../products'
import type { Adjustment, BulkOptions } from '../types/bulk'
import type { ChoiceMedia, CollectionInput, ProductInput } from '../types/writes'
import { PREORDER } from './shapes'

const PRODUCT_READS: ArgumentShapes<ProductReadMethods> = {
  getProduct: [true, { includeMerchantSpecificData: true }],
  queryProducts: [QUERY],
  queryProductVariants: [
    true,
    { includeMerchantSpecificData: true, choices: true, variantIds: true, paging: PAGING },
  ],
  queryStoreVariants: [QUERY],
}
const PRODUCT: Shape<ProductInput> = {
  name: true,
  slug: true,
  visible: true,
  productType: true,
  description: true,
  sku: true,
  brand: true,
  ribbon: true,
  weight: true,
  productDimensions: 'open',
  packageDimensions: 'open',
  discount: { type: true, value: true },
  pricePerUnitData: {
    totalQuantity: true,
    totalMeasurementUnit: true,
    baseQuantity: true,
    baseMeasurementUnit: true,
  },
  additionalInfoSections: { title: true, description: true },
  manageVariants: true,
  productOptions: {
    name: true,
    optionType: true,
    choices: { value: true, description: true, media: 'open', inStock: true, visible: true },
  },
  seoData: 'open',
  priceData: { price: true, $read: 'currency' },
  costAndProfitData: { itemCost: true, $read: 'profit' },
  $read: 'numericId',
}
const COLLECTION: Shape<CollectionInput> = {
  name: true,
  slug: true,
  description: true,
  visible: true,
  $read: 'id',
}
const CHOICE_MEDIA: Shape<ChoiceMedia> = { option: true, choice: true, mediaIds: true }
const ADJUSTMENT: Shape<Adjustment> = { amount: true, percentage: { rate: true, roundToInt: true } }
const BULK_OPTIONS: Shape<BulkOptions> = { concurrency: true, onProgress: true }

/** The reading half of `products`, for a shop's pages: it brings no merchant code along. */
export const productReads: Module<ProductReadMethods> = (context) =>
  checked(uncheckedProductReads(context), PRODUCT_READS)

/**
 * Catalog V1 products and variants, and the writes to collections. Shoppers may read; writes need
 * an API key or an app. A V3 store refuses these calls with status 428.
 */
export const products: Module<ProductsMethods> = (context) =>
  checked(uncheckedProducts(context), {
    ...PRODUCT_READS,
    createProduct: [PRODUCT],
    updateProduct: [true, PRODUCT],
    updateProductVariants: [
      true,
      {
        choices: true,
        variantIds: true,
        price: true,
        cost: true,
        weight: true,
        sku: true,
        visible: true,
        productDimensions: 'open',
        packageDimensions: 'open',
      },
    ],
    addProductMedia: [true, { mediaId: true, url: true, choice: { option: true, choice: true } }],
    addProductMediaToChoices: [true, CHOICE_MEDIA],
    removeProductMediaFromChoices: [true, CHOICE_MEDIA],
    createCollection: [COLLECTION],
    updateCollection: [true, COLLECTION],
    bulkUpdateProductsProperty: [
      true,
      { price: true, cost: true, weight: true, ribbon: true, brand: true },
      BULK_OPTIONS,
    ],
    bulkAdjustProductProperty: [
      { price: ADJUSTMENT, cost: ADJUSTMENT, weight: ADJUSTMENT },
      true,
      BULK_OPTIONS,
    ],
  })

/** Reads Catalog V1 collections. The calls that change them are in `products`. */
export const collections: Module<CollectionsMethods> = (context) =>
  checked(uncheckedCollections(context), { queryCollections: [QUERY] })

/** The stock of Catalog V1 products. Needs an API key or an app. */
export const inventory: Module<InventoryMethods> = (context) =>
  checked(uncheckedInventory(context), {
    queryInventory: [{ query: { filter: true, sort: 'open', paging: PAGING } }],
    getInventoryVariants: [true, { variantIds: true }],
    updateInventoryVariants: [
      true,
      {
        trackQuantity: true,
        preorderInfo: PREORDER,
        variants: { variantId: true, inStock: true, quantity: true, $read: 'availableForPreorder' },
        $read: 'numericId',
      },
    ],
    incrementInventory: [
      { productId: true, inventoryId: true, variantId: true, incrementBy: true },
    ],
    decrementInventory: [
      {
        productId: true,
        inventoryId: true,
        variantId: true,
        decrementBy: true,
        preorderRequest: true,
      },
    ],
  })
