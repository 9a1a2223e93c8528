import type { PaymentOptionType } from '../enums'
import type {
  CartV2,
  CartV2CatalogOverrideFields,
  CartV2ItemAttributes,
  CartV2MembershipPayment,
} from './cart-v2'
import type { ConvertedMoney, ExtendedFields, TranslatableString } from './common'
import type {
  CatalogReference,
  ModifierGroup,
  ServiceProperties,
  TaxableAddress,
} from './line-item'

/** The parts of a cart that are set directly. Lines, coupons and gift cards have their own calls. */
export type CartV2Input = Pick<
  CartV2,
  | 'note'
  | 'source'
  | 'businessInfo'
  | 'customerInfo'
  | 'deliveryInfo'
  | 'taxInfo'
  | 'paymentInfo'
  | 'settings'
  | 'customCheckoutUrl'
  | 'extendedFields'
>

export interface CatalogItemInput {
  catalogReference: CatalogReference
  /** 1 to 100,000. */
  quantity: number
  catalogOverrideFields?: CartV2CatalogOverrideFields
  membershipPayment?: CartV2MembershipPayment
  inventoryAppId?: string
  extendedFields?: ExtendedFields
}

/** A line that is in no catalog. Adding one takes a merchant's permissions. */
export interface CustomItemInput {
  name: TranslatableString
  quantityInfo: { requestedQuantity: number; availableQuantity?: number; fixedQuantity?: boolean }
  pricing: {
    price: ConvertedMoney
    fullPrice?: ConvertedMoney
    priceDescription?: TranslatableString
    priceUndetermined?: boolean
  }
  attributes?: Omit<CartV2ItemAttributes, 'subscriptionInfo' | 'policies' | 'serviceProperties'> & {
    serviceProperties?: ServiceProperties<string | Date>
  }
  source?: { catalogReference?: CatalogReference; rootCatalogItemId?: string }
  modifierGroups?: ModifierGroup<ConvertedMoney>[]
  deliveryConfig?: { deliveryProfileId?: string }
  taxConfig?: { taxableAddress?: TaxableAddress; taxGroupId?: string }
  paymentConfig?: { paymentOption?: PaymentOptionType; depositAmount?: ConvertedMoney }
}

export interface CouponInput {
  code: string
}

export interface DeliveryMethodInput {
  code: string
  /** The carrier's app. */
  appId?: string
}

export interface GiftCardInput {
  code: string
  /** Spends no more than this from the card. */
  redeemAmount?: ConvertedMoney
}

export interface AddLineItemsToCurrentCartOptions {
  /** At most 300. */
  catalogItems?: CatalogItemInput[]
  customItems?: CustomItemInput[]
}

export interface CreateCurrentCartOptions extends AddLineItemsToCurrentCartOptions {
  cart?: CartV2Input
  coupons?: CouponInput[]
  giftCards?: GiftCardInput[]
  deliveryMethod?: DeliveryMethodInput
}

export interface UpdateLineItemsInCurrentCartOptions {
  /** At most 100. */
  lineItems: {
    lineItemId: string
    quantity?: { newQuantity: number }
    membershipPayment?: CartV2MembershipPayment
  }[]
}

export interface CalculateCurrentCartOptions {
  /** Reads prices and stock from the catalog first. */
  refreshCart?: boolean
}

export interface EstimateCurrentCartOptions extends CalculateCurrentCartOptions {
  calculateDelivery?: boolean
  calculateTax?: boolean
  calculateAdditionalFees?: boolean
  calculateGiftCards?: boolean
  validationConfig?: 'SKIP_VALIDATIONS' | 'PRE_CHECKOUT_VALIDATIONS' | 'CHECKOUT_VALIDATIONS'
}
