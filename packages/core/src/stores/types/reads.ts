import type { OffsetQueryBuilder, Paging, PagingMetadata } from '../../query/types'
import type { ProductType } from '../enums'
import type { CatalogImage, StoreVideo } from './common'
import type { PreorderInfo } from './inventory'
import type {
  Collection,
  Media,
  PriceData,
  Product,
  ProductOption,
  Variant,
  VariantData,
  VariantStock,
} from './product'

export interface ProductFilterFields {
  id: string
  name: string
  slug: string
  productType: ProductType
  description: string
  sku: string
  'priceData.price': number
  numericId: string | number
  lastUpdated: string | Date
  createdDate: string | Date
  collectionIds: string[]
}

export type ProductSortField =
  Exclude<keyof ProductFilterFields, 'description' | 'createdDate' | 'collectionIds'> | 'price'

export type ProductsQueryBuilder = OffsetQueryBuilder<
  Product,
  ProductFilterFields,
  ProductSortField
>

export type CollectionsQueryBuilder = OffsetQueryBuilder<
  Collection,
  { id: string; name: string },
  'id' | 'name'
>

export interface QueryProductsResponse {
  products?: Product[]
  metadata?: PagingMetadata
}

export interface QueryCollectionsResponse {
  collections?: Collection[]
  metadata?: PagingMetadata
}

export interface GetProductOptions {
  /** Adds cost and profit. Needs a merchant's credentials. */
  includeMerchantSpecificData?: boolean
}

export interface ProductOptionsAvailability {
  /** Present once every option has a choice. It has no id: get that from `queryProductVariants`. */
  selectedVariant?: Omit<VariantData, 'priceData' | 'costAndProfitData'> & {
    price?: PriceData
    quantity?: number
    inStock?: boolean
  }
  media?: Media
  productOptions?: ProductOption[]
  availableForPurchase?: boolean
}

export interface QueryProductVariantsOptions extends GetProductOptions {
  /** Some or all of the options, such as `{ Size: 'M' }`. */
  choices?: Record<string, string>
  /** An empty list is refused, since Wix would answer with every variant. */
  variantIds?: readonly string[]
  paging?: Paging
}

export interface QueryProductVariantsResponse {
  variants?: Variant[]
  metadata?: { items?: number; offset?: number }
  totalResults?: number
}

/** A variant with enough of its product to stand alone. */
export interface StoreVariant {
  /** The product id and the variant id, joined by a hyphen. */
  id: string
  productId?: string
  variantId?: string
  productName?: string
  variantName?: string
  managedVariant?: boolean
  sku?: string
  choices?: Record<string, string>
  collectionIds?: string[]
  stock?: VariantStock
  preorderInfo?: PreorderInfo
  media?: { image?: CatalogImage; video?: StoreVideo }
}

export interface QueryStoreVariantsResponse {
  variants?: StoreVariant[]
  metadata?: PagingMetadata
}
