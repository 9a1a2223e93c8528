import { DEFAULT_VARIANT_ID, stableId } from './ids'
import type { Choice, Option, Picture, Product, Variant } from './model'

export type Choices = Record<string, string>

export const MAX_VARIANTS = 1000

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

/** Catalog V3 has no unmanaged options: it presents them as modifiers. */
export function choiceModifiers(product: Product): { option: Option; mandatory: boolean }[] {
  const unmanaged = product.manageVariants ? [] : product.options
  return [
    ...unmanaged.map((option) => ({ option, mandatory: true })),
    ...product.modifiers.map((option) => ({ option, mandatory: false })),
  ]
}
