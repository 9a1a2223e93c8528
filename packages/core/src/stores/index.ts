export type * from '../query/types'
export { SortOrder } from '../query/types'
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
export type { UpdateProductVariantsResponse } from './product-writes'
export type { ProductsMethods } from './products'
export type { ProductsV3Methods } from './products-v3'
export type { ReadOnlyVariantsV3Methods } from './read-only-variants-v3'
export type * from './types/bulk'
export type * from './types/category'
export type * from './types/common'
export type * from './types/inventory'
export type * from './types/product'
export type * from './types/product-v3'
export type * from './types/read-only-variant'
export type * from './types/reads'
export type * from './types/reads-v3'
export type * from './types/writes'
