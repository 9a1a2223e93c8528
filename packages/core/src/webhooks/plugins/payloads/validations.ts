import type { ViolationSeverity, WeightUnit } from '../../../ecom/enums'
import type { CalculatedLineItem } from '../../../ecom/types/cart'
import type {
  AddressWithContact,
  CheckoutCustomField,
  ExtendedFields,
  MultiCurrencyPrice,
} from '../../../ecom/types/common'
import type { LineItemBase } from '../../../ecom/types/line-item-base'
import type { ShippingCost } from '../../../ecom/types/shipping'
import type { ItemTaxDetails, PriceSummary } from '../../../ecom/types/totals'
import type { ExternalReference } from '../../types/common'
import type { PluginDiscount } from './common'

type Taxed<Prices> = Omit<Prices, 'taxDetails'> & {
  taxDetails?: Omit<ItemTaxDetails, 'taxRate'> & { isTaxIncluded?: boolean }
}

export interface ValidationLineItem
  extends Pick<
    LineItemBase,
    | 'id'
    | 'quantity'
    | 'catalogReference'
    | 'productName'
    | 'price'
    | 'physicalProperties'
    | 'itemType'
    | 'subscriptionOptionInfo'
  > {
  pricesBreakdown?: Taxed<Omit<NonNullable<CalculatedLineItem['pricesBreakdown']>, 'depositAmount'>>
}

/** The cart or checkout to judge. */
export interface ValidationInfo {
  lineItems?: ValidationLineItem[]
  buyerDetails?: { email?: string; contactId?: string }
  billingInfo?: AddressWithContact
  shippingAddress?: AddressWithContact
  shippingInfo?: {
    selectedCarrierServiceOption?: {
      code?: string
      title?: string
      cost?: Taxed<ShippingCost>
      partial?: boolean
      deliveryTimeSlot?: { from?: string; to?: string }
      deliveryAllocations?: {
        deliveryCarrier?: { appId?: string; code?: string }
        deliveryRegion?: { id?: string; name?: string }
        applicableLineItems?: { lineItemIds?: string[] }
      }[]
    }
  }
  priceSummary?: PriceSummary
  appliedDiscounts?: PluginDiscount[]
  giftCard?: { id?: string; obfuscatedCode?: string; appId?: string; amount?: MultiCurrencyPrice }
  customFields?: { fields?: CheckoutCustomField[] }
  externalReference?: ExternalReference
  weightUnit?: WeightUnit
  currency?: string
  conversionCurrency?: string
  paymentCurrency?: string
}

export interface GetValidationViolationsRequest {
  sourceInfo?: { source?: 'CART' | 'CHECKOUT' | 'OTHER'; purchaseFlowId?: string }
  validationInfo?: ValidationInfo
  extendedFields?: ExtendedFields
}

export interface ValidationViolation {
  severity: ViolationSeverity
  /** Shown to the shopper. */
  description: string
  /** Where it is shown: beside one line, or for the whole purchase. */
  target:
    | { lineItem: { id: string; name?: 'LINE_ITEM_DEFAULT' }; other?: never }
    | { other: { name?: 'OTHER_DEFAULT' }; lineItem?: never }
}

export interface GetValidationViolationsResponse {
  /** Empty when all is well. */
  violations: ValidationViolation[]
}
