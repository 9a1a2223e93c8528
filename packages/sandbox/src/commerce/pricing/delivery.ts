import { type Cart, confirmedQuantity } from '../cart/model'
import type { Shop } from '../shop'

export interface DeliveryMethod {
  code: string
  /** The app that offers the method: `carrierId` on V1, `appId` on V2. */
  appId: string
  title: string
  deliveryTime?: string
  /** In minor units. */
  price: bigint
  pickup: boolean
}

const CARRIER_ID = 'ca771e70-0000-4000-8000-000000000001'

const ownMethods = [
  { code: 'standard', title: 'Standard shipping', deliveryTime: '3 to 5 working days', price: 5 },
  { code: 'express', title: 'Express', deliveryTime: 'Next working day', price: 15 },
  { code: 'pickup', title: 'Store pickup', deliveryTime: 'In 2 hours', price: 0 },
]

/** What is on offer for the cart's address: nothing, where the store does not deliver. */
export function deliveryMethodsFor({ context, currency }: Shop, cart: Cart): DeliveryMethod[] {
  const country = cart.address?.country
  if (country && context.settings.deliveryCountries?.includes(country) === false) return []
  return ownMethods.map((method) => ({
    ...method,
    appId: CARRIER_ID,
    price: currency.fromNumber(method.price),
    pickup: method.code === 'pickup',
  }))
}

/** The method that the shopper chose, while it is on offer. */
export function chosenMethod(shop: Shop, cart: Cart): DeliveryMethod | undefined {
  return deliveryMethodsFor(shop, cart).find(({ code }) => code === cart.deliveryCode)
}

export function shipsSomething({ lines }: Cart): boolean {
  return lines.some((line) => line.item.physical && confirmedQuantity(line) > 0)
}

/** With an address and no choice, the platform picks a method. Guess: it picks the first. */
export function pricedMethod(shop: Shop, cart: Cart): DeliveryMethod | undefined {
  if (!shipsSomething(cart) || !cart.address?.country) return undefined
  return chosenMethod(shop, cart) ?? deliveryMethodsFor(shop, cart)[0]
}
