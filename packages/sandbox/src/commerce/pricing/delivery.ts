import { PlatformError } from '../../kernel/errors'
import { type Cart, confirmedQuantity } from '../cart/model'
import type { Shop } from '../shop'
import type { DeliveryMethod } from './delivery-method'

const CARRIER_ID = 'ca771e70-0000-4000-8000-000000000001'

const ownMethods = [
  { code: 'standard', title: 'Standard shipping', deliveryTime: '3 to 5 working days', price: 5 },
  { code: 'express', title: 'Express', deliveryTime: 'Next working day', price: 15 },
  { code: 'pickup', title: 'Store pickup', deliveryTime: 'In 2 hours', price: 0 },
]

/** The refusal of a delivery method that is not on offer for `draft`. */
export class UnknownMethod extends PlatformError {
  readonly draft: Cart

  constructor(draft: Cart, { status, message, body, code }: PlatformError) {
    super(status, message, body, code)
    this.draft = draft
  }
}

/**
 * What is on offer for the cart's address: the store's own methods where it delivers, then the
 * shipping plugin's. A plugin's rate replaces a method that has its code.
 */
export function deliveryMethodsFor({ context, currency }: Shop, cart: Cart): DeliveryMethod[] {
  const rates = cart.quote?.rates ?? []
  const country = cart.address?.country
  if (country && context.settings.deliveryCountries?.includes(country) === false) return rates
  const own = ownMethods
    .filter(({ code }) => !rates.some((rate) => rate.code === code))
    .map((method) => ({
      ...method,
      appId: CARRIER_ID,
      price: currency.fromNumber(method.price),
      pickup: method.code === 'pickup',
    }))
  return [...own, ...rates]
}

/** The method that the shopper chose, while it is on offer. */
export function chosenMethod(shop: Shop, cart: Cart): DeliveryMethod | undefined {
  return deliveryMethodsFor(shop, cart).find(({ code }) => code === cart.deliveryCode)
}

export function shipsSomething({ lines }: Cart): boolean {
  return lines.some((line) => line.item.physical && confirmedQuantity(line) > 0)
}

/**
 * With an address and no choice, Wix picks a method. Guess: the default delivery method
 * for an address is the first.
 */
export function pricedMethod(shop: Shop, cart: Cart): DeliveryMethod | undefined {
  if (!shipsSomething(cart) || !cart.address?.country) return undefined
  return chosenMethod(shop, cart) ?? deliveryMethodsFor(shop, cart)[0]
}
