import type { ChannelType, PaymentOptionType, WeightUnit } from '../enums'
import type {
  Address,
  AddressWithContact,
  BuyerInfo,
  ExtendedFields,
  MultiCurrencyPrice,
  TranslatableString,
} from './common'
import type {
  CatalogOverrideFields,
  CatalogReference,
  DescriptionLine,
  ItemType,
  LineItemImage,
  PageUrl,
  PhysicalProperties,
  ServiceProperties,
} from './line-item'
import type { LineItemBase } from './line-item-base'
import type { SelectedShippingOption, ShippingInfo } from './shipping'
import type { ItemTaxDetails, MembershipOptions, SelectedMembership, Totals } from './totals'

/** A V1 cart. `estimateCurrentCartTotals` adds shipping and tax to its subtotals. */
export interface Cart {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
  lineItems?: CartLineItem[]
  /** Live stores send the two subtotals, although Wix does not document them. */
  subtotal?: MultiCurrencyPrice
  subtotalAfterDiscounts?: MultiCurrencyPrice
  buyerNote?: string
  buyerInfo?: BuyerInfo & { userId?: string }
  contactInfo?: AddressWithContact
  /** The currency of every `amount`. */
  currency?: string
  /** The currency of every `convertedAmount`. */
  conversionCurrency?: string
  paymentCurrency?: string
  buyerLanguage?: string
  siteLanguage?: string
  taxIncludedInPrices?: boolean
  weightUnit?: WeightUnit
  appliedDiscounts?: CartDiscount[]
  selectedShippingOption?: SelectedShippingOption
  /** Set once a checkout has been made from the cart. */
  checkoutId?: string
  overrideCheckoutUrl?: string
  /** The same on a cart, its checkout and its order. */
  purchaseFlowId?: string
  businessLocationId?: string
  extendedFields?: ExtendedFields
}

export interface CartLineItem extends LineItemBase {
  image?: LineItemImage
  selectedMembership?: { id?: string; appId?: string }
  taxGroupId?: string
}

export interface CartDiscount {
  coupon?: { id?: string; code?: string }
  merchantDiscount?: { amount?: MultiCurrencyPrice }
}

export interface LineItemInput {
  id?: string
  catalogReference: CatalogReference
  /** 1 to 100,000. */
  quantity: number
  catalogOverrideFields?: CatalogOverrideFields
  selectedMembership?: { id: string; appId: string }
  extendedFields?: ExtendedFields
}

/** A line that is in no catalog. Adding one takes a merchant's permissions. */
export interface CustomLineItemInput {
  productName: TranslatableString
  itemType: ItemType
  quantity: number
  /** One unit, as a decimal string. */
  price: string
  fullPrice?: string
  depositAmount?: string
  priceDescription?: TranslatableString
  priceUndetermined?: boolean
  descriptionLines?: DescriptionLine[]
  media?: LineItemImage
  url?: PageUrl
  quantityAvailable?: number
  fixedQuantity?: boolean
  physicalProperties?: PhysicalProperties
  serviceProperties?: ServiceProperties<string | Date>
  paymentOption?: PaymentOptionType
  catalogReference?: CatalogReference
  taxGroupId?: string
  deliveryProfileId?: string
}

export interface AddToCurrentCartOptions {
  /** At most 100. */
  lineItems?: LineItemInput[]
  customLineItems?: CustomLineItemInput[]
  businessLocationId?: string
}

export interface UpdateCurrentCartOptions {
  cartInfo?: Partial<Omit<Cart, 'lineItems' | 'createdDate' | 'updatedDate'>>
  couponCode?: string
  lineItems?: LineItemInput[]
  customLineItems?: CustomLineItemInput[]
  /** Takes a merchant's permissions. The current official SDK no longer sends it. */
  merchantDiscounts?: { amount: string; lineItemIds?: string[] }[]
  /** The paths in `cartInfo` to change. The current official SDK no longer sends it. */
  cartFieldmask?: string[]
}

export interface LineItemQuantityUpdate {
  /** The line's id, not the product's. */
  id: string
  /** 1 to 100,000. */
  quantity: number
}

export interface CreateCheckoutFromCurrentCartOptions {
  channelType: ChannelType
  email?: string
  shippingAddress?: Address
  billingAddress?: Address
  selectedShippingOption?: SelectedShippingOption
}

export interface EstimateCurrentCartTotalsOptions {
  shippingAddress?: Address
  billingAddress?: Address
  selectedShippingOption?: SelectedShippingOption
  selectedMemberships?: { memberships: SelectedMembership[] }
  calculateTax?: boolean
  calculateShipping?: boolean
  calculateAdditionalFees?: boolean
}

export interface CalculatedLineItem {
  lineItemId?: string
  paymentOption?: PaymentOptionType
  pricesBreakdown?: {
    price?: MultiCurrencyPrice
    fullPrice?: MultiCurrencyPrice
    priceBeforeDiscounts?: MultiCurrencyPrice
    lineItemPrice?: MultiCurrencyPrice
    depositAmount?: MultiCurrencyPrice
    totalDiscount?: MultiCurrencyPrice
    totalPriceBeforeTax?: MultiCurrencyPrice
    totalPriceAfterTax?: MultiCurrencyPrice
    taxDetails?: ItemTaxDetails
  }
}

export interface CartTotalsEstimate extends Totals {
  cart: Cart
  calculatedLineItems?: CalculatedLineItem[]
  shippingInfo?: ShippingInfo
  membershipOptions?: MembershipOptions & { selectedMemberships?: SelectedMembership[] }
}
