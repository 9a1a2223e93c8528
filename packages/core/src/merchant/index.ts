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
export type * from '../webhooks/types/discounts'
export * from './async-jobs'
export * from './brands-v3'
export * from './categories-admin'
export * from './customizations-v3'
export * from './discount-rules'
export type { EntityOptions } from './entity-calls'
export * from './info-sections-v3'
export * from './inventory-items-v3'
export { createCatalogManager } from './manager/create-catalog-manager'
export type * from './manager/draft-types'
export type * from './manager/types'
export * from './products-v3-admin'
export * from './ribbons-v3'
export type * from './types/bulk'
export type * from './types/categories'
export type * from './types/inventory'
export type * from './types/products'
