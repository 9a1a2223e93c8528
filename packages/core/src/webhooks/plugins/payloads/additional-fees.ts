import type { PickupMethod, ShippingChargeType } from '../../../ecom/enums'
import type { Address, ContactDetails, ExtendedFields } from '../../../ecom/types/common'
import type {
  CatalogReference,
  ModifierGroup,
  PhysicalProperties,
  TaxableAddress,
} from '../../../ecom/types/line-item'
import type { PluginDiscount } from './common'

interface Cost {
  price?: string
  totalDiscount?: string
}

/** Prices are decimal strings. */
export interface CalculateAdditionalFeesRequest {
  lineItems?: {
    id?: string
    quantity?: number
    productName?: string
    catalogReference?: CatalogReference
    /** One unit. */
    price?: string
    depositAmount?: string
    physicalProperties?: PhysicalProperties
    modifierGroups?: ModifierGroup<string>[]
  }[]
  subtotal?: string
  appliedDiscounts?: PluginDiscount[]
  buyerDetails?: { contactDetails?: ContactDetails }
  shippingAddress?: Address
  shippingInfo?: {
    selectedCarrierServiceOption?: {
      code?: string
      title?: string
      logistics?: {
        deliveryTime?: string
        instructions?: string
        pickupDetails?: {
          address?: Address
          businessLocation?: boolean
          pickupMethod?: PickupMethod
        }
      }
      cost?: Cost
      otherCharges?: { type?: ShippingChargeType; details?: string; cost?: Cost }[]
    }
  }
  purchaseFlowId?: string
  businessLocationId?: string
  extendedFields?: ExtendedFields
}

export interface CalculatedFee {
  /** Your own id for the fee. */
  code?: string
  name: string
  translatedName?: string
  /** A decimal string. */
  price: string
  taxDetails?: { taxable?: boolean; taxGroupId?: string; taxableAddress?: TaxableAddress }
  /** Leave it out for a fee on the whole cart. */
  lineItemIds?: string[]
}

export interface CalculateAdditionalFeesResponse {
  additionalFees: CalculatedFee[]
  /** The call's `metadata.currency`. */
  currency?: string
}
