import { round } from '../amounts'
import { above, type ProductState, type VariantState } from '../state'
import type { Stored, Warn } from '../store'

/** The store would round such amounts, and they would then differ on every run. */
function inCurrency(
  variant: VariantState,
  before: VariantState | undefined,
  digits: number,
  warn: Warn,
): VariantState {
  function fit(field: 'price' | 'compareAtPrice' | 'cost'): number {
    const amount = variant[field] ?? 0
    const rounded = amount === (before?.[field] ?? 0) ? amount : round(amount, digits)
    if (rounded !== amount)
      warn(field, `The store's currency has ${digits} decimals, so ${amount} becomes ${rounded}`)
    return rounded
  }
  const price = fit('price')
  return {
    ...variant,
    price,
    compareAtPrice: above(price, fit('compareAtPrice')),
    cost: fit('cost') || undefined,
  }
}

/** Exports hold counts below zero, but only orders can bring stock there. */
function notBelowZero(
  variant: VariantState,
  before: VariantState | undefined,
  warn: Warn,
): VariantState {
  const { stock } = variant
  if (Number(stock) >= 0 || stock === before?.stock) return variant
  warn('stock', `A count cannot be set below zero, so ${stock} becomes 0`)
  return { ...variant, stock: 0 }
}

/**
 * Changes the numbers that neither version would hold as they are.
 * @param digits - Unknown until a product has been read, as only products tell the currency.
 */
export function fitNumbers(
  wanted: ProductState,
  stored: Stored | undefined,
  digits: number | undefined,
  warn: Warn,
): ProductState {
  const byId = new Map(stored?.state.variants.map((variant) => [variant.id, variant]))
  const variants = wanted.variants.map((variant) => {
    const before = variant.id ? byId.get(variant.id) : undefined
    return notBelowZero(
      digits === undefined ? variant : inCurrency(variant, before, digits, warn),
      before,
      warn,
    )
  })
  return { ...wanted, variants }
}
