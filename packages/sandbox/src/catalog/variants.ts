import { DEFAULT_VARIANT_ID, stableId } from './ids'
import type { Choice, Modifier, Option, Picture, Product, Variant } from './model'

export type Choices = Record<string, string>

export const MAX_VARIANTS = 1000
/** On Catalog V1. */
export const MAX_MANAGED_VARIANTS = 300

export function countCombinations(options: Option[]): number {
  return options.reduce((count, { choices }) => count * choices.length, 1)
}

function combinations(options: Option[]): Choices[] {
  return options.reduce<Choices[]>(
    (sofar, option) =>
      sofar.flatMap((choices) =>
        option.choices.map(({ name }) => ({ ...choices, [option.name]: name })),
      ),
    [{}],
  )
}

/** One variant per combination of choices. The same choices always give the same id. */
export function buildVariants(productId: string, managedOptions: Option[]): Variant[] {
  return combinations(managedOptions).map((choices) => ({
    id: stableId(productId, ...Object.entries(choices).map(String).sort()),
    choices,
    visible: true,
    trackQuantity: false,
    quantity: 0,
    inStock: true,
  }))
}

export function hasManagedVariants(product: Product): boolean {
  return product.manageVariants && product.options.length > 0
}

export function v1VariantId(product: Product, variant: Variant): string {
  return hasManagedVariants(product) ? variant.id : DEFAULT_VARIANT_ID
}

export function findV1Variant(product: Product, id: unknown): Variant | undefined {
  return product.variants.find((variant) => v1VariantId(product, variant) === id)
}

/** The variants that agree with a full or partial selection. */
export function variantsWith(product: Product, choices: Choices): Variant[] {
  if (!hasManagedVariants(product)) return product.variants
  const wanted = Object.entries(choices)
  return product.variants.filter((variant) =>
    wanted.every(([option, choice]) => variant.choices[option] === choice),
  )
}

export function findChoice(options: Option[], option: string, choice: unknown): Choice | undefined {
  return options.find(({ name }) => name === option)?.choices.find(({ name }) => name === choice)
}

export function picturesOfChoice(product: Product, choice: Choice | undefined): Picture[] {
  return product.media.filter(({ id }) => choice?.mediaIds.includes(id))
}

/** The pictures of the selected choices or, if they have none, the product's. */
export function picturesFor(product: Product, choices: Choices): Picture[] {
  const own = Object.entries(choices).flatMap(([option, choice]) =>
    picturesOfChoice(product, findChoice(product.options, option, choice)),
  )
  return own.length > 0 ? [...new Set(own)] : product.media
}

export function choiceModifiers(product: Product): Modifier[] {
  return product.modifiers.filter(({ text }) => !text)
}

/** Read through Catalog V1, the modifiers of a V3 product without options become its options. */
export function v1Options(product: Product): Option[] {
  return product.options.length > 0 ? product.options : choiceModifiers(product)
}

export function variantName(product: Product, variant: Variant): string {
  return Object.values(variant.choices).join(' | ') || product.name
}

export function skuOf(product: Product, variant: Variant): string | undefined {
  return variant.sku ?? product.sku
}
