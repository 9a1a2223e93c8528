import type { CustomLineItemInput } from '../../ecom/types/cart'
import type { CheckoutLineItem } from '../../ecom/types/checkout'
import type { BuyerInfo, ContactDetails, MultiCurrencyPrice } from '../../ecom/types/common'
import type {
  CatalogOverrideFields,
  CatalogReference,
  LineItemImage,
  ServiceProperties,
} from '../../ecom/types/line-item'
import type { AppliedDiscount } from '../../ecom/types/totals'
import type { AbandonedCheckoutStatus } from '../enums'
import type { ExternalReference } from './common'

export interface AbandonedCheckout {
  id: string
  createdDate?: string
  updatedDate?: string
  status?: AbandonedCheckoutStatus
  /** When the shopper came back and paid. */
  checkoutRecoveredDate?: string
  checkoutId?: string
  cartId?: string
  /** Takes the shopper back to the checkout. */
  checkoutUrl?: string
  buyerInfo?: BuyerInfo & { userId?: string }
  buyerLanguage?: string
  contactDetails?: ContactDetails
  currency?: string
  conversionCurrency?: string
  subtotalPrice?: MultiCurrencyPrice
  totalPrice?: MultiCurrencyPrice
  lineItems?: (Pick<
    CheckoutLineItem,
    | 'id'
    | 'quantity'
    | 'catalogReference'
    | 'productName'
    | 'descriptionLines'
    | 'price'
    | 'priceBeforeDiscounts'
    | 'physicalProperties'
  > & { image?: LineItemImage })[]
  appliedDiscounts?: AppliedDiscount[]
  /** What the store's automations did to win the shopper back. */
  activities?: {
    createdDate?: string
    type?:
      | 'SCHEDULED'
      | 'EMAIL_SENT'
      | 'EMAIL_NOT_SENT'
      | 'NOTIFICATION_SENT'
      | 'TASK_CREATED'
      | 'AUTOMATION_SKIPPED'
  }[]
}

/** A prepared checkout that any number of shoppers can start from one link. */
export interface CheckoutTemplate {
  id: string
  status?: 'ACTIVE' | 'INACTIVE'
  lineItems?: {
    quantity?: number
    catalogReference?: CatalogReference
    catalogOverrideFields?: CatalogOverrideFields
  }[]
  customLineItems?: (Omit<CustomLineItemInput, 'serviceProperties'> & {
    id?: string
    serviceProperties?: ServiceProperties
  })[]
  couponCode?: string
  customization?: {
    lockedCoupon?: boolean
    lockedGiftCard?: boolean
    disabledManualPayment?: boolean
    webClient?: {
      disabledContinueShoppingButton?: boolean
      disabledPolicyAgreementCheckbox?: boolean
    }
  }
  customContentReference?: { appId?: string; componentId?: string }
  externalReference?: ExternalReference
}

interface Policy {
  visible?: boolean
  content?: string
}

interface Checkbox {
  visible?: boolean
  checkedByDefault?: boolean
}

interface Fill {
  color?: string
  image?: LineItemImage
}

/** The look of the hosted checkout. */
export interface CheckoutBrand {
  header?: {
    logo?: { image?: LineItemImage; size?: 'SMALL' | 'MEDIUM' | 'LARGE' }
    text?: string
    textColor?: string
    alignment?: 'SIDE' | 'CENTER'
    displayCheckoutLabel?: boolean
    continueShopping?: { hidden?: boolean; displayType?: 'TEXT' | 'ICON' }
    backgroundFill?: Fill
    dividerColor?: string
  }
  mainSection?: {
    formBackgroundFill?: Fill
    summaryBackgroundFill?: Fill
    dividerColor?: string
    tintedBoxColor?: string
    cornerRadius?: number
    expressButtonsCornerRadius?: 'RECTANGLE' | 'PILL'
  }
  footer?: { backgroundFill?: Fill; dividerColor?: string }
  global?: { buttonColor?: string; placeOrderButtonColor?: string; selectionColor?: string }
}

/** A site has one, so it has no id. */
export interface CheckoutSettings {
  createdDate?: string
  updatedDate?: string
  checkoutBrand?: CheckoutBrand
  checkoutPolicies?: {
    termsAndConditions?: Policy
    privacyPolicy?: Policy
    returnPolicy?: Policy
    digitalItemPolicy?: Policy
    contactUs?: Policy
    customPolicy?: Policy & { title?: string }
  }
  checkoutFields?: {
    policyAgreementCheckbox?: Checkbox
    subscriptionCheckbox?: Checkbox & { splitByChannel?: boolean }
    giftCardRedeemEnabled?: boolean
    /** Whether the merchant may charge a saved payment method later. */
    mitEnabled?: boolean
    delayCaptureEnabled?: boolean
    captureBeforeExpiryEnabled?: boolean
  }
  /** The lower-case letters are Wix's. */
  checkoutBillingFields?: 'All_FIELDS' | 'MINIMUM_REQUIRED_FIELDS'
}
