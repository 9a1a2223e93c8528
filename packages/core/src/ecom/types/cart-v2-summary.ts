import type {
  CartV2DiscountScope,
  CartV2ViolationCode,
  CartV2ViolationScope,
  InvalidCouponReason,
} from '../cart-v2-enums'
import type { ViolationSeverity } from '../enums'
import type { CartV2, CartV2DeliveryMethod, CartV2DiscountSource } from './cart-v2'
import type { SubscriptionCharges } from './checkout'
import type { ConvertedMoney, TranslatableString } from './common'
import type { Violation } from './totals'

export interface CartV2WithSummary {
  cart: CartV2
  summary: CartV2Summary
}

/** What one revision of a cart costs, and what stands between it and an order. */
export interface CartV2Summary {
  cartId?: string
  cartRevision?: string
  calculationId?: string
  priceVerificationToken?: string
  priceSummary?: CartV2PriceSummary
  lineItems?: {
    lineItemId?: string
    quantity?: number
    unitPrice?: ConvertedMoney
    totalPrice?: ConvertedMoney
  }[]
  discounts?: {
    name?: TranslatableString
    source?: CartV2DiscountSource
    scope?: CartV2DiscountScope
    total?: ConvertedMoney
    subscriptionCycles?: number
    lineItemDiscounts?: { lineItemId?: string; amountOff?: ConvertedMoney }[]
  }[]
  deliverySummary?: { method?: CartV2DeliveryMethod; price?: ConvertedMoney }
  additionalFees?: {
    code?: string
    name?: TranslatableString
    price?: ConvertedMoney
    providerAppId?: string
    lineItemIds?: string[]
  }[]
  taxSummary?: {
    pricesIncludeTax?: boolean
    taxes?: {
      name?: TranslatableString
      amount?: ConvertedMoney
      taxableAmount?: ConvertedMoney
      exemptAmount?: ConvertedMoney
    }[]
    lineItemTaxes?: { lineItemId?: string; tax?: ConvertedMoney; rate?: string }[]
    additionalFeeTaxes?: { additionalFeeCode?: string; tax?: ConvertedMoney }[]
    deliveryTax?: ConvertedMoney
    totalExempt?: ConvertedMoney
  }
  paymentSummary?: {
    payNow?: ConvertedMoney
    payLater?: ConvertedMoney
    payAfterFreeTrial?: ConvertedMoney
    giftCards?: { giftCardId?: string; redeemAmount?: ConvertedMoney }[]
    totalAfterGiftCards?: ConvertedMoney
    requiresPaymentAfterGiftCard?: boolean
    memberships?: { id?: string; appId?: string; lineItemIds?: string[] }[]
    subscriptionCharges?: SubscriptionCharges[]
  }
  violations?: CartV2Violation[]
}

export interface CartV2PriceSummary {
  subtotal?: ConvertedMoney
  discount?: ConvertedMoney
  delivery?: ConvertedMoney
  additionalFees?: ConvertedMoney
  tax?: ConvertedMoney
  total?: ConvertedMoney
}

/** A problem with the cart. `code` tells which of the `…Data` fields is set, if any. */
export interface CartV2Violation {
  code?: CartV2ViolationCode
  scope?: CartV2ViolationScope
  severity?: ViolationSeverity
  description?: string
  lineItemsOutOfStockData?: { lineItemIds?: string[]; allLineItemsOutOfStock?: boolean }
  membersOnlyItemData?: { lineItemIds?: string[] }
  invalidCouponCodeData?: { couponCode?: string }
  invalidCouponStatusData?: {
    couponCode?: string
    reason?: InvalidCouponReason
    minSubtotalNotReachedDetails?: { requiredMinimumSubtotal?: ConvertedMoney }
    minLineItemQuantityNotReachedDetails?: { requiredMinimumQuantity?: number }
  }
  invalidGiftCardCodeData?: { giftCardId?: string; giftCardCode?: string }
  invalidGiftCardStatusData?: { giftCardId?: string; giftCardCode?: string; reason?: string }
  invalidMembershipStatusData?: { membershipId?: string; reason?: string }
  subtotalBelowOrderMinimumData?: {
    minimumOrderSubtotal?: ConvertedMoney
    remainingAmount?: ConvertedMoney
  }
  customValidationData?: Pick<Violation, 'target'>
}
