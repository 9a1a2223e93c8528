import type { MeasurementUnit, SecureFileType } from '../enums'
import type {
  AvailabilityStatus,
  ChoiceType,
  PreorderAvailability,
  PreorderStatus,
  ProductTypeV3,
  RenderType,
  SubscriptionFrequency,
} from '../enums-v3'
import type {
  BreadcrumbsInfo,
  CatalogImage,
  Dimensions,
  ExtendedFields,
  RichContent,
  SeoData,
  StoreVideo,
  ValueRange,
} from './common'

export interface PriceV3 {
  /** A decimal string. */
  amount?: string
  /** Needs the field `CURRENCY`. */
  formattedAmount?: string
}

export interface MediaItemV3 {
  id?: string
  url?: string
  mediaType?: 'IMAGE' | 'VIDEO'
  image?: CatalogImage
  video?: StoreVideo
  altText?: string
  displayName?: string
  uploadId?: string
  /** Needs the field `THUMBNAIL`. */
  thumbnail?: { url?: string; width?: number; height?: number; altText?: string }
}

export interface ChoiceV3 {
  choiceId?: string
  /** What the cart calls a modifier's choice. */
  key?: string
  name?: string
  choiceType?: ChoiceType
  colorCode?: string
  /** Needs the field `PRODUCT_CHOICES_DISPLAY_IMAGE`. */
  displayImage?: CatalogImage
  /** Points into the product's media. Needs the field `PRODUCT_CHOICES_MEDIA_REFERENCES`. */
  media?: { items?: { mediaId?: string; url?: string }[] }
  /** @deprecated Use `media`. */
  linkedMedia?: MediaItemV3[]
}

/** A choice to make that picks a variant. */
export interface ProductOptionV3 {
  id?: string
  key?: string
  name?: string
  optionRenderType?: Exclude<RenderType, 'FREE_TEXT'>
  choicesSettings?: { choices?: (ChoiceV3 & { inStock?: boolean; visible?: boolean })[] }
}

/** A choice to make, or text to type, that leaves the variant as it is. */
export interface ProductModifier {
  id?: string
  key?: string
  name?: string
  mandatory?: boolean
  modifierRenderType?: RenderType
  choicesSettings?: { choices?: (ChoiceV3 & { addedPrice?: string })[] }
  freeTextSettings?: {
    /** What the cart keys the text by. */
    key?: string
    title?: string
    minCharCount?: number
    maxCharCount?: number
    defaultAddedPrice?: string
  }
}

export interface UnitQuantity {
  quantity?: number
  measurementUnit?: MeasurementUnit
}

export interface UnitPrice {
  value?: string
  description?: string
  priceAfterDiscount?: PriceV3
}

export interface VariantV3 {
  id: string
  visible?: boolean
  sku?: string
  barcode?: string
  choices?: {
    optionChoiceIds?: { optionId?: string; choiceId?: string }
    /** Needs the field `VARIANT_OPTION_CHOICE_NAMES`. */
    optionChoiceNames?: { optionName?: string; choiceName?: string; renderType?: RenderType }
  }[]
  price?: {
    actualPrice?: PriceV3
    compareAtPrice?: PriceV3
    /** With automatic discounts. Needs the field `DISCOUNT_INFO`. */
    priceAfterDiscount?: PriceV3
  }
  /** Needs the field `MERCHANT_DATA` and a merchant's credentials. */
  revenueDetails?: { cost?: PriceV3; profit?: PriceV3; profitMargin?: number }
  media?: MediaItemV3
  inventoryStatus?: { inStock?: boolean; preorderEnabled?: boolean }
  /** Needs the field `SUBSCRIPTION_PRICES_INFO`. */
  subscriptionPricesInfo?: {
    subscriptionPrices?: {
      subscriptionId?: string
      price?: PriceV3
      priceAfterDiscount?: PriceV3
      pricePerUnit?: UnitPrice
    }[]
  }
  physicalProperties?: {
    weight?: number
    pricePerUnit?: UnitPrice & { settings?: UnitQuantity }
    productDimensions?: Dimensions
    packageDimensions?: Dimensions
  }
  digitalProperties?: {
    digitalFile?: { id?: string; fileName?: string; fileSize?: string; fileType?: SecureFileType }
  }
}

