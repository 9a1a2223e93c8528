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

type InitialChoices = Record<string, string> | URLSearchParams | FormData

function firstPicks(product: CatalogProduct, initial: InitialChoices): Picks {
  const { options, plan } = selectVariant(product, initial)
  const picks = { productId: product.id, customText: {}, planId: plan?.id }
  if (typeof initial.get !== 'function') return { ...picks, choices: initial as Picks['choices'] }
  const choices = options.flatMap(({ name, selected }) => (selected ? [[name, selected]] : []))
  const texts = product.textFields.flatMap(({ name }) => {
    const text = (initial as FormData).get(name)
    return typeof text === 'string' ? [[name, text]] : []
  })
  return { ...picks, choices: Object.fromEntries(choices), customText: Object.fromEntries(texts) }
}

/**
 * Holds a product page's choices, text and plan, and gives what `selectVariant` makes of them. Another
 * product starts afresh from `initialChoices`, which may be the URL's parameters.
 */
export function useVariantSelection(
  product: CatalogProduct,
  initialChoices: InitialChoices = {},
): UseVariantSelectionResult {
  const [stored, setPicks] = useState(() => firstPicks(product, initialChoices))
  const picks = stored.productId === product?.id ? stored : firstPicks(product, initialChoices)
  if (picks !== stored) setPicks(picks)
  const { choices, customText, planId } = picks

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
