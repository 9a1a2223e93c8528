import type { DiscountType } from '../../stores/enums'

/** A Catalog V1 markdown, which holds for all of a product's variants. */
export interface Discount {
  type: DiscountType
  value: number
}

const digitsByCurrency = /* @__PURE__ */ new Map<string, number>()

/** 2 for dollars, 0 for yen, 3 for dinars. */
export function digitsOf(currency?: string): number {
  if (!currency) return 2
  let digits = digitsByCurrency.get(currency)
  if (digits === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency })
    digits = format.resolvedOptions().maximumFractionDigits ?? 2
    digitsByCurrency.set(currency, digits)
  }
  return digits
}

/**
 * Takes `percent` off and rounds half up to `digits` decimals. It counts in whole numbers, since
 * binary fractions would round some halves down.
 */
export function percentOff(amount: number, percent: number, digits: number): number {
  const millionths = (value: number): bigint => BigInt(Math.round(value * 1e6))
  const exact = millionths(amount) * (millionths(100) - millionths(percent))
  const unit = 10n ** BigInt(14 - digits)
  return Number((exact + unit / 2n) / unit) / 10 ** digits
}

export function round(amount: number, digits: number): number {
  return percentOff(amount, 0, digits)
}

/** With the currency's decimals, or more where the amount has more. */
export function toText(amount: number, digits: number): string {
  const text = amount.toFixed(digits)
  return Number(text) === amount ? text : String(amount)
}