export interface ProductSubscription {
  id?: string
  title?: string
  description?: string
  visible?: boolean
  frequency?: SubscriptionFrequency
  /** 2 with `WEEK` is every other week. */
  interval?: number
  autoRenewal?: boolean
  billingCycles?: number
  discount?: { type?: 'AMOUNT' | 'PERCENT'; amountOff?: string; percentOff?: number }
}

export interface ProductCategories {
  categories?: { id?: string; index?: number }[]
}

/** A Catalog V3 product. Many parts come only when `fields` asks for them. */
export interface ProductV3 {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
  name?: string
  slug?: string
  handle?: string
  productType?: ProductTypeV3
  visible?: boolean
  visibleInPos?: boolean
  /** Needs the field `URL`. */
  url?: { relativePath?: string; url?: string }
  /** Needs the field `DESCRIPTION`. */
  description?: RichContent
  /** HTML, despite its name. Needs the field `PLAIN_DESCRIPTION`. */
  plainDescription?: string
  /** `itemsInfo` needs the field `MEDIA_ITEMS_INFO`. */
  media?: { main?: MediaItemV3; itemsInfo?: { items?: MediaItemV3[] } }
  brand?: { id?: string; name?: string }
  ribbon?: { id?: string; name?: string }
  additionalRibbons?: { id?: string; name?: string }[]
  /** Needs the field `INFO_SECTION`. */
  infoSections?: {
    id?: string
    uniqueName?: string
    title?: string
    description?: RichContent
    plainDescription?: string
  }[]
  options?: ProductOptionV3[]
  modifiers?: ProductModifier[]
  /** Only `getProduct` and `getProductBySlug` return variants. */
  variantsInfo?: { variants?: VariantV3[] }
  /** `minPriceVariant` needs the field `MIN_PRICE_VARIANT`. */
  variantSummary?: { variantCount?: number; minPriceVariant?: VariantV3 }
  /** The automatic discounts that apply. Needs the field `DISCOUNT_INFO`. */
  discountInfo?: { discountRuleNames?: string[] }
  /** Needs the field `CURRENCY`. */
  currency?: string
  actualPriceRange?: ValueRange<PriceV3>
  compareAtPriceRange?: ValueRange<PriceV3>
  /** Needs the field `MERCHANT_DATA` and a merchant's credentials. */
  costRange?: ValueRange<PriceV3>
  taxGroupId?: string
  inventory?: {
    availabilityStatus?: AvailabilityStatus
    preorderStatus?: PreorderStatus
    preorderAvailability?: PreorderAvailability
  }
  subscriptionDetails?: { subscriptions?: ProductSubscription[]; allowOneTimePurchases?: boolean }
  purchaseEligibility?: { userCriteria?: 'MEMBERS_ONLY' }
  mainCategoryId?: string
  /** Needs the field `DIRECT_CATEGORIES_INFO`. */
  directCategoriesInfo?: ProductCategories
  /** With the parents of the direct categories. Needs the field `ALL_CATEGORIES_INFO`. */
  allCategoriesInfo?: ProductCategories
  /** Needs the field `BREADCRUMBS_INFO`. */
  breadcrumbsInfo?: BreadcrumbsInfo
  physicalProperties?: {
    pricePerUnit?: UnitQuantity
    pricePerUnitRange?: ValueRange<UnitPrice>
    shippingWeightRange?: ValueRange
    weightMeasurementUnitInfo?: { weightMeasurementUnit?: 'KG' | 'LB' }
    fulfillerId?: string
    deliveryProfileId?: string
  }
  seoData?: SeoData
  tags?: { privateTags?: { tagIds?: string[] }; publicTags?: { tagIds?: string[] } }
  extendedFields?: ExtendedFields
}
