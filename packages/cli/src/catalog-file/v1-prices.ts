// The V1 layout gives a regular price, a surcharge for each variant and one discount for them all.
import type { VariantValues } from '@handcart/core/merchant'

export interface Discount {
  mode: 'PERCENT' | 'AMOUNT'
  value: string
}

export type Prices = Pick<VariantValues, 'price' | 'compareAtPrice'>

/** Sums are done in ten-thousandths, which are whole numbers in every currency. */
const SCALE = 10_000
const toUnits = (amount: string): number => Math.round(Number(amount) * SCALE)
const toAmount = (units: number): string => String(units / SCALE)

export function add(amount: string, other: string): string {
  return toAmount(toUnits(amount) + toUnits(other))
}

export function subtract(amount: string, other: string): string {
  return toAmount(toUnits(amount) - toUnits(other))
}

/** A percentage is rounded to hundredths. */
export function discounted(regular: string, { mode, value }: Discount): string {
  if (mode === 'AMOUNT') return subtract(regular, value)
  const hundredths = Math.round((toUnits(regular) * (100 * SCALE - toUnits(value))) / SCALE ** 2)
  return String(hundredths / 100)
}

export function regularOf({ price, compareAtPrice }: Prices): string {
  return compareAtPrice ?? price ?? '0'
}

export function amountOff(prices: Prices): Discount {
  return { mode: 'AMOUNT', value: subtract(regularOf(prices), prices.price ?? '0') }
}

/** The one discount that gives every variant its price, if there is one. */
export function commonDiscount(variants: Prices[]): Discount | undefined {
  const dearest = variants.reduce((a, b) => (+regularOf(b) > +regularOf(a) ? b : a))
  const amount = amountOff(dearest)
  const rate = (100 * Number(amount.value)) / Number(regularOf(dearest))
  const percentages = [0, 1, 2].map(
    (digits): Discount => ({ mode: 'PERCENT', value: String(+rate.toFixed(digits)) }),
  )
  return [amount, ...percentages].find((discount) =>
    variants.every((each) => Number(discounted(regularOf(each), discount)) === Number(each.price)),
  )
}
