import { lessPercent } from '../amounts'
import { deepestOf, type RunningSale, type SaleNote, toSaleNote } from '../note'
import { above, choicesKey, type ProductState, regularPrice, type VariantState } from '../state'
import type { Store, Stored } from '../store'

function sellingAt(variant: VariantState, price: number): VariantState {
  return { ...variant, price, compareAtPrice: above(price, regularPrice(variant)) }
}

function salePrice(variant: VariantState, percent: number, digits: number): number {
  return Math.min(variant.price, lessPercent(regularPrice(variant), percent, digits))
}

/** A variant whose price is not the sale's has been edited since, and stays as it is. */
export function liftSale(
  { state, digits }: Stored,
  { percent, markdowns }: SaleNote,
): ProductState {
  const variants = state.variants.map((variant): VariantState => {
    const markdown = markdowns[variant.id ?? ''] ?? markdowns[choicesKey(variant.choices)]
    const under = sellingAt(variant, Number(markdown ?? regularPrice(variant)))
    return variant.price === salePrice(under, percent, digits)
      ? under
      : { ...variant, isOffSale: true }
  })
  return { ...state, variants }
}

export function laySales(
  regular: ProductState,
  sales: RunningSale[],
  { digits }: Stored,
): ReturnType<Store['laySales']> {
  if (!sales.length) return { wanted: regular }
  const percent = deepestOf(sales)
  const variants = regular.variants.map((variant) =>
    variant.isOffSale ? variant : sellingAt(variant, salePrice(variant, percent, digits)),
  )
  const markdowns = regular.variants
    .filter(({ compareAtPrice, isOffSale }) => compareAtPrice && !isOffSale)
    .map(({ id, choices, price }) => [id ?? choicesKey(choices), String(price)])
  return {
    wanted: { ...regular, variants },
    sale: toSaleNote(sales, Object.fromEntries(markdowns)),
  }
}
