import {
  type CatalogProduct,
  selectVariant,
  type VariantSelection,
} from '@handcart/core/storefront'
import { useState } from 'react'

export interface UseVariantSelectionResult extends VariantSelection {
  /** Choice names by option name. */
  choices: Record<string, string>
  /** What the shopper typed, by the text field's name. */
  customText: Record<string, string>
  /** Picks a choice. Without one, it clears the option. */
  select(option: string, choice?: string): void
  setCustomText(field: string, text: string): void
  /** Picks one of `plans`. Without an id, it goes back to a single purchase. */
  selectPlan(planId?: string): void
}

interface Picks extends Pick<UseVariantSelectionResult, 'choices' | 'customText'> {
  productId: string
  planId?: string
}

/**
 * Holds a product page's choices, text and plan, and gives what `selectVariant` makes of them. Another
 * product starts afresh from `initialChoices`.
 */
export function useVariantSelection(
  product: CatalogProduct,
  initialChoices: Record<string, string> = {},
): UseVariantSelectionResult {
  const fresh: Picks = { productId: product?.id, choices: initialChoices, customText: {} }
  const [picks, setPicks] = useState(fresh)
  const isCurrent = picks.productId === product?.id
  if (!isCurrent) setPicks(fresh)
  const { choices, customText, planId } = isCurrent ? picks : fresh

  const edit =
    (part: 'choices' | 'customText') =>
    (name: string, value?: string): void =>
      setPicks((before) => {
        const { [name]: _, ...others } = before[part]
        return { ...before, [part]: value ? { ...others, [name]: value } : others }
      })

  return {
    ...selectVariant(product, choices, { customText, planId }),
    choices,
    customText,
    select: edit('choices'),
    setCustomText: edit('customText'),
    selectPlan: (id) => setPicks((before) => ({ ...before, planId: id })),
  }
}
