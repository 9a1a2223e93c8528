import type { Product } from '../model'
import { type Money, pricesOf, type Range, rangeOf } from '../prices'
import { preordersLeft, stockStatus } from '../stock'

export function actualPriceRange(money: Money, product: Product): Range {
  return rangeOf(product.variants.map((variant) => pricesOf(money, product, variant).actual))
}

/** Guess: it spans only the variants that have a compare-at price. */
export function compareAtPriceRange(money: Money, product: Product): Range | undefined {
  const reduced = product.variants
    .map((variant) => pricesOf(money, product, variant))
    .filter(({ full, actual }) => full > actual)
  return reduced.length > 0 ? rangeOf(reduced.map(({ full }) => full)) : undefined
}

export function inventorySummary(
  product: Product,
): Record<'availabilityStatus' | 'preorderStatus' | 'preorderAvailability', string> {
  const open = product.variants.filter((variant) => preordersLeft(product, variant) > 0).length
  const someOrAll = open === product.variants.length ? 'ALL_VARIANTS' : 'SOME_VARIANTS'
  return {
    availabilityStatus: stockStatus(product),
    preorderStatus: product.preorder?.enabled ? 'ENABLED' : 'DISABLED',
    preorderAvailability: open === 0 ? 'NO_VARIANTS' : someOrAll,
  }
}
