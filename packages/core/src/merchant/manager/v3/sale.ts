import { lessPercent } from '../amounts'
import type { SaleNote } from '../note'
import { above, regularPrice, type VariantState } from '../state'
import type { Store, Stored } from '../store'

function sellingAt(variant: VariantState, price: number): VariantState {
  return { ...variant, price, compareAtPrice: above(price, regularPrice(variant)) }
}

/** A variant whose price is no longer the sale's has been edited since, and stays as it is. */
function beforeSale(variant: VariantState, digits: number, sale?: SaleNote): VariantState {
  const regular = regularPrice(variant)
  if (!sale || variant.price !== lessPercent(regular, sale.percent, digits)) return variant
  return sellingAt(variant, Number(sale.markdowns[variant.id ?? ''] ?? regular))
}

export function planSale(
  { state, digits }: Stored,
  running?: SaleNote,
  percent?: number,
): ReturnType<Store['planSale']> {
  const before = state.variants.map((variant) => beforeSale(variant, digits, running))
  if (!percent) return { wanted: { ...state, variants: before } }
  const variants = before.map((variant) =>
    sellingAt(
      variant,
      Math.min(variant.price, lessPercent(regularPrice(variant), percent, digits)),
    ),
  )
  const lowersAny = variants.some(({ price }, index) => price !== before[index]?.price)
  const markdowns = before
    .filter(({ compareAtPrice }) => compareAtPrice)
    .map(({ id, price }) => [id, String(price)])
  return {
    wanted: { ...state, variants },
    sale: lowersAny ? { percent, markdowns: Object.fromEntries(markdowns.sort()) } : undefined,
  }
}
