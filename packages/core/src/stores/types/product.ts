import type {
  DiscountType,
  MeasurementUnit,
  MediaItemType,
  OptionType,
  ProductType,
  StockStatus,
} from '../enums'
import type { Dimensions, SeoData, ValueRange } from './common'

/** V1 prices are numbers in whole currency units: 12.5 is twelve and a half dollars. */
export interface PriceData {
  currency?: string
  /** Before the product's discount. */
  price?: number
  /** What the shopper pays. */
  discountedPrice?: number
  pricePerUnit?: number
  formatted?: { price?: string; discountedPrice?: string; pricePerUnit?: string }
}

/** Only merchants see this, and only with `includeMerchantSpecificData`. */
export interface CostAndProfitData {
  itemCost?: number
  formattedItemCost?: string
  profit?: number
  formattedProfit?: string
  profitMargin?: number
}

export interface MediaFile {
  url?: string
  width?: number
  height?: number
  format?: string
  altText?: string
}

export interface MediaItem {
  id?: string
  mediaType?: MediaItemType
  title?: string
  thumbnail?: MediaFile
  image?: MediaFile
  video?: { files?: MediaFile[]; stillFrameMediaId?: string }
}

export interface Media {
  mainMedia?: MediaItem
  items?: MediaItem[]
}

export interface ProductChoice {
  /** The label of a `drop_down` choice; a CSS colour for a `color` choice. */
  value?: string
  /** The label of either kind. Variants name their choices by it. */
  description?: string
  media?: Media
  inStock?: boolean
  visible?: boolean
}

export interface ProductOption {
  name?: string
  optionType?: OptionType
  choices?: ProductChoice[]
}

export interface VariantStock {
  trackQuantity?: boolean
  quantity?: number
  inStock?: boolean
}

export interface VariantData {
  priceData?: PriceData
  convertedPriceData?: PriceData
  costAndProfitData?: CostAndProfitData
  weight?: number
  sku?: string
  visible?: boolean
  productDimensions?: Dimensions
  packageDimensions?: Dimensions
}

export interface Variant {
  /** All zeros where the product does not manage variants. */
  id: string
  /** Option name to choice, such as `{ Size: 'M' }`. */
  choices?: Record<string, string>
  variant?: VariantData
  stock?: VariantStock
}

/** A Catalog V1 product. */
export interface Product {
  id: string
  /** A whole number, as a string, that is unique in the store. Loops page by it. */
  numericId?: string
  name?: string
  slug?: string
  visible?: boolean
  productType?: ProductType
  /** HTML. */
  description?: string
  sku?: string
  brand?: string
  ribbon?: string
  weight?: number
  /** Over all variants, as are `priceRange` and `costRange`. */
  weightRange?: ValueRange
  productDimensions?: Dimensions
  packageDimensions?: Dimensions
  stock?: {
    trackInventory?: boolean
    quantity?: number
    inventoryStatus?: StockStatus
    /** @deprecated Use `inventoryStatus`. */
    inStock?: boolean
  }
  inventoryItemId?: string
  /** @deprecated Use `priceData`. */
  price?: PriceData
  priceData?: PriceData
  /** In the shopper's currency. */
  convertedPriceData?: PriceData
  priceRange?: ValueRange
  discount?: { type?: DiscountType; value?: number }
  costAndProfitData?: CostAndProfitData
  costRange?: ValueRange
  /** For unit prices: a 750 g pack priced by 100 g has a total of 750 and a base of 100. */
  pricePerUnitData?: {
    totalQuantity?: number
    totalMeasurementUnit?: MeasurementUnit
    baseQuantity?: number
    baseMeasurementUnit?: MeasurementUnit
  }
  additionalInfoSections?: { title?: string; description?: string }[]
  media?: Media
  /** Text that the shopper types, such as an engraving. The cart keys it by `title`. */
  customTextFields?: { title?: string; maxLength?: number; mandatory?: boolean }[]
  /** Whether each combination of choices has a price, SKU and stock of its own. */
  manageVariants?: boolean
  productOptions?: ProductOption[]
  variants?: Variant[]
  collectionIds?: string[]
  productPageUrl?: { base?: string; path?: string }
  seoData?: SeoData
  createdDate?: string
  lastUpdated?: string
}

/** A Catalog V1 group of products. */
export interface Collection {
  id: string
  name?: string
  slug?: string
  description?: string
  visible?: boolean
  media?: Media
  numberOfProducts?: number
}
