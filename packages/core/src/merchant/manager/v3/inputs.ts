import type {
  ChoiceV3,
  PriceV3,
  ProductModifier,
  ProductOptionV3,
  VariantV3,
} from '../../../stores/types/product-v3'
import type { ProductV3Input, VariantV3Input } from '../../types/products'
import type { ProductDraft } from '../draft-types'
import { formerChoice, linksAfter } from '../links'
import { type Link, type Note, toPictureNote } from '../note'
import { isAddress } from '../pictures'
import { toSeoData } from '../seo'
import type { ChoiceState, ModifierState, OptionState, ProductState, VariantState } from '../state'
import { touches, type Write } from '../store'
import { findNamed } from '../text'
import { toMediaItems } from './gallery'
import type { SharedIds } from './shared-entities'
import { toLevel } from './stock'
import type { V3Wire } from './to-stored'

type V3Write = Write<V3Wire>

// V3 replaces each array whole, and each variant. So every input starts from the stored entry,
// and fields that a draft has no word for, such as dimensions, stay.

/** @param keepsId - False where the choice, or what it belongs to, has a new name. */
function toChoice(
  { name, color }: ChoiceState,
  own: ChoiceV3 | undefined,
  keepsId: boolean,
  links: Link[],
  owner: string,
): ChoiceV3 {
  const keys = links.find((link) => link[0] === owner && link[1] === name)?.[2]
  const media = (keys || own?.media) && {
    items: (keys ?? []).map((key) => (isAddress(key) ? { url: key } : { mediaId: key })),
  }
  if (!own || !!own.colorCode !== !!color) {
    return color
      ? { name, choiceType: 'ONE_COLOR', colorCode: color, media }
      : { name, choiceType: 'CHOICE_TEXT', media }
  }
  const { linkedMedia, choiceId, key, ...rest } = own
  return { ...rest, name, media, ...(keepsId ? { choiceId, key } : { colorCode: color }) }
}

function renderTypeOf(choices: ChoiceV3[]): 'TEXT_CHOICES' | 'SWATCH_CHOICES' {
  return choices.every(({ choiceType }) => choiceType === 'CHOICE_TEXT')
    ? 'TEXT_CHOICES'
    : 'SWATCH_CHOICES'
}

function toOption(
  { name, choices: listed }: OptionState,
  { stored, wanted }: V3Write,
  links: Link[],
): ProductOptionV3 {
  const options = stored?.wire.product.options
  const find = (option?: string, choice?: string): ChoiceV3 | undefined =>
    options
      ?.find((each) => each.name === option)
      ?.choicesSettings?.choices?.find((each) => each.name === choice)
  const choices = listed.map((choice) => {
    const own = find(name, choice.name)
    const former = own ?? (stored && find(...(formerChoice(wanted, name, choice.name) ?? [])))
    return toChoice(choice, former, !!own, links, name)
  })
  const optionRenderType = renderTypeOf(choices)
  const own = options?.find(
    (option) => option.name === name && option.optionRenderType === optionRenderType,
  )
  return { id: own?.id, name, optionRenderType, choicesSettings: { choices } }
}

function toModifier(
  { name, mandatory, choices: listed, label, maxLength, surcharge }: ModifierState,
  { stored }: V3Write,
  links: Link[],
): ProductModifier {
  const own = findNamed(stored?.wire.product.modifiers, name)
  const choices = listed?.map((choice) => {
    const held = findNamed(own?.choicesSettings?.choices, choice.name)
    const keepsId = own?.name === name && held?.name === choice.name
    // Left out, the surcharge could fall back on that of the shared choice.
    return {
      ...toChoice(choice, held, keepsId, links, name),
      addedPrice: choice.surcharge ?? (held?.addedPrice && '0'),
    }
  })
  const modifierRenderType = choices ? renderTypeOf(choices) : 'FREE_TEXT'
  const text = own?.freeTextSettings
  return {
    id: own?.name === name && own.modifierRenderType === modifierRenderType ? own.id : undefined,
    name,
    mandatory,
    modifierRenderType,
    ...(choices
      ? { choicesSettings: { choices } }
      : {
          freeTextSettings: {
            ...text,
            title: label ?? name,
            maxCharCount: maxLength,
            defaultAddedPrice: surcharge ?? (text?.defaultAddedPrice && '0'),
          },
        }),
  }
}

