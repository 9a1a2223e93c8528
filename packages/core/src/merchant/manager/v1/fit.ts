import { invalidInput, invalidValue } from '../failures'
import {
  byChoices,
  choicesKey,
  combinations,
  isSame,
  type ModifierState,
  type ProductState,
  type VariantState,
} from '../state'
import type { Stored, Warn } from '../store'
import { discountOf, findDiscount, hasSamePrices } from './discounts'
import { planGallery } from './gallery'
import { fitStock } from './stock'
import type { V1Wire } from './to-stored'

const MAX_MANAGED_VARIANTS = 300
const MAX_DESCRIPTION = 8000
const MAX_SLUG = 100

/** What is known of the whole store. */
export interface Surroundings {
  digits: number
  slugs: Set<string | undefined>
  refuseLookalike(wanted: ProductState, before?: ProductState): void
}

function fitModifiers(
  { modifiers, options }: ProductState,
  stored: ModifierState[],
  warn: Warn,
): ModifierState[] {
  const texts = (all: ModifierState[]): ModifierState[] => all.filter(({ choices }) => !choices)
  if (!isSame(texts(modifiers), texts(stored))) {
    warn('modifiers', "Catalog V1's API cannot write text fields: edit them in the dashboard")
  }
  const withChoices = modifiers.filter(({ choices }) => choices)
  if (options.length) {
    const lost = withChoices.filter(({ name }) => !options.some((option) => option.name === name))
    for (const { name } of lost)
      warn('modifiers', `Catalog V1 cannot have the modifier "${name}" beside options`)
    return texts(stored)
  }
  for (const { name, mandatory } of withChoices) {
    if (!mandatory)
      warn('modifiers', `Catalog V1 has no optional choices, so "${name}" is mandatory`)
  }
  const held = withChoices.map(({ name, choices = [] }) => {
    if (choices.some(({ surcharge }) => surcharge))
      warn('modifiers', `Catalog V1 has no surcharges, so the choices of "${name}" cost nothing`)
    return { name, mandatory: true, choices: choices.map(({ name, color }) => ({ name, color })) }
  })
  return [...held, ...texts(stored)]
}

/** In the order of the options' combinations, which the note on a product relies on. */
function inOrder({ options, variants }: ProductState): VariantState[] {
  if (variants.length > MAX_MANAGED_VARIANTS && variants.some(({ id }) => !id)) {
    throw invalidInput(
      `The options make ${variants.length} variants, and Catalog V1 manages up to ${MAX_MANAGED_VARIANTS}`,
      ['options'],
    )
  }
  const listed = byChoices(variants)
  return combinations(options).flatMap((choices) => listed.get(choicesKey(choices)) ?? [])
}

function fitVariants(
  wanted: ProductState,
  stored: Stored<V1Wire> | undefined,
  digits: number,
  warn: Warn,
): VariantState[] {
  const ordered = inOrder(wanted)
  const stock = fitStock(
    ordered.map((variant) => variant.stock),
    warn,
  )
  const variants = ordered.map((variant, index) => ({
    ...variant,
    stock: stock[index] ?? 0,
    visible: variant.visible || !wanted.options.length,
  }))
  const keepsPrices = hasSamePrices(variants, stored?.state.variants)
  const canMarkDown =
    keepsPrices || findDiscount(variants, discountOf(stored?.wire.product), digits)
  if (!canMarkDown) {
    warn(
      'compareAtPrice',
      "Catalog V1 takes one amount or percentage off all of a product's variants, so these sell at their prices without a compare-at price",
    )
  }
  if (variants.some(({ barcode }) => barcode)) warn('barcode', 'Catalog V1 has no barcodes')

  function forAll<Field extends 'preorder' | 'pricePerUnit'>(field: Field): VariantState[Field] {
    const value = variants.find((variant) => variant[field])?.[field]
    if (variants.some((variant) => !isSame(variant[field], value))) {
      warn(
        field,
        `Catalog V1 has one ${field} for a product, so every variant gets the first one given`,
      )
    }
    return value
  }
  const alike = {
    barcode: undefined,
    preorder: forAll('preorder'),
    pricePerUnit: forAll('pricePerUnit'),
  }
  return variants.map((variant) => ({
    ...variant,
    ...alike,
    ...(!canMarkDown && { compareAtPrice: undefined }),
  }))
}

export function fit(
  wanted: ProductState,
  stored: Stored<V1Wire> | undefined,
  { digits, slugs, refuseLookalike }: Surroundings,
  warn: Warn,
): ProductState {
  const before = stored?.state
  refuseLookalike(wanted, before)
  const { description = '', slug = '' } = wanted
  if (description !== before?.description && description.length > MAX_DESCRIPTION) {
    throw invalidValue(
      ['description'],
      `has ${description.length} characters, and ${MAX_DESCRIPTION} is the limit on Catalog V1`,
    )
  }
  const isSlugRefused = slug && slug !== before?.slug && (slugs.has(slug) || slug.length > MAX_SLUG)
  if (isSlugRefused)
    warn('slug', `The slug "${slug}" is another product's, or longer than ${MAX_SLUG} characters`)
  else if (slug) slugs.add(slug)
  if (wanted.mainCategory && wanted.categories.length > 1)
    warn('mainCategory', 'Catalog V1 has no main category')
  const images = wanted.images.map((picture) => {
    const altText = before?.images.find(({ id }) => id === picture.id)?.altText
    if (picture.altText !== altText)
      warn('images', "Catalog V1's API cannot write a picture's alt text")
    return { ...picture, altText }
  })
  const { remove } = planGallery({ stored, wanted })
  if (images.some(({ id = '', altText }) => altText && remove.includes(id)))
    warn('images', 'Catalog V1 moves a picture by adding it again, which may drop its alt text')
  return {
    ...wanted,
    slug: isSlugRefused ? before?.slug : wanted.slug,
    // V1 cannot hide a product's only variant, except with the product.
    visible:
      wanted.visible &&
      (wanted.options.length > 0 || wanted.variants.every(({ visible }) => visible)),
    images,
    mainCategory: undefined,
    modifiers: fitModifiers(wanted, before?.modifiers ?? [], warn),
    variants: fitVariants(wanted, stored, digits, warn),
  }
}
