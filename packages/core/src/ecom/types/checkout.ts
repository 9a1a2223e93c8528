import type { ChannelType } from '../enums'
import type { CustomLineItemInput, LineItemInput } from './cart'
import type {
  AddressWithContact,
  BuyerInfo,
  CheckoutCustomField,
  CreatedBy,
  ExtendedFields,
  MultiCurrencyPrice,
} from './common'
import type { LineItemImage } from './line-item'
import type { LineItemBase } from './line-item-base'
import type { ShippingInfo } from './shipping'
import type {
  ItemTaxDetails,
  MembershipOptions,
  PriceSummary,
  SelectedMembership,
  Totals,
} from './totals'

/** A V1 checkout: a cart's lines with addresses and totals. In V2 the cart holds these itself. */
export interface Checkout extends Totals {
  id: string
  createdDate?: string
  updatedDate?: string
  createdBy?: CreatedBy
  cartId?: string
  purchaseFlowId?: string
  /** Whether it has become an order. */
  completed?: boolean
  channelType?: ChannelType
  lineItems?: CheckoutLineItem[]
  buyerInfo?: BuyerInfo
  buyerNote?: string
  buyerLanguage?: string
  siteLanguage?: string
  billingInfo?: AddressWithContact
  shippingInfo?: ShippingInfo & { shippingDestination?: AddressWithContact }
  /** The currency of every `convertedAmount`. */
  conversionCurrency?: string
  paymentCurrency?: string
  taxIncludedInPrice?: boolean
  payAfterFreeTrial?: PriceSummary
  membershipOptions?: MembershipOptions & {
    selectedMemberships?: { memberships?: SelectedMembership[] }
  }
  subscriptionCharges?: SubscriptionCharges[]
  customFields?: CheckoutCustomField[]
  customSettings?: {
    lockGiftCard?: boolean
    lockCouponCode?: boolean
    disabledPolicyAgreementCheckbox?: boolean
    disabledManualPayment?: boolean
  }
  businessLocationId?: string
  extendedFields?: ExtendedFields
}

export interface CreateCheckoutOptions {
  channelType: ChannelType
  /** At most 300. */
  lineItems?: LineItemInput[]
  customLineItems?: CustomLineItemInput[]
  checkoutInfo?: Partial<Omit<Checkout, 'lineItems' | 'createdDate' | 'updatedDate'>>
  couponCode?: string
  giftCardCode?: string
  /** Spends no more than this from the card, as a decimal string. */
  giftCardRedeemAmount?: string
  overrideCheckoutUrl?: string
}

export interface CheckoutLineItem extends LineItemBase {
  media?: LineItemImage
  discount?: MultiCurrencyPrice
  totalPriceBeforeTax?: MultiCurrencyPrice
  totalPriceAfterTax?: MultiCurrencyPrice
  taxDetails?: ItemTaxDetails
}

/** The payment schedule of the lines that make up one subscription. */
export interface SubscriptionCharges {
  lineItemIds?: string[]
  description?: string
  charges?: { cycleFrom?: number; cycleCount?: number; cycleBillingDate?: string }[]
}
