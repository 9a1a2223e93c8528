import type { Address, ExtendedFields } from '../../ecom/types/common'
import type { CalculationType, ShippingRuleType } from '../enums'
import type { Revised } from './common'

/** A way of delivery that the merchant prices. Amounts are decimal strings. */
export interface ShippingOption extends Revised {
  title?: string
  /** Free text, such as "3-5 days". */
  estimatedDeliveryTime?: string
  deliveryRegionId?: string
  deliveryRegionIds?: string[]
  rates?: {
    amount?: string
    multiplyByQuantity?: boolean
    conditions?: {
      type?: ShippingRuleType
      operator?: 'EQ' | 'GT' | 'GTE' | 'LT' | 'LTE'
      value?: string
    }[]
  }[]
  extendedFields?: ExtendedFields
}

export interface DeliveryRegion {
  id: string
  createdDate?: string
  name?: string
  active?: boolean
  destinations?: { countryCode?: string; subdivisions?: string[] }[]
  deliveryCarriers?: {
    appId?: string
    /** Offered when the carrier gives no rate. */
    backupRate?: { title?: string; amount?: string; active?: boolean }
    additionalCharges?: { description?: string; amount?: string }[]
  }[]
}

/** Where a group of products can be sent, and by whom. */
export interface DeliveryProfile extends Revised {
  name?: string
  default?: boolean
  deliveryRegions?: DeliveryRegion[]
  createdBy?: { userId?: string; appId?: string }
  extendedFields?: ExtendedFields
}

export interface DeliveryRegionChange extends Omit<DeliveryRegion, 'id'> {
  deliveryProfileId: string
  deliveryRegionId: string
}

interface ShippoService<Name> {
  id?: string
  service?: Name
  serviceSettings?: {
    estimatedDeliveryTime?: string
    freeDeliveryMinimumAmount?: string
    handlingFee?: { value?: string; calculationType?: CalculationType }
  }
}

/** How a store ships by USPS, through Shippo. */
export interface ShippoConfiguration extends Revised {
  deliveryRegionId?: string
  deliveryRegionIds?: string[]
  osLocationId?: string
  shipFromAddress?: Address
  domesticServices?: ShippoService<'GROUND_ADVANTAGE' | 'PRIORITY_MAIL' | 'PRIORITY_MAIL_EXPRESS'>[]
  internationalServices?: ShippoService<
    | 'FIRST_CLASS_PACKAGE_INTERNATIONAL'
    | 'PRIORITY_MAIL_INTERNATIONAL'
    | 'PRIORITY_MAIL_EXPRESS_INTERNATIONAL'
  >[]
  packageType?:
    | 'CUSTOM'
    | 'FLAT_RATE_ENVELOPE'
    | 'PADDED_FLAT_RATE_ENVELOPE'
    | 'SMALL_FLAT_RATE_BOX'
    | 'MEDIUM_FLAT_RATE_BOX_1'
    | 'MEDIUM_FLAT_RATE_BOX_2'
    | 'LARGE_FLAT_RATE_BOX'
  packageDetails?: {
    name?: string
    dimensions?: { length?: string; width?: string; height?: string }
    maxNumberOfProducts?: string
  }
  backupWeight?: string
  extendedFields?: ExtendedFields
}
