// V1 takes several requests for a product. The first one notes where the others lead, so that a run
// can stop between any two, and the next one still knows what was meant.

import { fingerprint } from '../../../values/fingerprint'
import type { Note, PendingVariant } from '../note'
import {
  above,
  byChoices,
  choicesKey,
  combinations,
  type OptionState,
  regularPrice,
  type VariantState,
} from '../state'
import type { Write } from '../store'

function fingerprintOf(options: OptionState[]): string {
  return fingerprint(combinations(options).map(choicesKey).join())
}

/**
 * @param isWhole - Notes every variant, and not only those whose regular price changes.
 * @param isHidden - The write keeps the product from shoppers, so the note may hold costs.
 */
export function toPending(
  { stored, wanted }: Write,
  isWhole: boolean,
  isHidden: boolean,
): Note['pending'] {
  const [before, after] = [byChoices(stored?.state.variants), byChoices(wanted.variants)]
  const variants = combinations(wanted.options).map((choices): PendingVariant | null => {
    const [held, variant] = [before.get(choicesKey(choices)), after.get(choicesKey(choices))]
    if (!variant || (!isWhole && held && regularPrice(held) === regularPrice(variant))) return null
    const { id, former, price, visible, stock, weight, sku, cost } = variant
    const values = [price, regularPrice(variant), visible] as const
    if (id && !former) return [...values]
    // A new product's costs are in its draft. Those of a renamed variant are nowhere else.
    return [
      ...values,
      { stock, weight, sku, hasCost: !!cost, cost: stored && isHidden ? cost : undefined },
    ]
  })
  return {
    visible: isHidden ? wanted.visible : undefined,
    options: fingerprintOf(wanted.options),
    variants,
  }
}

/** An interrupted write leaves values that nobody asked for. This gives those that it meant. */
export function asIntended(
  variants: VariantState[],
  options: OptionState[],
  { pending }: Note,
): VariantState[] {
  if (pending?.variants.length !== variants.length) return variants
  if (pending.options && pending.options !== fingerprintOf(options)) return variants
  const intended = new Map(
    combinations(options).map((choices, index) => [choicesKey(choices), pending.variants[index]]),
  )
  return variants.map((variant) => {
    const values = intended.get(choicesKey(variant.choices))
    if (!values) return variant
    const [price, regular, visible, added] = values
    const priced = {
      ...variant,
      price,
      compareAtPrice: above(price, regular),
      visible: visible && variant.visible,
    }
    if (!added) return priced
    const { weight, sku, hasCost, cost = hasCost ? variant.cost : undefined } = added
    // A new variant starts at zero, so a higher count has been written, and may have sold since.
    const stock =
      typeof variant.stock === 'number' && variant.stock > 0 ? variant.stock : added.stock
    return { ...priced, id: undefined, sku, stock, weight, cost }
  })
}
