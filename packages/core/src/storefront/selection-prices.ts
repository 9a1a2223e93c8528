import { sumAmounts } from '../money/decimal'
import { lowestPrices, type Prices, toPrices } from './catalog/prices'
import type { CatalogVariant } from './catalog/product-types'
import type { Money } from './types'

type Offer = Prices & Pick<CatalogVariant, 'available' | 'planPrices'>

/** A plan's price stands against the price of a single purchase, before any sale. */
function onPlan(offer: Offer, planId?: string): Offer {
  const price = planId && offer.planPrices?.[planId]
  if (!price) return offer
  return { ...toPrices(price, offer.compareAtPrice ?? offer.price), available: offer.available }
}

/** The lowest of the offers, on a plan if there is one, with what modifiers and text add. */
export function priceOffers(
  offers: Offer[],
  surcharges: Money[],
  planId?: string,
): ReturnType<typeof lowestPrices> {
  const lowest = lowestPrices(offers.map((offer) => onPlan(offer, planId)))
  const withSurcharges = (base: Money): Money => ({
    ...base,
    amount: sumAmounts([base, ...surcharges].map(({ amount }) => [amount, 1])),
  })
  return {
    price: withSurcharges(lowest.price),
    compareAtPrice: lowest.compareAtPrice && withSurcharges(lowest.compareAtPrice),
    priceVaries: lowest.priceVaries,
  }
}
