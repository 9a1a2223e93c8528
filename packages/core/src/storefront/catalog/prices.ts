import { isBelow } from '../../money/decimal'
import type { Money } from '../types'
import type { CatalogVariant } from './product-types'

export type Prices = Pick<CatalogVariant, 'price' | 'compareAtPrice'>

/** Keeps the former price only where it is above the price. */
export function toPrices(price: Money, former?: Money): Prices {
  return former && isBelow(price.amount, former.amount)
    ? { price, compareAtPrice: former }
    : { price }
}

/**
 * The prices of the cheapest offer, and whether any other costs more. Offers that nobody can buy
 * count only when there are no others.
 */
export function lowestPrices(
  all: (Prices & { available: boolean })[],
): Prices & { priceVaries: boolean } {
  const open = all.filter(({ available }) => available)
  const offers = open.length ? open : all
  const { price, compareAtPrice } = offers.reduce((lowest, offer) =>
    isBelow(offer.price.amount, lowest.price.amount) ? offer : lowest,
  )
  const priceVaries = offers.some((offer) => isBelow(price.amount, offer.price.amount))
  return { ...toPrices(price, compareAtPrice), priceVaries }
}
