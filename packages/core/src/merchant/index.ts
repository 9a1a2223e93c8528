export { currencyDigits } from '../money/currency'
export { percentOff, sumAmounts } from '../money/decimal'
export type { Walkable } from '../query/walkable'
export type {
  Brand,
  Customization,
  InfoSection,
  InventoryItemV3,
  Ribbon,
} from '../webhooks/types/catalog-v3'
export type { DiscountRule } from '../webhooks/types/discounts'
export type {
  AsyncJob,
  AsyncJobItem,
  AsyncJobsMethods,
  ListAsyncJobItemsResponse,
} from './async-jobs'
export type { BrandsV3Methods } from './brands-v3'
export type { CategoriesAdminMethods } from './categories-admin'
export { asyncJobs } from './checked/async-jobs'
export { categoriesAdmin } from './checked/categories'
export { discountRules } from './checked/discount-rules'
export { inventoryItemsV3 } from './checked/inventory'
export { productsV3Admin } from './checked/products'
export { brandsV3, customizationsV3, infoSectionsV3, ribbonsV3 } from './checked/shared-entities'
export type { CustomizationChoice, CustomizationsV3Methods } from './customizations-v3'
export type {
  DiscountRuleFilterFields,
  DiscountRuleInput,
  DiscountRulesMethods,
  QueryDiscountRulesResponse,
} from './discount-rules'
export type { EntityOptions } from './entity-calls'
export { type FileDescriptor, type FilesMethods, files } from './files'
export type { InfoSectionInput, InfoSectionsV3Methods } from './info-sections-v3'
export type { InventoryItemsV3Methods } from './inventory-items-v3'
export { createCatalogManager } from './manager/create-catalog-manager'
export type {
  CategoryDraft,
  ChoiceDraft,
  ImageDraft,
  InfoSectionDraft,
  ModifierDraft,
  OptionDraft,
  PreorderDraft,
  PricePerUnitDraft,
  ProductDraft,
  VariantDraft,
  VariantValues,
} from './manager/draft-types'
export type {
  CatalogFailure,
  ManagerPlan,
  PlannedProduct,
  ProductChange,
  ProductFailure,
  ProductLoss,
  ProductWarning,
  SalePlan,
  StockPlan,
  SyncPlan,
} from './manager/plan-types'
export type {
  CatalogManager,
  CatalogProgress,
  CatalogRunOptions,
  EndSaleResult,
  Sale,
  SaleOptions,
  StockCount,
  StockResult,
  SyncOptions,
  SyncResult,
} from './manager/types'
export type { ProductsV3AdminMethods } from './products-v3-admin'
export type { RibbonsV3Methods } from './ribbons-v3'
export type {
  BulkResponse,
  Identified,
  JobResponse,
  ReturnEntityOptions,
  Revision,
} from './types/bulk'
export type {
  CategoryInput,
  CategoryItem,
  CategoryItemsResponse,
  CategoryWriteOptions,
  ItemCategoriesOptions,
  ListItemsOptions,
  ListItemsResponse,
  MoveCategoryOptions,
  MoveCategoryResponse,
  SetItemCategoriesResponse,
  TreeOptions,
} from './types/categories'
export type {
  Decrement,
  DecrementOptions,
  InventoryItemsQueryBuilder,
  InventoryItemV3Input,
  QueryInventoryItemsResponse,
  SearchInventoryItemsResponse,
  StockChangeOptions,
  StockLevel,
  VariantAtLocation,
} from './types/inventory'
export type {
  AdjustVariantsOptions,
  BulkProductsWithInventoryResponse,
  ByFilterOptions,
  CategoriesByFilterOptions,
  ProductV3Input,
  ProductWithInventoryResponse,
  ProductWriteOptions,
  VariantV3Input,
} from './types/products'
