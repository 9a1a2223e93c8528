/** The one product model behind both catalog versions. Amounts are in the shop's currency. */
export interface Product {
  id: string
  /** Rises with every product created, so it gives the catalog's default order. */
  numericId: number
  revision: number
  name: string
  /** The name in other languages, by language code. */
  translations?: Record<string, string>
  slug: string
  visible: boolean
  productType: 'physical' | 'digital'
  /** HTML. */
  description?: string
  sku?: string
  brand?: string
  ribbon?: string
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
  textFields: TextField[]
  /** Shown on Catalog V3 only, as are subscriptions. */
  modifiers: Option[]
  subscriptions: Subscription[]
  collectionIds: string[]
  trackQuantity: boolean
  preorder?: Preorder
  /** Absent until the stock first changes. */
  stockChange?: { count: number; at: number }
  createdAt: number
  updatedAt: number
}

/** Price, discount, cost, weight and SKU fall back on the product's. */
export interface Variant {
  id: string
  choices: Record<string, string>
  visible: boolean
  price?: number
  discount?: Discount
  cost?: number
  weight?: number
  sku?: string
  /** Counts while the product tracks quantities; below zero once preorders are taken. */
  quantity: number
  /** Counts while it does not. */
  inStock: boolean
}

export interface Option {
  name: string
  choices: Choice[]
}

export interface Choice {
  name: string
  /** A CSS colour, which makes the choice a swatch. */
  color?: string
  mediaIds: string[]
  /** Modifiers only. */
  addedPrice?: number
}

export interface Discount {
  type: 'AMOUNT' | 'PERCENT'
  value: number
}

export interface PricePerUnit {
  totalQuantity: number
  totalMeasurementUnit: string
  baseQuantity: number
  baseMeasurementUnit: string
}

export interface InfoSection {
  title: string
  description: string
}

export interface Picture {
  id: string
  altText?: string
}

export interface TextField {
  title: string
  maxLength: number
  mandatory: boolean
}

export interface Subscription {
  id: string
  title: string
  description: string
  frequency: 'DAY' | 'WEEK' | 'MONTH' | 'YEAR'
  interval: number
  percentOff: number
}

export interface Preorder {
  enabled: boolean
  message?: string
  limit?: number
}

/** A V1 collection or a V3 category. */
export interface Collection {
  id: string
  numericId: number
  name: string
  /** The name in other languages, by language code. */
  translations?: Record<string, string>
  slug: string
  description?: string
  visible: boolean
  picture?: Picture
  createdAt: number
  updatedAt: number
}
