import { toText } from './amounts'
import type { CategoryDirectory } from './categories'
import type {
  ChoiceDraft,
  ImageDraft,
  ProductDraft,
  VariantDraft,
  VariantValues,
} from './draft-types'
import type { ProductChange } from './plan-types'
import {
  byChoices,
  type ChoiceState,
  choicesKey,
  isSame,
  type Picture,
  type ProductState,
  type VariantState,
} from './state'

const VARIANT_FIELDS: string[] = [
  'price',
  'compareAtPrice',
  'cost',
  'weight',
  'sku',
  'barcode',
  'stock',
  'preorder',
  'pricePerUnit',
  'variants',
  'choices',
]

export function isVariantChange({ field, variant }: ProductChange): boolean {
  return !!variant || VARIANT_FIELDS.includes(field)
}

function toChoiceDraft({ name, color, surcharge }: ChoiceState): string | ChoiceDraft {
  return color || surcharge ? { name, color, surcharge } : name
}

export function toImageDrafts(images: Picture[]): (string | ImageDraft)[] {
  return images.map(({ url, altText }) => (altText ? { url, altText } : url))
}

export function productValues(state: ProductState, directory: CategoryDirectory): ProductDraft {
  const { handle, name, slug, description, visible, digital, brand, ribbon, seo, mainCategory } =
    state
  return {
    handle,
    name,
    slug,
    description,
    visible,
    digital,
    brand,
    ribbon,
    seo,
    images: toImageDrafts(state.images),
    categories: state.categories.map(directory.toDraft),
    mainCategory: mainCategory && directory.toDraft(mainCategory),
    infoSections: state.infoSections.map(({ title, description }) => ({ title, description })),
    modifiers: state.modifiers.map(({ name, mandatory, choices, label, maxLength, surcharge }) =>
      choices
        ? { name, mandatory, choices: choices.map(toChoiceDraft) }
        : { name, mandatory, label, maxLength, surcharge },
    ),
    options: state.options.map(({ name, choices }) => ({
      name,
      choices: choices.map(toChoiceDraft),
    })),
  }
}

export function variantValues(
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
    weight,
    sku,
    barcode,
    stock,
    preorder,
    pricePerUnit,
    ...(Object.keys(choices).length > 0 && { visible }),
  }
}

/** Without keys that hold `undefined`. */
export function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}

export function toDraft(
  state: ProductState,
  digits: number,
  directory: CategoryDirectory,
): ProductDraft {
  const [only] = state.variants
  return {
    ...productValues(state, directory),
    // With one category there is nothing to pick.
    ...(state.categories.length < 2 && { mainCategory: undefined }),
    ...(state.options.length || !only
      ? {
          variants: state.variants.map((each) => ({
            choices: each.choices,
            ...variantValues(each, digits),
          })),
        }
      : {
          ...variantValues(only, digits),
          variants: only.visible ? undefined : [{ choices: {}, visible: false }],
        }),
  }
}

/** The fields in which `wanted` differs from `stored`, or all that a new product has. */
export function listChanges(
  stored: ProductState | undefined,
  wanted: ProductState,
  digits: number,
  directory: CategoryDirectory,
): ProductChange[] {
  const { handle } = wanted
  const changes: ProductChange[] = []
  function compare(
    before: object | undefined,
    after: object,
    variant?: ProductChange['variant'],
  ): void {
    for (const [name, to] of Object.entries(after)) {
      const field = name as keyof ProductDraft
      const from = (before as ProductDraft | undefined)?.[field]
      if (field === 'handle' || isSame(from, to) || (!before && isSame(to, []))) continue
      changes.push({ handle, field, variant, from, to })
    }
  }
  compare(stored && productValues(stored, directory), productValues(wanted, directory))
  const left = byChoices(stored?.variants)
  for (const variant of wanted.variants) {
    const { choices, former, visible } = variant
    const key = choicesKey(former ?? choices)
    const before = left.get(key)
    left.delete(key)
    if (before && former)
      changes.push({ handle, field: 'choices', variant: choices, from: former, to: choices })
    const isOnly = !wanted.options.length
    compare(
      before && variantValues({ ...before, choices }, digits),
      variantValues(variant, digits),
      isOnly ? undefined : choices,
    )
    if (isOnly) compare({ visible: before?.visible ?? true }, { visible }, choices)
  }
  for (const variant of left.values()) {
    changes.push({
      handle,
      field: 'variants',
      variant: variant.choices,
      from: variantValues(variant, digits),
    })
  }
  return changes.length ? asJson(changes) : changes
}
