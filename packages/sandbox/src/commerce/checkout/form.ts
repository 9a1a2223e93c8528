import { optionalEnum, optionalString, requireString } from '../../kernel/body'
import { checkCountry, readEmail } from '../cart/input'
import type { Address, Cart } from '../cart/model'
import { deliveryMethods, standardDelivery } from '../pricing/rates'
import type { Shop } from '../shop'

export const labels = {
  email: 'E-mail',
  firstName: 'First name',
  lastName: 'Last name',
  addressLine: 'Address',
  city: 'City',
  postalCode: 'Postal code',
  subdivision: 'State or region',
  country: 'Country',
  deliveryCode: 'Delivery',
} as const

/** The fields of the hosted checkout, as typed. */
export type CheckoutForm = Record<keyof typeof labels, string>

const sampleAddress: Address = {
  addressLine: '1 Example Street',
  city: 'New York',
  postalCode: '10001',
  subdivision: 'US-NY',
  country: 'US',
}

/** What the cart knows, then what the member's profile knows, then sample values. */
export function prefilledForm({ context }: Shop, cart: Cart): CheckoutForm {
  const member = context.findMember(cart.owner.id)
  const address = cart.address?.country ? cart.address : sampleAddress
  const street = [address.streetAddress?.number, address.streetAddress?.name].join(' ').trim()
  return {
    email: cart.email ?? member?.email ?? 'guest@example.com',
    firstName: cart.contact?.firstName || member?.firstName || 'Sandbox',
    lastName: cart.contact?.lastName || member?.lastName || 'Shopper',
    addressLine: address.addressLine ?? street,
    city: address.city ?? '',
    postalCode: address.postalCode ?? '',
    subdivision: address.subdivision ?? '',
    country: address.country ?? '',
    deliveryCode: cart.deliveryCode ?? standardDelivery.code,
  }
}

/** The prefilled form with the submitted fields laid over it. */
export function submittedForm(
  shop: Shop,
  cart: Cart,
  fields: Record<string, unknown>,
): CheckoutForm {
  const form = prefilledForm(shop, cart)
  for (const name of Object.keys(labels) as (keyof CheckoutForm)[]) {
    const value = fields[name]
    if (typeof value === 'string') form[name] = value.trim()
  }
  return form
}

/** A copy of the cart with the form's details. Throws a violation that names a bad field's label. */
export function withForm(cart: Cart, form: CheckoutForm): Cart {
  const optional = (name: keyof CheckoutForm): string | undefined =>
    optionalString(form[name], labels[name], { max: 200 }) || undefined
  const required = (name: keyof CheckoutForm): string => requireString(optional(name), labels[name])
  const codes = deliveryMethods.map(({ code }) => code)
  return {
    ...cart,
    email: readEmail(required('email'), labels.email),
    contact: { ...cart.contact, firstName: required('firstName'), lastName: required('lastName') },
    address: {
      addressLine: optional('addressLine'),
      addressLine2: cart.address?.addressLine2,
      city: optional('city'),
      postalCode: optional('postalCode'),
      subdivision: optional('subdivision')?.toUpperCase(),
      country: checkCountry(required('country').toUpperCase(), labels.country),
    },
    deliveryCode: optionalEnum(form.deliveryCode, labels.deliveryCode, codes),
  }
}
