import type { CartV2ItemStatus } from '../cart-v2-enums'
import type { ChannelType, PaymentOptionType, WeightUnit } from '../enums'
import type {
  Address,
  BuyerInfo,
  ContactDetails,
  ConvertedMoney,
  CreatedBy,
  ExtendedFields,
  TranslatableString,
} from './common'
import type {
  CatalogOverrideFields,
  CatalogReference,
  DescriptionLine,
  ItemPolicy,
  ItemType,
  LineItemImage,
  ModifierGroup,
  PageUrl,
  PhysicalProperties,
  ServiceProperties,
  SubscriptionOptionInfo,
  TaxableAddress,
} from './line-item'

/** A V2 cart, which is also its own checkout. Its amounts come with no display text. */
export interface CartV2 {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
  lineItems?: CartV2LineItem[]
  /** The lines alone. `estimateCurrentCart` adds coupons, delivery and tax. */
  subtotal?: ConvertedMoney
  note?: string
  /** At most one. */
  coupons?: { id: string; code: string }[]
  source?: {
    channelType?: ChannelType
    createdBy?: CreatedBy
    externalReferences?: { appId?: string; resourceId?: string }[]
    customContentReference?: { appId?: string; componentId?: string }
  }
  businessInfo?: {
    /** The currency of every `amount`. */
    currencyCode?: string
    languageCode?: string
    locationId?: string
  }
  customerInfo?: CartV2CustomerInfo
  deliveryInfo?: { address?: Address; method?: CartV2DeliveryMethod; weightUnit?: WeightUnit }
  taxInfo?: { pricesIncludeTax?: boolean; taxExemptGroupId?: string }
  paymentInfo?: {
    currencyCode?: string
    billingAddress?: Address
    billingContact?: ContactDetails
    giftCards?: CartV2GiftCard[]
  }
  settings?: {
    lockGiftCard?: boolean
    lockCouponCode?: boolean
    policyAgreementCheckboxDisabled?: boolean
    manualPaymentDisabled?: boolean
  }
  /** Once true, the cart can no longer change. */
  orderPlaced?: boolean
  orderId?: string
  /** The same on a cart and its order. */
  purchaseFlowId?: string
  customCheckoutUrl?: string
  currentCart?: boolean
  demo?: boolean
  extendedFields?: ExtendedFields
}

export interface CartV2CustomerInfo extends BuyerInfo, ContactDetails {
  userId?: string
  /** The currency of every `convertedAmount`. */
  currencyCode?: string
  languageCode?: string
}

export interface CartV2DeliveryMethod {
  code?: string
  appId?: string
  title?: TranslatableString
  pickup?: boolean
}

export interface CartV2GiftCard {
  id: string
  obfuscatedCode?: string
  appId?: string
  externalId?: string
  requestedRedeemAmount?: ConvertedMoney
}

export interface CartV2LineItem {
  id: string
  name?: TranslatableString
  status?: CartV2ItemStatus
  quantityInfo?: {
    /** What the shopper asked for. */
    requestedQuantity?: number
    /** What stock allows, and what is charged for. */
    confirmedQuantity?: number
    availableQuantity?: number
    fixedQuantity?: boolean
  }
  pricing?: {
    unitPrice?: ConvertedMoney
    totalPrice?: ConvertedMoney
    priceDescription?: TranslatableString
    priceUndetermined?: boolean
    breakdown?: {
      fullPrice?: ConvertedMoney
      salePrice?: ConvertedMoney
      totalModifiersPrice?: ConvertedMoney
    }
  }
  source?: {
    catalogReference?: CatalogReference
    catalogOverrideFields?: CartV2CatalogOverrideFields
    rootCatalogItemId?: string
    inventoryAppId?: string
  }
  attributes?: CartV2ItemAttributes
  modifierGroups?: ModifierGroup<ConvertedMoney>[]
  discounts?: {
    name?: TranslatableString
    amountOff?: ConvertedMoney
    source?: CartV2DiscountSource
  }[]
  deliveryConfig?: { deliveryProfileId?: string; fulfillerId?: string }
  taxConfig?: { taxableAddress?: TaxableAddress; taxGroupId?: string }
  paymentConfig?: {
    paymentOption?: PaymentOptionType
    depositAmount?: ConvertedMoney
    savePaymentMethod?: boolean
    consentRequiredPaymentPolicy?: string
    membership?: CartV2MembershipPayment & { name?: TranslatableString; redemptionCost?: number }
  }
  customLineItem?: boolean
  extendedFields?: ExtendedFields
}

export interface CartV2ItemAttributes {
  descriptionLines?: DescriptionLine[]
  image?: LineItemImage
  url?: PageUrl
  itemType?: ItemType
  physicalProperties?: PhysicalProperties
  serviceProperties?: ServiceProperties
  subscriptionInfo?: SubscriptionOptionInfo
  policies?: ItemPolicy[]
  membersOnly?: boolean
}

/** Values that replace the catalog's for one line. Setting them takes a merchant's permissions. */
export interface CartV2CatalogOverrideFields
  extends Omit<CatalogOverrideFields, 'productName' | 'price'> {
  name?: TranslatableString
  salePrice?: string
}

export interface CartV2DiscountSource {
  sourceType?: 'AUTOMATIC_RULE' | 'COUPON'
  couponCode?: string
}

/** Pays for a line with a plan that the shopper holds, or with one in the same cart. */
export interface CartV2MembershipPayment {
  existingMembership?: { appId?: string; membershipId?: string }
  futureMembership?: { lineItemId?: string; benefitId?: string }
}
