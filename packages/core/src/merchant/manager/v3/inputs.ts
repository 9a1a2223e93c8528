import type {
  ChoiceV3,
  PriceV3,
  ProductModifier,
  ProductOptionV3,
  ProductV3,
  VariantV3,
} from '../../../stores/types/product-v3'
import type { ProductV3Input, VariantV3Input } from '../../types/products'
import type { ChoiceDraft, ProductDraft } from '../draft-types'
import { withNote } from '../note'
import {
  isSame,
  type ModifierState,
  type OptionState,
  type ProductState,
  type VariantState,
} from '../state'
import { type Plan, touches } from '../store'
import { toMediaItems } from './gallery'
import type { SharedIds } from './shared-entities'
import { toLevel } from './stock'
import type { V3Wire } from './to-stored'

// V3 replaces each array whole, and each variant. So every input starts from the stored entry,
// and fields that a draft has no word for, such as dimensions or a choice's pictures, stay.

function toChoices(choices: ChoiceDraft[], stored: ChoiceV3[] = []): ChoiceV3[] {
  return choices.map(({ name, color }) => {
    const own = stored.find((choice) => choice.name === name)
    if (own && !!own.colorCode === !!color) return own
    return color
      ? { name, choiceType: 'ONE_COLOR', colorCode: color }
      : { name, choiceType: 'CHOICE_TEXT' }
  })
}

function renderTypeOf(choices: ChoiceV3[]): 'TEXT_CHOICES' | 'SWATCH_CHOICES' {
  return choices.every(({ choiceType }) => choiceType === 'CHOICE_TEXT')
    ? 'TEXT_CHOICES'
    : 'SWATCH_CHOICES'
}

function toOption(
  { name, choices: wanted }: OptionState,
  { images }: ProductState,
  product?: ProductV3,
): ProductOptionV3 {
  const own = product?.options?.find((option) => option.name === name)
  // A choice can only point to pictures that the gallery has.
  const kept = new Set(toMediaItems(images, product).flatMap(({ id, url }) => id ?? url))
  const choices = toChoices(wanted, own?.choicesSettings?.choices).map(
    ({ media, linkedMedia, ...choice }) => ({
      ...choice,
      media: media && {
        items: media.items?.filter(({ mediaId, url }) => kept.has(mediaId ?? url)),
      },
    }),
  )
  const optionRenderType = renderTypeOf(choices)
  return {
    id: own?.optionRenderType === optionRenderType ? own.id : undefined,
    name,
    optionRenderType,
    choicesSettings: { choices },
  }
}

function toModifier(
  { name, mandatory, choices: wanted, label, maxLength }: ModifierState,
  product?: ProductV3,
): ProductModifier {
  const own = product?.modifiers?.find((modifier) => modifier.name === name)
  const choices = wanted && toChoices(wanted, own?.choicesSettings?.choices)
  const modifierRenderType = choices ? renderTypeOf(choices) : 'FREE_TEXT'
  return {
    id: own?.modifierRenderType === modifierRenderType ? own.id : undefined,
    ...{ name, mandatory, modifierRenderType },
    ...(choices
      ? { choicesSettings: { choices } }
      : {
          freeTextSettings: {
            ...own?.freeTextSettings,
            title: label ?? name,
            maxCharCount: maxLength,
          },
        }),
  }
}

function toPrice(amount?: number): PriceV3 | undefined {
  return amount === undefined ? undefined : { amount: String(amount) }
}

function toVariant(
  variant: VariantState,
  wanted: ProductState,
  options: ProductOptionV3[],
  own?: VariantV3,
): VariantV3Input {
  const { id, sku, barcode, weight, pricePerUnit: perUnit, preorder } = variant
  const pricePerUnit = perUnit && {
    settings: { quantity: perUnit.quantity, measurementUnit: perUnit.unit },
  }
  return {
    ...{ id, sku, barcode },
    // The single variant of a product without options shows when the product does.
    visible: options.length ? variant.visible : wanted.visible,
    choices: options.map(({ name: optionName = '', optionRenderType: renderType }) => ({
      optionChoiceNames: { optionName, choiceName: variant.choices[optionName], renderType },
    })),
    price: { actualPrice: toPrice(variant.price), compareAtPrice: toPrice(variant.compareAtPrice) },
    revenueDetails: variant.cost ? { cost: toPrice(variant.cost) } : undefined,
    ...(wanted.digital
      ? { digitalProperties: own?.digitalProperties }
      : { physicalProperties: { ...own?.physicalProperties, weight, pricePerUnit } }),
    inventoryItem: id ? undefined : { ...toLevel(variant.stock), preorderInfo: preorder },
  }
}

/** True when the plan replaces the product's variants, for which it must have been read whole. */
export function rewritesVariants(plan: Plan): boolean {
  const { changes, wanted } = plan
  return (
    touches(
      plan,
      'options',
      'variants',
      'price',
      'compareAtPrice',
      'cost',
      'weight',
      'sku',
      'barcode',
      'pricePerUnit',
    ) ||
    changes.some(({ field, variant }) => field === 'visible' && variant) ||
    wanted.variants.some(({ id }) => !id)
  )
}

function variantFields({ wanted }: Plan, product?: ProductV3): ProductV3Input {
  const options = wanted.options.map((option) => toOption(option, wanted, product))
  const stored = new Map<string | undefined, VariantV3>(
    product?.variantsInfo?.variants?.map((variant) => [variant.id, variant]),
  )
  return {
    options,
    variantsInfo: {
      variants: wanted.variants.map((variant) =>
        toVariant(variant, wanted, options, stored.get(variant.id)),
      ),
    },
  }
}

/** The fields that a plan changes, or all that a new product has. */
export function toProductInput(plan: Plan<V3Wire>, shared: SharedIds): ProductV3Input {
  const { wanted, stored, sale } = plan
  const product = stored?.wire.product
  const ifChanged = <Value>(field: keyof ProductDraft, value: () => Value): Value | undefined =>
    touches(plan, field) ? value() : undefined
  const perUnit = wanted.variants.find(({ pricePerUnit }) => pricePerUnit)?.pricePerUnit
  const pricePerUnit = perUnit && {
    quantity: perUnit.baseQuantity,
    measurementUnit: perUnit.baseUnit,
  }
  return {
    ...(!stored && { handle: plan.handle, productType: 'PHYSICAL' }),
    name: ifChanged('name', () => wanted.name),
    slug: ifChanged('slug', () => wanted.slug),
    plainDescription: ifChanged('description', () => wanted.description ?? ''),
    visible: wanted.visible === stored?.state.visible ? undefined : wanted.visible,
    brand: ifChanged('brand', () => shared.brand(wanted.brand)),
    ribbon: ifChanged('ribbon', () => shared.ribbon(wanted.ribbon)),
    media: ifChanged('images', () => ({
      itemsInfo: { items: toMediaItems(wanted.images, product) },
    })),
    infoSections: ifChanged('infoSections', () => wanted.infoSections.map(shared.infoSection)),
    modifiers: ifChanged('modifiers', () =>
      wanted.modifiers.map((modifier) => toModifier(modifier, product)),
    ),
    physicalProperties:
      !stored || touches(plan, 'pricePerUnit')
        ? { ...product?.physicalProperties, pricePerUnit }
        : undefined,
    seoData: isSame(sale, stored?.note.sale)
      ? undefined
      : withNote(product?.seoData, { ...stored?.note, sale }),
    ...(rewritesVariants(plan) && variantFields(plan, product)),
  }
}
