import type { Filter, Paging, Sorting, SortOrder } from '../../query/types'

export interface PreorderInfo {
  enabled?: boolean
  /** Shown to the shopper. */
  message?: string
  /** How many may be ordered once stock runs out. */
  limit?: number
}

export interface InventoryVariant {
  /** All zeros where the product does not manage variants. */
  variantId: string
  inStock?: boolean
  quantity?: number
  availableForPreorder?: boolean
}

/** The stock of one Catalog V1 product. */
export interface InventoryItem {
  id: string
  productId?: string
  numericId?: string
  /** Whether variants have a `quantity`, or only `inStock`. */
  trackQuantity?: boolean
  variants?: InventoryVariant[]
  preorderInfo?: PreorderInfo
  lastUpdated?: string
}

export interface InventoryItemInput extends Pick<InventoryItem, 'trackQuantity' | 'preorderInfo'> {
  variants?: readonly Omit<InventoryVariant, 'availableForPreorder'>[]
}

/** The wire wants `filter` and `sort` as JSON text. Objects are encoded; text goes as it is. */
export interface InventoryQuery {
  filter?: Filter | string
  /** As in other queries, or in this service's own form: `[{ numericId: 'asc' }]`. */
  sort?: readonly (Sorting | Record<string, Lowercase<SortOrder>>)[] | string
  paging?: Paging
}

export interface QueryInventoryResponse {
  inventoryItems?: InventoryItem[]
  metadata?: { items?: number; offset?: number }
  totalResults?: number
}

/** A variant, under its product or its inventory item. */
export type InventoryReference = { variantId: string } & (
  | { productId: string; inventoryId?: never }
  | { inventoryId: string; productId?: never }
)

export type InventoryIncrement = InventoryReference & { incrementBy: number }

export type InventoryDecrement = InventoryReference & {
  decrementBy: number
  /** Lets a preorder take the quantity below zero. */
  preorderRequest?: boolean
}
