// In the V1 layout the product's row sets values for all of its variants. A file that leaves out
// variant rows, or their surcharges, must not flatten the variants that the store has.
import type { ProductDraft, VariantDraft } from '@handcart/core/merchant'
import { fold } from '../csv/names'
import type { Row } from '../csv/row'
import { variantsOf } from './cells'
import { nameOf } from './choices'
import type { ProductRows } from './layout'
import { type Prices, regularOf } from './v1-prices'

const INHERITED = { weight: 'weight', cost: 'cost', stock: 'inventory' } as const

function keyOf({ choices }: VariantDraft): string {
  return JSON.stringify(
    Object.entries(choices)
      .map((pair) => pair.map(fold))
      .sort(),
  )
}

/** True if the product has rows, with surcharges, for every variant that it can have. */
export function tellsEveryVariant(options: ProductDraft['options'], rows: ProductRows): boolean {
  const combinations = (options ?? []).reduce((total, { choices }) => total * choices.length, 1)
  return rows.variants.length >= combinations && rows.product.has('surcharge')
}

/** False for a stored variant that the draft's options remove. */
function stays({ options }: ProductDraft, variant: VariantDraft): boolean {
  if (!options) return true
  const picked = new Map(
    Object.entries(variant.choices).map(([option, choice]) => [fold(option), fold(choice)]),
  )
  return (
    options.length === picked.size &&
    options.every(({ name, choices }) =>
      choices.some((choice) => fold(nameOf(choice)) === picked.get(fold(name))),
    )
  )
}

/** Whether the unpriced variants keep their regular prices. If not, they take the product's. */
function keepsSurcharges(all: VariantDraft[], unpriced: VariantDraft[], row: Row): boolean {
  const price = Number(row.amount('price'))
  const regulars = all.map((variant) => Number(regularOf(variant)))
  const other = unpriced.find((variant) => Number(regularOf(variant)) !== price)
  if (row.isBlank('price') || !other || new Set(regulars).size === 1) return false
  if (price !== Math.min(...regulars)) {
    row.refuse(
      'price',
      `The store's variants differ in price, and the file gives no surcharge for ${Object.values(other.choices).join(' / ')}. Give each variant a row with its surcharge, or leave the price blank.`,
    )
  }
  return true
}

/** Adds to the draft the stored values that its product's row would otherwise overwrite. */
export function keepStoredVariants(
  draft: ProductDraft,
  stored: ProductDraft,
  row: Row,
  pricesAt: (regular: string) => Prices,
): ProductDraft {
  const all = variantsOf(stored)
  const staying = all.filter((variant) => stays(draft, variant))
  const listed = new Set(draft.variants?.map(keyOf))
  const unlisted = staying.filter((variant) => !listed.has(keyOf(variant)))
  const kept = new Map<string, VariantDraft>()
  function keep(variant: VariantDraft, values: Partial<VariantDraft>): void {
    kept.set(keyOf(variant), { choices: variant.choices, ...kept.get(keyOf(variant)), ...values })
  }

  const unpriced = row.has('surcharge') ? unlisted : staying
  if (keepsSurcharges(all, unpriced, row)) {
    for (const variant of unpriced) keep(variant, pricesAt(regularOf(variant)))
  }
  for (const field of ['weight', 'cost', 'stock'] as const) {
    const isShared = new Set(all.map((variant) => variant[field])).size === 1
    const isCounted = field === 'stock' && all.some(({ stock }) => typeof stock === 'number')
    if (draft[field] === undefined || (isShared && !isCounted)) continue
    for (const variant of unlisted) {
      if (Number(variant[field]) === Number(draft[field]) && !isCounted) continue
      keep(variant, { [field]: variant[field] ?? null })
      row.skip(INHERITED[field], 'variants without a row keep their own values')
    }
  }
  const variants = [
    ...(draft.variants ?? []).map((variant) => ({ ...variant, ...kept.get(keyOf(variant)) })),
    ...unlisted.flatMap((variant) => kept.get(keyOf(variant)) ?? []),
  ]
  return { ...draft, variants: variants.length ? variants : undefined }
}
