import type {
  ItemTypePreset,
  PaymentOptionType,
  SubscriptionFrequency,
  TaxableAddressType,
} from '../enums'
import type { TranslatableString } from './common'

/** Points a line at an item in some app's catalog. */
export interface CatalogReference {
  /** The app that owns the catalog. Wix Stores is `215238eb-22a5-4c36-9e7b-e7c08025e04e`. */
  appId: string
  /** For Wix Stores, the product id. */
  catalogItemId: string
  /**
   * Defined by the catalog's app. Wix Stores reads `variantId`, `options`, `customTextFields`,
   * `subscriptionOptionId` and `preOrderRequested`.
   */
  options?: Record<string, unknown>
}

export interface LineItemImage {
  /** The media id. */
  id?: string
  url?: string
  width?: number
  height?: number
  altText?: string
  filename?: string
  urlExpirationDate?: string
  focalPoint?: { x?: number; y?: number }
}

/** The item's page on the Wix site. */
export interface PageUrl {
  relativePath?: string
  url?: string
}

/** A detail to show under the item's name, such as "Size: M". It holds a text or a colour. */
export interface DescriptionLine {
  name?: TranslatableString
  plainText?: TranslatableString
  colorInfo?: TranslatableString & { code?: string }
}

export interface PhysicalProperties {
  /** In the weight unit of the cart or order. */
  weight?: number
  sku?: string
  shippable?: boolean
}

export interface ItemType {
  preset?: ItemTypePreset
  custom?: string
}

export interface SubscriptionSettings {
  frequency?: SubscriptionFrequency
  /** How many units of `frequency` lie between two payments. */
  interval?: number
  autoRenewal?: boolean
  /** The number of payments, for a subscription that does not renew by itself. */
  billingCycles?: number
  enableCustomerCancellation?: boolean
  freeTrialPeriod?: { frequency?: SubscriptionFrequency; interval?: number }
  startDate?: string
}

export interface SubscriptionOptionInfo {
  title?: TranslatableString
  description?: TranslatableString
  subscriptionSettings?: SubscriptionSettings
}

/** When a booked service takes place. Inputs take a `Date` too. */
export interface ServiceProperties<Time = string> {
  scheduledDate?: Time
  numberOfParticipants?: number
}

export interface ItemPolicy {
  title?: string
  content?: string
}

export interface TaxableAddress {
  addressType?: TaxableAddressType
}

/** Extras chosen for a line, such as toppings. */
export interface ModifierGroup<Money> {
  id?: string
  name?: TranslatableString
  modifiers?: {
    id?: string
    label?: TranslatableString
    details?: TranslatableString
    quantity?: number
    price?: Money
  }[]
}

/** Values that replace the catalog's for one line. Setting them takes a merchant's permissions. */
export interface CatalogOverrideFields {
  productName?: TranslatableString
  price?: string
  fullPrice?: string
  depositAmount?: string
  descriptionLines?: DescriptionLine[]
  physicalProperties?: PhysicalProperties
  image?: LineItemImage
  paymentOption?: { value?: PaymentOptionType }
  savePaymentMethod?: boolean
}