/** By id where both have one: choices that are sent by name make Wix pick the variants' pictures anew. */
function toReference(
  {
    id: optionId,
    name: optionName = '',
    optionRenderType: renderType,
    choicesSettings,
  }: ProductOptionV3,
  { choices }: VariantState,
): NonNullable<VariantV3['choices']>[number] {
  const choiceName = choices[optionName]
  const choiceId = choicesSettings?.choices?.find(({ name }) => name === choiceName)?.choiceId
  return optionId && choiceId
    ? { optionChoiceIds: { optionId, choiceId } }
    : { optionChoiceNames: { optionName, choiceName, renderType } }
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
    id,
    sku,
    barcode,
    // The only variant of a product without options is hidden with it.
    visible: variant.visible && (options.length > 0 || wanted.visible),
    choices: options.map((option) => toReference(option, variant)),
    price: { actualPrice: toPrice(variant.price), compareAtPrice: toPrice(variant.compareAtPrice) },
    revenueDetails: variant.cost ? { cost: toPrice(variant.cost) } : undefined,
    ...(wanted.digital
      ? { digitalProperties: own?.digitalProperties }
      : { physicalProperties: { ...own?.physicalProperties, weight, pricePerUnit } }),
    inventoryItem: id ? undefined : { ...toLevel(variant.stock), preorderInfo: preorder },
  }
}

/** True when the write replaces the product's variants, for which it must have been read whole. */
export function rewritesVariants(write: V3Write): boolean {
  const { stored, changes, wanted } = write
  return (
    touches(
      write,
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
    changes.some(
      ({ field, variant, to }) =>
        field === 'visible' && (variant || (to && !wanted.options.length)),
    ) ||
    wanted.variants.some(({ id }) => !id) ||
    rewritesLinks(write, stored?.state.options)
  )
}

/** Wix refuses to drop a picture that a choice links to, and clears all links when it takes a gallery. */
function rewritesLinks(write: V3Write, owners: { name: string }[] = []): boolean {
  const { stored } = write
  const isDue = !!stored?.note.links || touches(write, 'images')
  return isDue && owners.some(({ name }) => stored?.links.some(([owner]) => owner === name))
}

function variantFields(write: V3Write, links: Link[]): ProductV3Input {
  const { stored, wanted } = write
  const options = wanted.options.map((option) => toOption(option, write, links))
  const held = new Map<string | undefined, VariantV3>(
    stored?.wire.product.variantsInfo?.variants?.map((variant) => [variant.id, variant]),
  )
  return {
    // Without it, Wix publishes a hidden product.
    visible: wanted.visible,
    options,
    variantsInfo: {
      variants: wanted.variants.map((variant) =>
        toVariant(variant, wanted, options, held.get(variant.id)),
      ),
    },
  }
}

function toNote(write: V3Write, links: Link[]): Note {
  const { stored, wanted, sale } = write
  const imported = wanted.images.filter(({ id }) => id)
  const isNamed = ({ id, source }: ProductState['images'][number]): boolean =>
    !source || !!stored?.state.images.some((held) => held.id === id && held.source)
  return {
    ...stored?.note,
    pictures:
      stored?.note.pictures || !imported.every(isNamed) ? toPictureNote(imported) : undefined,
    links: links.length && touches(write, 'images') ? links : undefined,
    sale,
    ended: write.ended ?? stored?.note.ended,
  }
}

/** The fields that a write changes, or all that a new product has. */
export function toProductInput(write: V3Write, shared: SharedIds): ProductV3Input {
  const { wanted, stored } = write
  const links = stored ? linksAfter(stored.links, stored.state, wanted) : []
  const product = stored?.wire.product
  const ifChanged = <Value>(field: keyof ProductDraft, value: () => Value): Value | undefined =>
    touches(write, field) ? value() : undefined
  const perUnit = wanted.variants.find(({ pricePerUnit }) => pricePerUnit)?.pricePerUnit
  const pricePerUnit = perUnit && {
    quantity: perUnit.baseQuantity,
    measurementUnit: perUnit.baseUnit,
  }
  return {
    ...(!stored && { handle: write.handle, productType: 'PHYSICAL' }),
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
    modifiers:
      touches(write, 'modifiers') || rewritesLinks(write, stored?.state.modifiers)
        ? wanted.modifiers.map((modifier) => toModifier(modifier, write, links))
        : undefined,
    physicalProperties:
      !stored || touches(write, 'pricePerUnit')
        ? { ...product?.physicalProperties, pricePerUnit }
        : undefined,
    seoData: toSeoData(product?.seoData, wanted.seo, toNote(write, links)),
    ...(rewritesVariants(write) && variantFields(write, links)),
  }
}
