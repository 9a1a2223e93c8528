/** Where a sale was made. A storefront uses `WEB`. */
export const ChannelType = {
  UNSPECIFIED: 'UNSPECIFIED',
  WEB: 'WEB',
  POS: 'POS',
  EBAY: 'EBAY',
  AMAZON: 'AMAZON',
  OTHER_PLATFORM: 'OTHER_PLATFORM',
  WIX_APP_STORE: 'WIX_APP_STORE',
  WIX_INVOICES: 'WIX_INVOICES',
  BACKOFFICE_MERCHANT: 'BACKOFFICE_MERCHANT',
  WISH: 'WISH',
  CLASS_PASS: 'CLASS_PASS',
  GLOBAL_E: 'GLOBAL_E',
  FACEBOOK: 'FACEBOOK',
  ETSY: 'ETSY',
  TIKTOK: 'TIKTOK',
  FAIRE_COM: 'FAIRE_COM',
  PAYPAL_AGENTIC_CHECKOUT: 'PAYPAL_AGENTIC_CHECKOUT',
  STRIPE_AGENTIC_CHECKOUT: 'STRIPE_AGENTIC_CHECKOUT',
} as const
export type ChannelType = (typeof ChannelType)[keyof typeof ChannelType]

export const WeightUnit = {
  UNSPECIFIED_WEIGHT_UNIT: 'UNSPECIFIED_WEIGHT_UNIT',
  KG: 'KG',
  LB: 'LB',
} as const
export type WeightUnit = (typeof WeightUnit)[keyof typeof WeightUnit]

/** Stock of a Cart V1 or checkout line. Cart V2 has `CartV2ItemStatus`. */
export const ItemAvailabilityStatus = {
  AVAILABLE: 'AVAILABLE',
  NOT_FOUND: 'NOT_FOUND',
  NOT_AVAILABLE: 'NOT_AVAILABLE',
  PARTIALLY_AVAILABLE: 'PARTIALLY_AVAILABLE',
} as const
export type ItemAvailabilityStatus =
  (typeof ItemAvailabilityStatus)[keyof typeof ItemAvailabilityStatus]

export const ItemTypePreset = {
  UNRECOGNISED: 'UNRECOGNISED',
  PHYSICAL: 'PHYSICAL',
  DIGITAL: 'DIGITAL',
  GIFT_CARD: 'GIFT_CARD',
  SERVICE: 'SERVICE',
  CUSTOM_AMOUNT_ITEM: 'CUSTOM_AMOUNT_ITEM',
} as const
export type ItemTypePreset = (typeof ItemTypePreset)[keyof typeof ItemTypePreset]

/** How and when a line is paid for. */
export const PaymentOptionType = {
  FULL_PAYMENT_ONLINE: 'FULL_PAYMENT_ONLINE',
  FULL_PAYMENT_OFFLINE: 'FULL_PAYMENT_OFFLINE',
  MEMBERSHIP: 'MEMBERSHIP',
  DEPOSIT_ONLINE: 'DEPOSIT_ONLINE',
  MEMBERSHIP_OFFLINE: 'MEMBERSHIP_OFFLINE',
  MEMBERSHIP_ONLINE_WITH_OFFLINE_REMAINDER: 'MEMBERSHIP_ONLINE_WITH_OFFLINE_REMAINDER',
} as const
export type PaymentOptionType = (typeof PaymentOptionType)[keyof typeof PaymentOptionType]

export const SubscriptionFrequency = {
  UNDEFINED: 'UNDEFINED',
  DAY: 'DAY',
  WEEK: 'WEEK',
  MONTH: 'MONTH',
  YEAR: 'YEAR',
} as const
export type SubscriptionFrequency =
  (typeof SubscriptionFrequency)[keyof typeof SubscriptionFrequency]

export const PickupMethod = {
  STORE_PICKUP: 'STORE_PICKUP',
  PICKUP_POINT: 'PICKUP_POINT',
} as const
export type PickupMethod = (typeof PickupMethod)[keyof typeof PickupMethod]

/** A carrier's charge on top of the shipping price. */
export const ShippingChargeType = {
  HANDLING_FEE: 'HANDLING_FEE',
  INSURANCE: 'INSURANCE',
} as const
export type ShippingChargeType = (typeof ShippingChargeType)[keyof typeof ShippingChargeType]

export const AdditionalFeeSource = {
  UNKNOWN_ADDITIONAL_FEE_SOURCE: 'UNKNOWN_ADDITIONAL_FEE_SOURCE',
  SERVICE_PLUGIN: 'SERVICE_PLUGIN',
  ITEM: 'ITEM',
  MANUAL: 'MANUAL',
  SHIPPING: 'SHIPPING',
  PLATFORM: 'PLATFORM',
} as const
export type AdditionalFeeSource = (typeof AdditionalFeeSource)[keyof typeof AdditionalFeeSource]

/** What a discount is taken from. */
export const AppliedDiscountType = {
  GLOBAL: 'GLOBAL',
  SPECIFIC_ITEMS: 'SPECIFIC_ITEMS',
  SHIPPING: 'SHIPPING',
} as const
export type AppliedDiscountType = (typeof AppliedDiscountType)[keyof typeof AppliedDiscountType]

/** Where a tax rate came from. `FALLBACK_RATE` stands in when the automatic one is unavailable. */
export const TaxRateType = {
  NO_TAX_COLLECTED: 'NO_TAX_COLLECTED',
  MANUAL_RATE: 'MANUAL_RATE',
  AUTO_RATE: 'AUTO_RATE',
  FALLBACK_RATE: 'FALLBACK_RATE',
} as const
export type TaxRateType = (typeof TaxRateType)[keyof typeof TaxRateType]

export const JurisdictionType = {
  UNDEFINED: 'UNDEFINED',
  COUNTRY: 'COUNTRY',
  STATE: 'STATE',
  COUNTY: 'COUNTY',
  CITY: 'CITY',
  SPECIAL: 'SPECIAL',
} as const
export type JurisdictionType = (typeof JurisdictionType)[keyof typeof JurisdictionType]

/** The address by which a line is taxed. */
export const TaxableAddressType = {
  BUSINESS: 'BUSINESS',
  BILLING: 'BILLING',
  SHIPPING: 'SHIPPING',
} as const
export type TaxableAddressType = (typeof TaxableAddressType)[keyof typeof TaxableAddressType]

/** An `ERROR` blocks the checkout and a `WARNING` does not. */
export const ViolationSeverity = {
  WARNING: 'WARNING',
  ERROR: 'ERROR',
} as const
export type ViolationSeverity = (typeof ViolationSeverity)[keyof typeof ViolationSeverity]

export const CheckoutUserType = {
  ADMIN: 'ADMIN',
  MEMBER: 'MEMBER',
  VISITOR: 'VISITOR',
  CONTACT: 'CONTACT',
} as const
export type CheckoutUserType = (typeof CheckoutUserType)[keyof typeof CheckoutUserType]
