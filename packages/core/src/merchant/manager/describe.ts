import { toText } from './amounts'
import { toCategoryDraft } from './categories'
import type { ChoiceDraft, ProductDraft, VariantDraft, VariantValues } from './draft-types'
import { byChoices, choicesKey, isSame, type ProductState, type VariantState } from './state'
import type { ProductChange } from './types'

function toChoice({ name, color }: ChoiceDraft): string | ChoiceDraft {
  return color ? { name, color } : name
}

function productValues(state: ProductState): ProductDraft {
  const { handle, name, slug, description, visible, digital, brand, ribbon, mainCategory } = state
  return {
    ...{ handle, name, slug, description, visible, digital, brand, ribbon },
    images: state.images.map(({ url, altText }) => (altText ? { url, altText } : url)),
    categories: state.categories.map(toCategoryDraft),
    mainCategory: mainCategory && toCategoryDraft(mainCategory),
    infoSections: state.infoSections.map(({ title, description }) => ({ title, description })),
    modifiers: state.modifiers.map(({ name, mandatory, choices, label, maxLength }) =>
      choices
        ? { name, mandatory, choices: choices.map(toChoice) }
        : { name, mandatory, label, maxLength },
    ),
    options: state.options.map(({ name, choices }) => ({ name, choices: choices.map(toChoice) })),
  }
}

function variantValues(
  variant: VariantState,
  digits: number,
): VariantValues & Pick<VariantDraft, 'visible'> {
  const { weight, sku, barcode, stock, preorder, pricePerUnit, visible, choices } = variant
  const amount = (value?: number): string | undefined =>
    value === undefined ? undefined : toText(value, digits)
  return {
    price: amount(variant.price),
    compareAtPrice: amount(variant.compareAtPrice),
    cost: amount(variant.cost),
    ...{ weight, sku, barcode, stock, preorder, pricePerUnit },
    ...(Object.keys(choices).length > 0 && { visible }),
  }
}

/** Without keys that hold `undefined`. */
function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}

function toVariantDrafts({ variants }: ProductState, digits: number): VariantDraft[] {
  return variants.map((variant) => ({
    choices: variant.choices,
    ...variantValues(variant, digits),
  }))
}

export function toDraft(state: ProductState, digits: number): ProductDraft {
  const [only] = state.variants
  return asJson({
    ...productValues(state),
    // With one category there is nothing to pick.
    ...(state.categories.length < 2 && { mainCategory: undefined }),
    ...(state.options.length || !only
      ? { variants: toVariantDrafts(state, digits) }
      : variantValues(only, digits)),
  })
}

/** The fields in which `wanted` differs from `stored`, or all that a new product has. */
export function listChanges(
  stored: ProductState | undefined,
  wanted: ProductState,
  digits: number,
): ProductChange[] {
  const { handle } = wanted
  const changes: ProductChange[] = []
  function compare(before: object | undefined, after: object, variant?: VariantState): void {
    for (const [name, to] of Object.entries(after)) {
      const field = name as keyof ProductDraft
      const from = (before as ProductDraft | undefined)?.[field]
      if (field === 'handle' || isSame(from, to) || (!before && isSame(to, []))) continue
      changes.push({
        handle,
        field,
        variant: wanted.options.length ? variant?.choices : undefined,
        from,
        to,
      })
    }
  }
  compare(stored && productValues(stored), productValues(wanted))
  const left = byChoices(stored?.variants)
  for (const variant of wanted.variants) {
    const key = choicesKey(variant.choices)
    const before = left.get(key)
    left.delete(key)
    compare(before && variantValues(before, digits), variantValues(variant, digits), variant)
  }
  for (const variant of left.values()) {
    changes.push({
      handle,
      field: 'variants',
      variant: variant.choices,
      from: variantValues(variant, digits),
    })
  }
  return asJson(changes)
}
