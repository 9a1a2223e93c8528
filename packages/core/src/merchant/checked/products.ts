import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { FIELDS, PREORDER, productV3Reads, TEXT_SEARCH } from '../../stores/checked/shapes'
import type { PriceV3 } from '../../stores/types/product-v3'
import type { Shape } from '../../values/shape'
import {
  type ProductsV3AdminMethods,
  productsV3Admin as uncheckedProductsV3Admin,
} from '../products-v3-admin'
import type {
  CategoriesByFilterOptions,
  ProductV3Input,
  ProductWriteOptions,
  VariantAdjustment,
  VariantV3Input,
} from '../types/products'

const PRICE: Shape<PriceV3> = { amount: true, formattedAmount: true }
const VARIANT: Shape<VariantV3Input> = {
  id: true,
  visible: true,
  sku: true,
  barcode: true,
  choices: 'open',
  price: { actualPrice: PRICE, compareAtPrice: PRICE, priceAfterDiscount: PRICE },
  revenueDetails: { cost: PRICE, profit: PRICE, profitMargin: true },
  physicalProperties: {
    weight: true,
    pricePerUnit: 'open',
    productDimensions: 'open',
    packageDimensions: 'open',
  },
  digitalProperties: 'open',
  inventoryItem: {
    id: true,
    revision: true,
    quantity: true,
    inStock: true,
    preorderInfo: PREORDER,
    $read: 'createdDate',
  },
  $read: 'inventoryStatus',
}
const PRODUCT: Shape<ProductV3Input> = {
  name: true,
  slug: true,
  handle: true,
  productType: true,
  visible: true,
  visibleInPos: true,
  description: 'open',
  plainDescription: true,
  media: { main: 'open', itemsInfo: { items: 'open' } },
  brand: { id: true, name: true },
  ribbon: { id: true, name: true },
  additionalRibbons: { id: true, name: true },
  infoSections: {
    id: true,
    uniqueName: true,
    title: true,
    description: 'open',
    plainDescription: true,
  },
  options: 'open',
  modifiers: 'open',
  taxGroupId: true,
  subscriptionDetails: { subscriptions: 'open', allowOneTimePurchases: true },
  purchaseEligibility: { userCriteria: true },
  mainCategoryId: true,
  physicalProperties: 'open',
  seoData: 'open',
  tags: 'open',
  extendedFields: 'open',
  variantsInfo: { variants: VARIANT },
  $read: 'createdDate',
}
const WRITE_OPTIONS: Shape<ProductWriteOptions> = { fields: true, returnEntity: true }
const ADJUSTMENT: Shape<VariantAdjustment> = { amount: true, percentage: true }
const CATEGORIES_BY_FILTER: Shape<CategoriesByFilterOptions> = {
  filter: true,
  search: TEXT_SEARCH,
  categoryIds: true,
}

/** Reads and writes Catalog V3 products. Needs an API key or an app. */
export const productsV3Admin: Module<ProductsV3AdminMethods> = (context) =>
  checked(uncheckedProductsV3Admin(context), {
    ...productV3Reads(),
    createProduct: [PRODUCT, FIELDS],
    createProductWithInventory: [PRODUCT, WRITE_OPTIONS],
    updateProduct: [true, { ...PRODUCT, revision: true }, FIELDS],
    updateProductWithInventory: [true, { ...PRODUCT, revision: true }, WRITE_OPTIONS],
    bulkCreateProducts: [PRODUCT, WRITE_OPTIONS],
    bulkCreateProductsWithInventory: [PRODUCT, WRITE_OPTIONS],
    bulkUpdateProducts: [{ product: { ...PRODUCT, id: true, revision: true } }, WRITE_OPTIONS],
    bulkUpdateProductsWithInventory: [
      { product: { ...PRODUCT, id: true, revision: true } },
      WRITE_OPTIONS,
    ],
    bulkUpdateProductsByFilter: [{ filter: true, search: TEXT_SEARCH, product: PRODUCT }],
    bulkDeleteProductsByFilter: [true, { search: TEXT_SEARCH }],
    bulkUpdateProductVariantsByFilter: [true, { search: TEXT_SEARCH, variant: VARIANT }],
    bulkAdjustProductVariantsByFilter: [
      true,
      {
        search: TEXT_SEARCH,
        actualPrice: ADJUSTMENT,
        compareAtPrice: ADJUSTMENT,
        cost: ADJUSTMENT,
        compareAtPriceDiscount: ADJUSTMENT,
        rounding: true,
      },
    ],
    bulkAddProductsToCategoriesByFilter: [CATEGORIES_BY_FILTER],
    bulkRemoveProductsFromCategoriesByFilter: [CATEGORIES_BY_FILTER],
  })
