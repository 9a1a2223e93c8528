import type {
  AdditionalFeeSource,
  AppliedDiscountType,
  ChannelType,
  PaymentOptionType,
  PickupMethod,
  WeightUnit,
} from '../enums'
import type {
  FulfillmentStatus,
  OrderActivityType,
  OrderStatus,
  PaymentStatus,
} from '../order-enums'
import type {
  Address,
  AddressWithContact,
  BuyerInfo,
  CheckoutCustomField,
  CreatedBy,
  ExtendedFields,
  OrderPrice,
  TranslatableString,
} from './common'
import type {
  CatalogReference,
  DescriptionLine,
  ItemType,
  LineItemImage,
  ModifierGroup,
  PhysicalProperties,
  SubscriptionSettings,
} from './line-item'
import type { DeliveryLogistics } from './shipping'
import type { TaxBreakdown } from './totals'

export interface Order {
  id: string
  /** The number that the merchant and the shopper see. */
  number?: string
  createdDate?: string
  updatedDate?: string
  /** When the sale happened, which for an imported order is before `createdDate`. */
  purchasedDate?: string
  status?: OrderStatus
  paymentStatus?: PaymentStatus
  fulfillmentStatus?: FulfillmentStatus
  archived?: boolean
  seenByAHuman?: boolean
  lineItems?: OrderLineItem[]
  buyerInfo?: BuyerInfo
  buyerNote?: string
  buyerLanguage?: string
  siteLanguage?: string
  billingInfo?: AddressWithContact
  /** Who gets the goods, also when they go to a pickup point. */
  recipientInfo?: AddressWithContact
  shippingInfo?: OrderShippingInfo
  currency?: string
  currencyConversionDetails?: { originalCurrency?: string; conversionRate?: string }
  weightUnit?: WeightUnit
  priceSummary?: OrderPriceSummary
  payAfterFreeTrial?: OrderPriceSummary
  balanceSummary?: {
    /** What is left to pay. */
    balance?: OrderPrice
    paid?: OrderPrice
    pending?: OrderPrice
    authorized?: OrderPrice
    refunded?: OrderPrice
    pendingRefund?: OrderPrice
  }
  taxIncludedInPrices?: boolean
  taxInfo?: { totalTax?: OrderPrice; taxExempt?: boolean }
  appliedDiscounts?: OrderDiscount[]
  additionalFees?: OrderFee[]
  activities?: OrderActivity[]
  customFields?: CheckoutCustomField[]
  channelInfo?: { type?: ChannelType; externalOrderId?: string; externalOrderUrl?: string }
  createdBy?: CreatedBy
  checkoutId?: string
  /** The same on a cart, its checkout and its order. */
  purchaseFlowId?: string
  businessLocation?: { id?: string; name?: string }
  tags?: { tags?: { tagIds?: string[] }; privateTags?: { tagIds?: string[] } }
  extendedFields?: ExtendedFields
}

export interface OrderLineItem {
  id: string
  quantity: number
  refundQuantity?: number
  restockQuantity?: number
  productName?: TranslatableString
  catalogReference?: CatalogReference
  descriptionLines?: DescriptionLine[]
  image?: LineItemImage
  itemType?: ItemType
  physicalProperties?: PhysicalProperties
  /** One unit, after its discounts. */
  price?: OrderPrice
  priceBeforeDiscounts?: OrderPrice
  priceDescription?: TranslatableString
  /** The whole line. */
  lineItemPrice?: OrderPrice
  totalDiscount?: OrderPrice
  totalPriceBeforeTax?: OrderPrice
  totalPriceAfterTax?: OrderPrice
  depositAmount?: OrderPrice
  taxInfo?: OrderItemTaxInfo
  paymentOption?: PaymentOptionType
  modifierGroups?: ModifierGroup<OrderPrice>[]
  fulfillerId?: string
  /** The download of a digital item. The link stops working at `expirationDate`. */
  digitalFile?: { fileId?: string; link?: string; expirationDate?: string }
  subscriptionInfo?: {
    id?: string
    cycleNumber?: number
    subscriptionOptionTitle?: string
    subscriptionOptionDescription?: string
    chargesDescription?: string
    subscriptionSettings?: SubscriptionSettings
  }
  extendedFields?: ExtendedFields
}

export interface OrderPriceSummary {
  subtotal?: OrderPrice
  shipping?: OrderPrice
  tax?: OrderPrice
  discount?: OrderPrice
  totalAdditionalFees?: OrderPrice
  total?: OrderPrice
  /** In Wix's sample orders, though not in its reference. The two differ by what a gift card paid. */
  totalWithGiftCard?: OrderPrice
  totalWithoutGiftCard?: OrderPrice
}

export interface OrderItemTaxInfo {
  taxAmount?: OrderPrice
  taxableAmount?: OrderPrice
  /** A fraction: `'0.08'` is 8%. */
  taxRate?: string
  taxGroupId?: string
  taxIncludedInPrice?: boolean
  taxBreakdown?: TaxBreakdown<OrderPrice>[]
}

export interface OrderShippingInfo {
  carrierId?: string
  code?: string
  title?: string
  region?: { name?: string }
  logistics?: Omit<DeliveryLogistics, 'pickupDetails'> & {
    shippingDestination?: AddressWithContact
    pickupDetails?: {
      address?: Omit<Address, 'geocode' | 'formattedAddress'>
      pickupMethod?: PickupMethod
    }
  }
  cost?: {
    price?: OrderPrice
    discount?: OrderPrice
    totalPriceBeforeTax?: OrderPrice
    totalPriceAfterTax?: OrderPrice
    taxInfo?: OrderItemTaxInfo
  }
}

/** Holds one of `coupon`, `merchantDiscount` and `discountRule`. */
export interface OrderDiscount {
  id?: string
  discountType?: AppliedDiscountType
  coupon?: { id?: string; code?: string; name?: string; amount?: OrderPrice }
  merchantDiscount?: { description?: string; amount?: OrderPrice }
  discountRule?: { id?: string; name?: TranslatableString; amount?: OrderPrice }
  lineItemDiscounts?: { id?: string; totalDiscount?: OrderPrice }[]
}

export interface OrderFee {
  id?: string
  code?: string
  name?: string
  source?: Exclude<AdditionalFeeSource, 'UNKNOWN_ADDITIONAL_FEE_SOURCE'>
  providerAppId?: string
  lineItemIds?: string[]
  price?: OrderPrice
  priceBeforeTax?: OrderPrice
  priceAfterTax?: OrderPrice
  taxInfo?: OrderItemTaxInfo
}

/** An entry in an order's history. */
export interface OrderActivity {
  id?: string
  createdDate?: string
  activityType?: OrderActivityType
  authorEmail?: string
  merchantComment?: { message?: string }
  refundInitiated?: { refundId?: string; amount?: OrderPrice; reason?: string }
}
