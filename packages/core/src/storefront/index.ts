export { buyNow } from './buy-now'
export * from './cart/index'
export { createCatalog } from './catalog/create-catalog'
export { parseListOptions } from './catalog/list-params'
export type {
  CatalogCategory,
  CatalogChoice,
  CatalogOption,
  CatalogPlan,
  CatalogProduct,
  CatalogProductSummary,
  CatalogSeo,
  CatalogTextField,
  CatalogVariant,
  CatalogVideo,
} from './catalog/product-types'
export {
  type Catalog,
  type CatalogCallOptions,
  type CatalogFacet,
  type CatalogFacets,
  type CatalogOptions,
  type CatalogPage,
  type CategoryLookup,
  type ListProductsOptions,
  type ProductFilter,
  type ProductLookup,
  ProductSort,
  type RelatedOptions,
} from './catalog/types'
export { walkProducts } from './catalog/walk-products'
export { describeError } from './describe-error/describe-error'
export type * from './describe-error/types'
export { type ProductFeedOptions, productFeed } from './feed/product-feed'
export { formatMoney } from './format-money'
export { imageUrl } from './image-url'
export {
  type Breadcrumb,
  breadcrumbs,
  breadcrumbsJsonLd,
  type CategoryNode,
  categoryTree,
} from './navigation'
export { type ProductMeta, type ProductSeoOptions, productJsonLd, productMeta } from './product-seo'
export {
  getReceipt,
  type ListReceiptsOptions,
  listReceipts,
  type ReceiptPage,
} from './receipts/read-receipts'
export { type ReorderResult, reorder } from './receipts/reorder'
export { toReceipt } from './receipts/to-receipt'
export type {
  Receipt,
  ReceiptLine,
  ReceiptShipment,
  ReceiptStatus,
  ReceiptTotals,
} from './receipts/types'
export { type BackInStockOptions, requestBackInStock } from './request-back-in-stock'
export { selectVariant } from './select-variant'
export type {
  SelectionChoice,
  SelectionOption,
  SelectionPlan,
  SelectVariantOptions,
  VariantSelection,
} from './selection-types'
export { toCatalogReference } from './to-catalog-reference'
export { type Ga4Event, type Ga4Item, toGa4 } from './to-ga4'
export type * from './types'
