// The V1 layout gives a regular price, a surcharge for each variant and one discount for them all.
import { percentOff, sumAmounts, type VariantValues } from '@handcart/core/merchant'

export interface Discount {
  mode: 'PERCENT' | 'AMOUNT'
  value: string
}

export type Prices = Pick<VariantValues, 'price' | 'compareAtPrice'>

/** As a cell holds it. */
const withoutZeros = (amount: string): string =>
  amount.includes('.') ? amount.replace(/\.?0*$/, '') : amount

export function add(amount: string, other: string, times = 1): string {
  return withoutZeros(
    sumAmounts([
      [amount, 1],
      [other, times],
    ]),
  )
}

export function subtract(amount: string, other: string): string {
  return add(amount, other, -1)
}

/** @param digits - The currency's decimals, which a percentage is rounded to. */
export function discounted(regular: string, { mode, value }: Discount, digits: number): string {
  if (mode === 'AMOUNT') return subtract(regular, value)
  return withoutZeros(percentOff(regular, value, digits))
}

export function regularOf({ price, compareAtPrice }: Prices): string {
  return compareAtPrice ?? price ?? '0'
}

export function amountOff(prices: Prices): Discount {
  return { mode: 'AMOUNT', value: subtract(regularOf(prices), prices.price ?? '0') }
}

/** The one discount that gives every variant its price, if there is one. */
export function commonDiscount(variants: Prices[], digits: number): Discount | undefined {
  const dearest = variants.reduce((a, b) => (+regularOf(b) > +regularOf(a) ? b : a))
  const amount = amountOff(dearest)
  const rate = (100 * Number(amount.value)) / Number(regularOf(dearest)) || 0
  const percentages = [0, 1, 2].map(
    (places): Discount => ({ mode: 'PERCENT', value: String(+rate.toFixed(places)) }),
  )
  return [amount, ...percentages].find((discount) =>
    variants.every(
      (each) => Number(discounted(regularOf(each), discount, digits)) === Number(each.price),
    ),
  )
}
