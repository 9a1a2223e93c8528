import type { Shape } from '../../values/shape'
import type { Address, AddressWithContact, ContactDetails, OrderPrice } from '../types/common'
import type { CatalogReference } from '../types/line-item'

export const ADDRESS: Shape<Address> = {
  country: true,
  subdivision: true,
  city: true,
  postalCode: true,
  streetAddress: { name: true, number: true, apt: true },
  addressLine: true,
  addressLine2: true,
  formattedAddress: true,
  geocode: { latitude: true, longitude: true },
  countryFullname: true,
  subdivisionFullname: true,
  // A member's saved address.
  $read: 'id',
}
export const CONTACT: Shape<ContactDetails> = {
  firstName: true,
  lastName: true,
  phone: true,
  company: true,
  vatId: { id: true, type: true },
}
export const ADDRESS_WITH_CONTACT: Shape<AddressWithContact> = {
  address: ADDRESS,
  contactDetails: CONTACT,
}
export const ORDER_PRICE: Shape<OrderPrice> = { amount: true, formattedAmount: true }
export const REFERENCE: Shape<CatalogReference> = {
  appId: true,
  catalogItemId: true,
  options: true,
}
