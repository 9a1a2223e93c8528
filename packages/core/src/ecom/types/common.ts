/** An amount in the store's currency and in the shopper's, as decimal strings. Used by Cart V2. */
export interface ConvertedMoney {
  amount?: string
  convertedAmount?: string
}

/** {@link ConvertedMoney} with display text. Used by Cart V1 and checkouts. */
export interface MultiCurrencyPrice extends ConvertedMoney {
  formattedAmount?: string
  formattedConvertedAmount?: string
}

/** A decimal string in the order's currency, with display text. */
export interface OrderPrice {
  amount?: string
  formattedAmount?: string
}

/** Text in the site's language and, where it differs, in the shopper's. */
export interface TranslatableString {
  original?: string
  translated?: string
}

export interface Address {
  /** ISO 3166-1 alpha-2, such as `US`. */
  country?: string
  /** ISO 3166-2, such as `US-NY`. */
  subdivision?: string
  city?: string
  postalCode?: string
  /** The street in parts. Give this or `addressLine`. */
  streetAddress?: { name?: string; number?: string; apt?: string }
  /** The street as free text. The official SDK calls it `addressLine1`. */
  addressLine?: string
  addressLine2?: string
  formattedAddress?: string
  /** The official SDK calls it `location`. */
  geocode?: { latitude?: number; longitude?: number }
  countryFullname?: string
  subdivisionFullname?: string
}

export interface ContactDetails {
  firstName?: string
  lastName?: string
  phone?: string
  company?: string
  /** A Brazilian tax id. */
  vatId?: { id?: string; type?: 'UNSPECIFIED' | 'CPF' | 'CNPJ' }
}

export interface AddressWithContact {
  address?: Address
  contactDetails?: ContactDetails
}

/** The shopper: a visitor or a member, never both. */
export interface BuyerInfo {
  visitorId?: string
  memberId?: string
  contactId?: string
  email?: string
}

/** Who made a cart, checkout or order. One of the ids is set. */
export interface CreatedBy {
  visitorId?: string
  memberId?: string
  userId?: string
  appId?: string
}

/** Data that apps attach to an entity, by namespace. */
export interface ExtendedFields {
  namespaces?: Record<string, Record<string, unknown>>
}

/** The shopper's answer to a question that the merchant added to the checkout. */
export interface CheckoutCustomField {
  title?: string
  translatedTitle?: string
  value?: unknown
}
