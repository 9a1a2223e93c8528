import type {
  AdditionalFeeSource,
  AppliedDiscountType,
  JurisdictionType,
  TaxRateType,
  ViolationSeverity,
  WeightUnit,
} from '../enums'
import type { MultiCurrencyPrice, TranslatableString } from './common'

export interface PriceSummary {
  subtotal?: MultiCurrencyPrice
  shipping?: MultiCurrencyPrice
  tax?: MultiCurrencyPrice
  discount?: MultiCurrencyPrice
  additionalFees?: MultiCurrencyPrice
  total?: MultiCurrencyPrice
}

/** One authority's share of a tax. */
export interface TaxBreakdown<Money> {
  jurisdiction?: string
  jurisdictionType?: JurisdictionType
  taxName?: string
  taxType?: string
  /** A fraction: `'0.08'` is 8%. */
  rate?: string
  taxAmount?: Money
  taxableAmount?: Money
  nonTaxableAmount?: Money
}

export interface ItemTaxDetails {
  taxableAmount?: MultiCurrencyPrice
  /** A fraction: `'0.08'` is 8%. */
  taxRate?: string
  totalTax?: MultiCurrencyPrice
  taxBreakdown?: TaxBreakdown<MultiCurrencyPrice>[]
}

export interface TaxSummary {
  taxableAmount?: MultiCurrencyPrice
  totalTax?: MultiCurrencyPrice
  calculationDetails?: { rateType?: TaxRateType }
}

/** Holds one of `coupon`, `merchantDiscount` and `discountRule`. */
export interface AppliedDiscount {
  discountType?: AppliedDiscountType
  lineItemIds?: string[]
  coupon?: { id?: string; code?: string; name?: string; amount?: MultiCurrencyPrice }
  merchantDiscount?: { amount?: MultiCurrencyPrice; percentage?: number }
  discountRule?: { id?: string; name?: TranslatableString; amount?: MultiCurrencyPrice }
}

export interface AdditionalFee {
  code?: string
  name?: string
  translatedName?: string
  source?: AdditionalFeeSource
  providerAppId?: string
  lineItemIds?: string[]
  price?: MultiCurrencyPrice
  priceBeforeTax?: MultiCurrencyPrice
  priceAfterTax?: MultiCurrencyPrice
  taxDetails?: ItemTaxDetails
}

/** A plan or pass that can pay for some lines. */
export interface Membership {
  id?: string
  appId?: string
  name?: TranslatableString
  lineItemIds?: string[]
  credits?: { total?: number; remaining?: number }
  expirationDate?: string
}

export interface SelectedMembership {
  id: string
  appId: string
  lineItemIds?: string[]
}

export interface MembershipOptions {
  eligibleMemberships?: Membership[]
  invalidMemberships?: { membership?: Membership; reason?: string }[]
}

export interface CalculationFailure {
  applicationError?: { code?: string; description?: string; data?: Record<string, unknown> }
  validationError?: { fieldViolations?: { field?: string; description?: string }[] }
  systemError?: { errorCode?: string }
}

/** The parts of a total that could not be worked out. The call itself still succeeds. */
export interface CalculationErrors {
  generalShippingCalculationError?: CalculationFailure
  selectedShippingOptionError?: CalculationFailure
  carrierErrors?: { errors?: { carrierId?: string; error?: CalculationFailure }[] }
  taxCalculationError?: CalculationFailure
  couponCalculationError?: CalculationFailure
  discountsCalculationError?: CalculationFailure
  giftCardCalculationError?: CalculationFailure
  membershipError?: CalculationFailure
  orderValidationErrors?: NonNullable<CalculationFailure['applicationError']>[]
}

/** An objection from one of the store's validation plugins. */
export interface Violation {
  severity?: ViolationSeverity
  description?: string
  target?: { lineItem?: { id?: string; name?: string }; other?: { name?: string } }
}

/** What an estimate of a V1 cart and a checkout both work out. */
export interface Totals {
  currency?: string
  weightUnit?: WeightUnit
  priceSummary?: PriceSummary
  payNow?: PriceSummary
  payLater?: PriceSummary
  taxSummary?: TaxSummary
  appliedDiscounts?: AppliedDiscount[]
  additionalFees?: AdditionalFee[]
  giftCard?: { obfuscatedCode?: string; appId?: string; amount?: MultiCurrencyPrice }
  calculationErrors?: CalculationErrors
  violations?: Violation[]
}
