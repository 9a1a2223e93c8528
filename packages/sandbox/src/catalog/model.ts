/** What every stored row has. */
export interface Entity {
  id: string
  /** Rises with every row created, so it gives the default order. */
  numericId: number
  revision: number
  createdAt: number
  updatedAt: number
}

/** The one product model behind both catalog versions. Amounts are in the shop's currency. */
export interface Product extends Entity {
  name: string
  /** The name in other languages, by language code. */
  translations?: Record<string, string>
  slug: string
  /** The merchant's own key, which never changes. */
  handle: string
  visible: boolean
  productType: 'physical' | 'digital'
  /** HTML. */
  description?: string
  sku?: string
  brand?: Label
  ribbon?: Label
  price: number
  cost?: number
  weight?: number
  discount?: Discount
  pricePerUnitData?: PricePerUnit
  seoData?: object
  infoSections: InfoSection[]
  media: Picture[]
  options: Option[]
  /** When false, the options are mere choices and the product has a single variant. */
  manageVariants: boolean
  variants: Variant[]
  /** Catalog V1 has only those that take text. */
  modifiers: Modifier[]
  subscriptions: Subscription[]
  /** Sold with one of its subscriptions only. */
  needsPlan?: boolean
  collectionIds: string[]
  mainCategoryId?: string
  /** Absent until the stock first changes. */
  stockChangedAt?: number
  /** Catalog V3 fields that are stored and answered, and have no effect. */
  inertFields?: object
}

/** Price, discount, cost, weight and SKU fall back on the product's. */
export interface Variant extends Stock {
  id: string
  choices: Record<string, string>
  visible: boolean
  price?: number
  discount?: Discount
  /** As Catalog V3 writes them. They win over `price` and `discount`. */
  prices?: { actual: number; compareAt?: number }
  cost?: number
  weight?: number
  sku?: string
  barcode?: string
  /** How much it holds, for its price per unit. */
  contents?: Measure
  /** Its stock at Catalog V3's second location. It is replaced, never changed in place. */
  secondStock?: Stock
  /** Set on a copy that has the stock of another location than the default one. */
  locationId?: string
}

/** On Catalog V1, all variants of a product have the same `trackQuantity` and `preorder`. */
export interface Stock {
  trackQuantity: boolean
  /** Counts while quantities are tracked; below zero once preorders are taken. */
  quantity: number
  /** Counts while they are not. */
  inStock: boolean
  preorder?: Preorder
  /** Catalog V3's inventory item. It is replaced, never changed in place. */
  record?: Omit<Entity, 'numericId'>
}

/** A brand or a ribbon. A product keeps the id of a deleted brand, without its name. */
export interface Label {
  id: string
  name?: string
}

export interface Option {
  id: string
  name: string
  choices: Choice[]
  /** Set, in place of choices, for a modifier that takes text. */
  text?: TextSettings
}

export interface Modifier extends Option {
  /** Mandatory unless it is `false`. */
  mandatory?: boolean
}

export interface Choice {
  id: string
  name: string
  /** A CSS colour, which makes the choice a swatch. */
  color?: string
  mediaIds: string[]
  /** Modifiers only. */
  addedPrice?: number
}

export interface TextSettings {
  title: string
  minLength?: number
  /** 0 sets no limit. */
  maxLength: number
  addedPrice?: number
}

export interface Discount {
  type: 'AMOUNT' | 'PERCENT'
  value: number
}

export interface Measure {
  quantity: number
  measurementUnit: string
}

export interface PricePerUnit {
  totalQuantity: number
  totalMeasurementUnit: string
  baseQuantity: number
  baseMeasurementUnit: string
}

export interface InfoSection {
  id: string
  uniqueName: string
  title: string
  description: string
}

export interface Picture {
  id: string
  altText?: string
  displayName?: string
  /** Set for a picture that is kept by its URL. A bare path is one of the sandbox's. */
  url?: string
  /** The URL is one of Wix's media library, which has the picture's details and can resize it. */
  inLibrary?: boolean
  /** Wix has yet to fetch the URL, and will then keep the picture as a file of its own. */
  isImporting?: boolean
  /** Set for a video: the id of its still picture. */
  posterId?: string
}

export interface Subscription {
  id: string
  title: string
  description: string
  frequency: 'DAY' | 'WEEK' | 'MONTH' | 'YEAR'
  interval: number
  /** Without it, the plan renews until it is cancelled. */
  billingCycles?: number
  discount?: Discount
  hidden?: boolean
}

export interface Preorder {
  enabled: boolean
  message?: string
  limit?: number
}

/** A V1 collection or a V3 category. */
export interface Collection extends Entity {
  name: string
  /** The name in other languages, by language code. */
  translations?: Record<string, string>
  slug: string
  description?: string
  visible: boolean
  picture?: Picture
  seoData?: object
  parentId?: string
  /** Its place among the categories with the same parent. */
  position: number
}

/** Catalog V3 shares an option or a modifier between products, each of which has a copy. */
export interface Customization extends Entity, Option {
  type: 'PRODUCT_OPTION' | 'MODIFIER'
}
