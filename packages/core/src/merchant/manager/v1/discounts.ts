import type { Product } from '../../../stores/types/product'
import { lessPercent, round } from '../amounts'
import { ownError } from '../failures'
import type { SaleNote } from '../note'
import { above, regularPrice, type VariantState } from '../state'
import type { Discount, Store, Stored } from '../store'
import type { V1Wire } from './to-stored'

// V1 has no compare-at price. It has regular prices, and one discount for the whole product.

const NONE: Discount = { type: 'NONE', value: 0 }

export function discountOf(product?: Product): Discount {
  const { type, value } = product?.discount ?? {}
  return type && type !== 'NONE' && value ? { type, value } : NONE
}

function apply({ type, value }: Discount, regular: number, digits: number): number {
  return type === 'PERCENT'
    ? lessPercent(regular, value, digits)
    : round(Math.max(regular - value, 0), digits)
}

/** The discount that gives every variant its selling price, if there is one. `current` goes first. */
export function findDiscount(
  variants: VariantState[],
  current: Discount,
  digits: number,
): Discount | undefined {
  // The dearest variant tells a percentage most precisely.
  const dearest = variants.reduce((a, b) => (regularPrice(b) > regularPrice(a) ? b : a))
  const regular = regularPrice(dearest)
  const off = round(regular - dearest.price, 3)
  const candidates: Discount[] = [
    current,
    NONE,
    { type: 'AMOUNT', value: off },
    ...[0, 1, 2].map(
      (decimals): Discount => ({
        type: 'PERCENT',
        value: round((100 * off) / (regular || 1), decimals),
      }),
    ),
  ]
  // The platform may refuse an amount above the price, even where the product is to be free.
  const lowest = Math.min(...variants.map(regularPrice))
  return candidates
    .filter(({ type, value }) => type !== 'AMOUNT' || value <= lowest)
    .find((discount) =>
      variants.every(
        (variant) =>
          apply(discount, regularPrice(variant), digits) === round(variant.price, digits),
      ),
    )
}

function discountBefore(current: Discount, running?: SaleNote): Discount {
  if (current.type !== 'PERCENT' || current.value !== running?.percent) return current
  const [markdown] = Object.entries(running.markdowns)
  return markdown ? { type: markdown[0] as Discount['type'], value: Number(markdown[1]) } : NONE
}

export function planSale(
  { state, wire, digits }: Stored<V1Wire>,
  running?: SaleNote,
  percent?: number,
): ReturnType<Store['planSale']> {
  const current = discountOf(wire.product)
  const before = discountBefore(current, running)
  let discount = before
  let sale: SaleNote | undefined
  if (percent) {
    const offer: Discount = { type: 'PERCENT', value: percent }
    const gains = state.variants
      .map(regularPrice)
      .map((regular) => apply(before, regular, digits) - apply(offer, regular, digits))
    if (gains.some((gain) => gain > 0)) {
      if (gains.some((gain) => gain < 0)) {
        throw ownError(
          'SALE_WOULD_RAISE_PRICE',
          `Catalog V1 has one discount for a product, and ${percent}% would raise the price of a variant that is ${before.value} off now`,
        )
      }
      discount = offer
      sale = { percent, markdowns: before === NONE ? {} : { [before.type]: String(before.value) } }
    }
  }
  if (discount.type === current.type && discount.value === current.value)
    return { wanted: state, sale }
  const variants = state.variants.map((variant) => {
    const price = apply(discount, regularPrice(variant), digits)
    return { ...variant, price, compareAtPrice: above(price, regularPrice(variant)) }
  })
  return { wanted: { ...state, variants }, sale, discount }
}
