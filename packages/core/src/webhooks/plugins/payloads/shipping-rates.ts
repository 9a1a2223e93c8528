import type { WeightUnit } from '../../../ecom/enums'
import type { Address, ContactDetails, ExtendedFields } from '../../../ecom/types/common'
import type { CatalogReference, PhysicalProperties } from '../../../ecom/types/line-item'
import type { DeliveryLogistics } from '../../../ecom/types/shipping'
import type { ExternalReference } from '../../types/common'

/** Prices are decimal strings. */
export interface ShippingRatesLineItem {
  name?: string
  quantity?: number
  catalogReference?: CatalogReference
  physicalProperties?: PhysicalProperties
  /** One unit. */
  price?: string
  priceBeforeDiscount?: string
  /** The whole line. */
  totalPrice?: string
  totalPriceBeforeDiscount?: string
  taxIncludedInPrice?: boolean
  deliveryOriginIndex?: number
  deliveryDestinationIndex?: number
}

export interface GetShippingRatesRequest {
  lineItems?: ShippingRatesLineItem[]
  /** May be partial: a cart asks before the shopper has typed a whole address. */
  shippingDestination?: Address
  shippingOrigin?: Address
  buyerContactDetails?: ContactDetails
  weightUnit?: WeightUnit
  taxIncludedInPrices?: boolean
  deliveryPreferences?: { preferredCode?: string }
  purchaseFlowId?: string
  externalReferences?: ExternalReference[]
  extendedFields?: ExtendedFields
}

export interface ShippingRate {
  /** Your own id for the option. The order keeps it. */
  code: string
  title: string
  logistics?: Omit<DeliveryLogistics, 'deliveryTimeSlot'>
  cost: {
    /** A decimal string. */
    price: string
    /** The call's `metadata.currency`. */
    currency: string
    additionalCharges?: { type?: 'HANDLING_FEE'; details?: string; price: string }[]
  }
}

export interface GetShippingRatesResponse {
  shippingRates: ShippingRate[]
}
