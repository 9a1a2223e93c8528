import type { PickupMethod, ShippingChargeType } from '../enums'
import type { Address, MultiCurrencyPrice } from './common'
import type { ItemTaxDetails } from './totals'

export interface SelectedShippingOption {
  carrierId?: string
  code: string
}

export interface DeliveryLogistics {
  /** Free text, such as "3-5 days". */
  deliveryTime?: string
  deliveryTimeSlot?: { from?: string; to?: string }
  instructions?: string
  /** Set when the shopper collects the order. */
  pickupDetails?: { address?: Address; pickupMethod?: PickupMethod }
}

export interface ShippingCost {
  price?: MultiCurrencyPrice
  totalDiscount?: MultiCurrencyPrice
  totalPriceBeforeTax?: MultiCurrencyPrice
  totalPriceAfterTax?: MultiCurrencyPrice
  taxDetails?: ItemTaxDetails
}

/** One way of delivery that a carrier offers. */
export interface CarrierShippingOption {
  code?: string
  title?: string
  logistics?: DeliveryLogistics
  cost?: {
    price?: MultiCurrencyPrice
    otherCharges?: { type?: ShippingChargeType; details?: string; price?: MultiCurrencyPrice }[]
  }
  /** Whether it covers only some of the lines. */
  partial?: boolean
}

export interface SelectedCarrierServiceOption extends Omit<CarrierShippingOption, 'cost'> {
  carrierId?: string
  cost?: ShippingCost
  /** False when Wix picked the option in place of the one asked for. */
  requestedShippingOption?: boolean
}

export interface ShippingInfo {
  region?: { id?: string; name?: string }
  selectedCarrierServiceOption?: SelectedCarrierServiceOption
  carrierServiceOptions?: { carrierId?: string; shippingOptions?: CarrierShippingOption[] }[]
}
