import { currencyDigits } from '../../money/currency'
import type { ProductV3 } from '../../stores/types/product-v3'
import type { KnownDiscounts } from '../catalog/v3/variants'

// Wix names a product's automatic discounts, and gives the discounted price of only its cheapest
// variant. A discount is an amount off, a fixed price or a percentage, so each price that Wix gives
// rules out formulas. Another price is known once all that are left agree on it.

/** From a price to the discounted one, in minor units such as cents. */
type Formula = (price: number) => number

/** Percentages are tried in steps of 0.01. */
const STEPS = 10_000

/** Wix does not say how it rounds. */
const ROUNDINGS: Formula[] = [Math.round, (exact) => Math.ceil(exact - 0.5), Math.floor, Math.ceil]

/** Every formula that could turn `before` into `after`, and some that cannot. */
function formulasNear(before: number, after: number): Formula[] {
  const formulas: Formula[] = [
    (price) => Math.max(0, price - (before - after)),
    (price) => Math.min(price, after),
  ]
  const last = Math.ceil(((after + 1) * STEPS) / before)
  for (let share = Math.floor(((after - 1) * STEPS) / before); share <= last; share++) {
    for (const round of ROUNDINGS) formulas.push((price) => round((price * share) / STEPS))
  }
  return formulas
}

/** Several discounts together follow none of the formulas. */
function onlyDiscountOf({ discountInfo }: ProductV3): string | undefined {
  const [name, ...others] = discountInfo?.discountRuleNames ?? []
  return others.length ? undefined : name
}

function toUnits(amount: string | undefined, { currency = '' }: ProductV3): number {
  return Math.round(Number(amount) * 10 ** currencyDigits(currency))
}

export function createKnownDiscounts(): KnownDiscounts {
  const possible = new Map<string | undefined, Formula[]>()
  return {
    learn(product, variants) {
      const name = onlyDiscountOf(product)
      if (!name) return
      for (const { price } of variants) {
        const before = toUnits(price?.actualPrice?.amount, product)
        const after = toUnits(price?.priceAfterDiscount?.amount, product)
        // A price that stays, or falls to nothing, fits more formulas than are tried.
        const canStart = after > 0 && after < before
        const formulas = possible.get(name) ?? (canStart && formulasNear(before, after))
        if (formulas)
          possible.set(
            name,
            formulas.filter((formula) => formula(before) === after),
          )
      }
    },
    apply(product, amount) {
      const formulas = possible.get(onlyDiscountOf(product)) ?? []
      const price = toUnits(amount, product)
      const [result, ...others] = new Set(formulas.map((formula) => formula(price)))
      if (result === undefined || others.length) return undefined
      const digits = currencyDigits(product.currency ?? '')
      return (result / 10 ** digits).toFixed(digits)
    },
  }
}
