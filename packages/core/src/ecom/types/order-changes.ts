import type { WeightUnit } from '../enums'
import type { Address, ContactDetails } from './common'

type Clearable<Fields> = { [Name in keyof Fields]?: Fields[Name] | null }

interface AddressUpdate {
  address?: Clearable<Address> | null
  contactDetails?: Clearable<ContactDetails>
}

/** The fields of an order that can change. */
export interface OrderUpdate {
  buyerInfo?: { email?: string }
  buyerLanguage?: string | null
  weightUnit?: WeightUnit
  archived?: boolean
  seenByAHuman?: boolean
  billingInfo?: AddressUpdate
  recipientInfo?: AddressUpdate
  shippingInfo?: { logistics?: { shippingDestination?: AddressUpdate } }
}

export interface CancelOrderOptions {
  /** Puts the order's Stores products back in stock. */
  restockAllItems?: boolean
  sendOrderCanceledEmail?: boolean
  /** Added to that e-mail. At most 1000 characters. */
  customMessage?: string
}
