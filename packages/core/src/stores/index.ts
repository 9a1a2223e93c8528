export {
  type CursorPaging,
  type CursorQuery,
  type Filter,
  type Query,
  type QueryBuilder,
  type QueryPage,
  SortOrder,
} from '../query/types'
export type { Walkable } from '../query/walkable'
export { isBulkError } from './bulk-error'
export {
  type CatalogVersioningMethods,
  catalogVersioning,
  type GetCatalogVersionResponse,
} from './catalog-versioning'
export type { CategoriesMethods } from './categories'
export { collections, inventory, productReads, products } from './checked/catalog-v1'
export { categories, productsV3, readOnlyVariantsV3 } from './checked/catalog-v3'
export type { CollectionsMethods } from './collections'
export {
  CatalogVersion,
  DimensionsUnit,
  DiscountType,
  InventoryChangeReason,
  MeasurementUnit,
  MediaItemType,
  OptionType,
  ProductType,
  SecureFileType,
  StockStatus,
} from './enums'
export {
  AvailabilityStatus,
  ChoiceType,
  CustomizationType,
  PreorderAvailability,
  PreorderStatus,
  ProductTypeV3,
  RenderType,
  RequestedCategoryField,
  RequestedProductField,
  RichContentNodeType,
  SubscriptionFrequency,
} from './enums-v3'
export type { InventoryMethods } from './inventory'
export type { ProductReadMethods } from './product-reads'
export type { ProductsMethods } from './products'
export type { ProductsV3Methods } from './products-v3'
export type { ReadOnlyVariantsV3Methods } from './read-only-variants-v3'
export type {
  BulkAdjustments,
  BulkError,
  BulkOptions,
  BulkOutcome,
  BulkProgress,
  BulkResult,
  BulkValues,
} from './types/bulk'
export type {
  CategoriesQueryBuilder,
  Category,
  GetCategoryOptions,
  QueryCategoriesOptions,
  QueryCategoriesResponse,
  TreeReference,
} from './types/category'
export type {
  InventoryDecrement,
  InventoryIncrement,
  InventoryItem,
  InventoryItemInput,
  InventoryQuery,
  InventoryVariant,
  QueryInventoryResponse,
} from './types/inventory'
export type {
  Collection,
  MediaItem,
  PriceData,
  Product,
  ProductChoice,
  ProductOption,
  Variant,
} from './types/product'
export type {
  ChoiceV3,
  MediaItemV3,
  ProductOptionV3,
  ProductV3,
  VariantV3,
} from './types/product-v3'
export type {
  QueryVariantsResponse,
  ReadOnlyVariant,
  ReadOnlyVariantOptions,
  SearchVariantsResponse,
  VariantsQueryBuilder,
} from './types/read-only-variant'
export type {
  CollectionsQueryBuilder,
  GetProductOptions,
  ProductOptionsAvailability,
  ProductsQueryBuilder,
  QueryCollectionsResponse,
  QueryProductsResponse,
  QueryProductVariantsOptions,
  QueryProductVariantsResponse,
  QueryStoreVariantsResponse,
  StoreVariant,
} from './types/reads'
export type {
  Aggregation,
  CountProductsOptions,
  CountProductsResponse,
  ProductSearch,
  ProductsV3QueryBuilder,
  ProductV3Options,
  QueryProductsV3Response,
  SearchProductsResponse,
} from './types/reads-v3'
export type { CollectionInput, ProductInput } from './types/writes'
