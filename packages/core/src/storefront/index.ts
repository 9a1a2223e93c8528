export { buyNow } from './buy-now'
export { createCartStore } from './cart/create-cart-store'
export type { CartCheckoutOptions, CartStore, CartStoreOptions } from './cart/store-types'
export { type DeliveryMethod, listDeliveryMethods } from './cart/totals/delivery-methods'
export type {
  CartEstimateOptions,
  CartProblem,
  CartTotals,
  NamedDiscount,
} from './cart/totals/types'
export type { CartDelivery, CartEvent, CartLine, CartState } from './cart/types'
export { createCatalog } from './catalog/create-catalog'
export { parseListOptions } from './catalog/list-params'
export type {
  CatalogCategory,
  CatalogChoice,
  CatalogOption,
  CatalogPlan,
  CatalogProduct,
  CatalogProductSummary,
  CatalogTextField,
  CatalogVariant,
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
export type {
  ErrorDescription,
  ErrorMessages,
  ErrorReason,
  FieldProblem,
} from './describe-error/types'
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
export { type Ga4Event, toGa4 } from './to-ga4'
export type {
  CartItem,
  CartItemPreview,
  FormatMoneyOptions,
  Image,
  ImageUrlOptions,
  Money,
  ProductCartItem,
  ReferenceCartItem,
} from './types'
