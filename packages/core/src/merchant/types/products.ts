import type { Filter } from '../../query/types'
import type { PreorderInfo } from '../../stores/types/inventory'
import type { ProductV3, VariantV3 } from '../../stores/types/product-v3'
import type { ProductSearch, ProductV3Options } from '../../stores/types/reads-v3'
import type { InventoryItemV3 } from '../../webhooks/types/catalog-v3'
import type { BulkItemMetadata, BulkResponse, ReturnEntityOptions } from './bulk'

/** Without `id` it is a new variant. It replaces the stored one whole, so start from a read. */
export interface VariantV3Input
  extends Partial<Omit<VariantV3, 'media' | 'inventoryStatus' | 'subscriptionPricesInfo'>> {
  /** Read by the `WithInventory` calls only. Without its `id`, the item is made anew. */
  inventoryItem?: {
    id?: string
    revision?: string
    quantity?: number
    inStock?: boolean
    preorderInfo?: PreorderInfo
  }
}

/** The fields of a product that a merchant sets. An array replaces the stored one. */
export interface ProductV3Input
  extends Pick<
    ProductV3,
    | 'name'
    | 'slug'
    | 'handle'
    | 'productType'
    | 'visible'
    | 'visibleInPos'
    | 'description'
    | 'plainDescription'
    | 'media'
    | 'brand'
    | 'ribbon'
    | 'additionalRibbons'
    | 'infoSections'
    | 'options'
    | 'modifiers'
    | 'taxGroupId'
    | 'subscriptionDetails'
    | 'purchaseEligibility'
    | 'mainCategoryId'
    | 'physicalProperties'
    | 'seoData'
    | 'tags'
    | 'extendedFields'
  > {
  /** Goes together with `options`. Wix never generates variants. */
  variantsInfo?: { variants: readonly VariantV3Input[] }
}

export interface ProductWriteOptions extends ProductV3Options, ReturnEntityOptions {}

export interface InventoryResults extends BulkResponse<InventoryItemV3> {
  /** Set when no stock at all could be written. */
  error?: BulkItemMetadata['error']
}

/** The product can be written while its stock is not. */
export interface ProductWithInventoryResponse {
  product?: ProductV3
  inventoryResults?: InventoryResults
}

export interface BulkProductsWithInventoryResponse {
  productResults?: BulkResponse<ProductV3>
  inventoryResults?: InventoryResults
}

export interface ByFilterOptions {
  /** Narrows the filter's matches by text. */
  search?: ProductSearch['search']
}

export interface CategoriesByFilterOptions extends ByFilterOptions {
  filter?: Filter
  /** Up to 5. */
  categoryIds: readonly string[]
}

/** A negative value lowers. `percentage` runs from -100 to 1000. */
export type VariantAdjustment =
  { amount: string; percentage?: never } | { percentage: number; amount?: never }

export interface AdjustVariantsOptions extends ByFilterOptions {
  actualPrice?: VariantAdjustment
  compareAtPrice?: VariantAdjustment
  cost?: VariantAdjustment
  /** Sets the selling price this far below the compare-at price, discarding an earlier markdown. */
  compareAtPriceDiscount?: VariantAdjustment
  rounding?: 'CURRENCY_PRECISION' | 'NO_ROUNDING' | 'NEAREST_WHOLE_NUMBER'
}
