import type { PagingMetadata, QueryBuilder } from '../../query/types'
import type { InventoryChangeReason } from '../../stores/enums'
import type { AvailabilityStatus } from '../../stores/enums-v3'
import type { PreorderInfo } from '../../stores/types/inventory'
import type { SearchProductsResponse } from '../../stores/types/reads-v3'
import type { InventoryItemV3 } from '../../webhooks/types/catalog-v3'
import type { ReturnEntityOptions } from './bulk'

/** Give `quantity` (-99,999 to 99,999) to count stock, or `inStock` not to. */
export interface StockLevel
  extends Pick<InventoryItemV3, 'quantity' | 'inStock' | 'extendedFields'> {
  preorderInfo?: PreorderInfo
}

export interface InventoryItemV3Input extends StockLevel {
  productId: string
  variantId: string
  /** Defaults to the store's default location. */
  locationId?: string
}

export interface StockChangeOptions extends ReturnEntityOptions {
  reason?: InventoryChangeReason
}

export interface DecrementOptions extends StockChangeOptions {
  /** `true` refuses to go below zero. Always give it, as Wix's default is unclear. */
  restrictInventory?: boolean
}

export interface Decrement {
  decrementBy: number
  preorderRequest?: boolean
}

export interface VariantAtLocation {
  variantId: string
  /** Defaults to the store's default location. */
  locationId?: string
}

export interface InventoryItemFilterFields {
  id: string
  productId: string
  variantId: string
  locationId: string
  quantity: number
  inStock: boolean
  trackQuantity: boolean
  availabilityStatus: AvailabilityStatus
  'product.name': string
  'product.variantName': string
  'product.variantSku': string
  'product.variantVisible': boolean
  'product.directCategoryIds': string[]
  'preorderInfo.enabled': boolean
  createdDate: string | Date
  updatedDate: string | Date
}

export type InventoryItemsQueryBuilder = QueryBuilder<
  InventoryItemV3,
  InventoryItemFilterFields,
  Exclude<keyof InventoryItemFilterFields, 'product.directCategoryIds'>
>

export interface QueryInventoryItemsResponse {
  inventoryItems?: InventoryItemV3[]
  pagingMetadata?: PagingMetadata
}

export interface SearchInventoryItemsResponse
  extends QueryInventoryItemsResponse,
    Pick<SearchProductsResponse, 'aggregationData'> {}
