import {
  optionalEnum,
  optionalString,
  requireEnum,
  requireString,
  violation,
} from '../../kernel/body'
import { checkCountry, readEmail } from '../cart/input'
import type { Address, Cart } from '../cart/model'
import { PAYMENT_METHODS } from '../orders/model'
import { chosenMethod, deliveryMethodsFor, pricedMethod, shipsSomething } from '../pricing/delivery'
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
  payment: 'Payment',
} as const

/** The fields of the hosted checkout, as typed. */
export type CheckoutForm = Record<keyof typeof labels, string>

const names = Object.keys(labels) as (keyof CheckoutForm)[]

const SAMPLE_STREET = '1 Example Street'

const sampleAddress: Address = {
  city: 'New York',
  postalCode: '10001',
  subdivision: 'US-NY',
  country: 'US',
}

/** What the cart knows, then what the member's profile knows, then sample values. */
function prefilledForm(shop: Shop, cart: Cart): CheckoutForm {
  const member = shop.context.findMember(cart.owner.id)
  const address = cart.address?.country ? cart.address : sampleAddress
  const street = [address.streetAddress?.number, address.streetAddress?.name].join(' ').trim()
  return {
    email: cart.email ?? member?.email ?? 'guest@example.com',
    firstName: cart.contact?.firstName || member?.firstName || 'Sandbox',
    lastName: cart.contact?.lastName || member?.lastName || 'Shopper',
    addressLine: address.addressLine || street || SAMPLE_STREET,
    city: address.city || 'Exampleton',
    postalCode: address.postalCode ?? '',
    subdivision: address.subdivision ?? '',
    country: address.country ?? '',
    deliveryCode: chosenMethod(shop, { ...cart, address })?.code ?? '',
    payment: 'online',
  }
}

/** The prefilled form with the submitted fields laid over it. */
export function submittedForm(
  shop: Shop,
  cart: Cart,
  fields: Record<string, unknown>,
): CheckoutForm {
  const form = prefilledForm(shop, cart)
  for (const name of names) {
    const value = fields[name]
    if (typeof value === 'string') form[name] = value.trim()
  }
  return form
}

/** A copy of the cart with the form's details, good or bad, so that any form can be priced. */
export function withForm(cart: Cart, form: CheckoutForm): Cart {
  return {
    ...cart,
    email: form.email,
    contact: { ...cart.contact, firstName: form.firstName, lastName: form.lastName },
    address: {
      addressLine: form.addressLine || undefined,
      addressLine2: cart.address?.addressLine2,
      city: form.city || undefined,
      postalCode: form.postalCode || undefined,
      subdivision: form.subdivision.toUpperCase() || undefined,
      country: form.country.toUpperCase(),
    },
    deliveryCode: form.deliveryCode || undefined,
  }
}

/** Throws a violation that names a bad field's label. `purchase` has the form's details. */
export function checkForm(shop: Shop, purchase: Cart, form: CheckoutForm): void {
  const required = (name: keyof CheckoutForm): string => requireString(form[name], labels[name])
  for (const name of names) optionalString(form[name], labels[name], { max: 200 })
  readEmail(required('email'), labels.email)
  required('firstName')
  required('lastName')
  const country = checkCountry(required('country').toUpperCase(), labels.country)
  requireEnum(form.payment, labels.payment, PAYMENT_METHODS)
  if (!shipsSomething(purchase)) return

  const method = pricedMethod(shop, purchase)
  if (!method) throw violation(labels.deliveryCode, `to ${country} is not available`)
  const codes = deliveryMethodsFor(shop, purchase).map(({ code }) => code)
  optionalEnum(purchase.deliveryCode, labels.deliveryCode, codes)
  if (method.pickup) return
  required('addressLine')
  required('city')
}
