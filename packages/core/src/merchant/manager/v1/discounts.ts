import type { Product } from '../../../stores/types/product'
import { isNear, lessPercent, round } from '../amounts'
import { deepestOf, type RunningSale, type SaleNote, toSaleNote } from '../note'
import {
  above,
  byChoices,
  choicesKey,
  isSame,
  type ProductState,
  regularPrice,
  type VariantState,
} from '../state'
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
  // Wix may refuse an amount above the price, even where the product is to be free.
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

export function hasSamePrices(variants: VariantState[], stored: VariantState[] = []): boolean {
  const before = byChoices(stored)
  return variants.every(({ choices, price, compareAtPrice }) => {
    const own = before.get(choicesKey(choices))
    return own?.price === price && own.compareAtPrice === compareAtPrice
  })
}

/** A variant can have a discount of its own, which the API cannot write. It keeps its price. */
function withDiscount(
  state: ProductState,
  discount: Discount,
  { state: shown, wire, digits }: Stored<V1Wire>,
): ProductState {
  const current = discountOf(wire.product)
  const exempt = byChoices(
    shown.variants.filter(
      (variant) => !isNear(variant.price, apply(current, regularPrice(variant), digits), digits),
    ),
  )
  const variants = state.variants.map((variant) => {
    const own = exempt.get(choicesKey(variant.choices))
    const price =
      own && regularPrice(own) === regularPrice(variant)
        ? own.price
        : apply(discount, regularPrice(variant), digits)
    return { ...variant, price, compareAtPrice: above(price, regularPrice(variant)) }
  })
  return { ...state, variants }
}

/** How much cheaper each variant is at `percent` off than under `markdown`. */
function gainsOf(
  { variants }: ProductState,
  markdown: Discount,
  percent: number,
  digits: number,
): number[] {
  return variants
    .map(regularPrice)
    .map((regular) => apply(markdown, regular, digits) - lessPercent(regular, percent, digits))
}

function markdownIn({ markdowns }: SaleNote): Discount {
  const [markdown] = Object.entries(markdowns)
  return markdown ? { type: markdown[0] as Discount['type'], value: Number(markdown[1]) } : NONE
}

function isSaleDiscount({ type, value }: Discount, sale: SaleNote): boolean {
  return type === 'PERCENT' && value === sale.percent
}

/** A discount that is neither the sale's nor a deeper markdown has been edited since, and stays. */
export function liftSale(stored: Stored<V1Wire>, sale: SaleNote): ProductState {
  const { state, wire, digits } = stored
  const [current, markdown] = [discountOf(wire.product), markdownIn(sale)]
  if (isSaleDiscount(current, sale)) return withDiscount(state, markdown, stored)
  if (
    isSame(current, markdown) &&
    gainsOf(state, markdown, sale.percent, digits).every((gain) => gain <= 0)
  )
    return state
  return { ...state, variants: state.variants.map((variant) => ({ ...variant, isOffSale: true })) }
}

export function laySales(
  regular: ProductState,
  sales: RunningSale[],
  stored: Stored<V1Wire>,
  lifted?: SaleNote,
): ReturnType<Store['laySales']> {
  const { digits } = stored
  const current = discountOf(stored.wire.product)
  const before = lifted && isSaleDiscount(current, lifted) ? markdownIn(lifted) : current
  const keepsPrices = hasSamePrices(
    regular.variants,
    (lifted ? liftSale(stored, lifted) : stored.state).variants,
  )
  const markdown = keepsPrices ? before : findDiscount(regular.variants, before, digits)
  if (!markdown) return undefined
  if (!sales.length) return { wanted: regular, discount: markdown }
  if (regular.variants.some(({ isOffSale }) => isOffSale))
    return { wanted: regular, discount: markdown, sale: toSaleNote(sales, lifted?.markdowns ?? {}) }

  const sale = toSaleNote(
    sales,
    markdown.type === 'NONE' ? {} : { [markdown.type]: String(markdown.value) },
  )
  const gains = gainsOf(regular, markdown, deepestOf(sales), digits)
  if (gains.every((gain) => gain <= 0)) return { wanted: regular, discount: markdown, sale }
  if (gains.some((gain) => gain < 0)) return undefined
  const discount: Discount = { type: 'PERCENT', value: sale.percent }
  return { wanted: withDiscount(regular, discount, stored), discount, sale }
}
