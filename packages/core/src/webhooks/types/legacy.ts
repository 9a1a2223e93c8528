import type { CheckoutUserType } from '../../ecom/enums'
import type { CatalogVersion } from '../../stores/enums'
import type { InventoryVariant, PreorderInfo } from '../../stores/types/inventory'
import type { Collection, Product } from '../../stores/types/product'

interface ChangeOrigin {
  /** The catalog version in which the change was made. */
  originatedFromVersion?: CatalogVersion
}

interface ChangedFields {
  /** Names only: read the entity for the values. */
  changedFields?: string[]
}

export interface ProductDeletedData extends ChangeOrigin {
  productId: string
}

export interface ProductChangedData extends ProductDeletedData, ChangedFields {}

export interface ProductCreatedData
  extends ProductDeletedData,
    Pick<
      Product,
      | 'name'
      | 'slug'
      | 'sku'
      | 'brand'
      | 'visible'
      | 'media'
      | 'productPageUrl'
      | 'costAndProfitData'
    > {
  price?: Product['priceData']
}

export interface VariantsChangedData extends ProductDeletedData {
  variants?: (ChangeOrigin &
    ChangedFields & { variantId: string; choices?: Record<string, string> })[]
}

export interface CollectionDeletedData extends ChangeOrigin {
  /** Also set when Wix spells it `collection_Id`. */
  collectionId: string
}

export interface CollectionChangedData extends CollectionDeletedData, ChangedFields {}

export interface CollectionCreatedData
  extends CollectionDeletedData,
    Pick<Collection, 'name' | 'slug' | 'visible' | 'media'> {}

interface InventoryChange {
  inventoryItemId: string
  productId: string
  updatedDate?: string
}

export interface InventoryItemChangedData extends InventoryChange {
  trackInventory?: boolean
  preorderInfo?: PreorderInfo
  /** The fields that changed. */
  fieldMask?: string[]
}

export interface InventoryVariantsChangedData extends InventoryChange {
  variants?: {
    id: string
    oldValue?: Omit<InventoryVariant, 'variantId'>
    newValue?: Omit<InventoryVariant, 'variantId'>
  }[]
}

export interface CartAbandonedData {
  cartId: string
  creationTime?: string
  abandonTime?: string
  checkoutUrl?: string
  itemsCount?: number
  couponId?: string
  totals?: { subtotal?: number; total?: number; formattedTotal?: string }
  buyerInfo?: {
    id?: string
    identityType?: CheckoutUserType
    firstName?: string
    lastName?: string
    email?: string
    phone?: string
  }
}

export interface CartRecoveredData {
  cartId: string
  creationTime?: string
  abandonedTime?: string
  recoveredTime?: string
}
