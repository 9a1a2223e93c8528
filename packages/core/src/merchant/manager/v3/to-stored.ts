import { currencyDigits } from '../../../money/currency'
import type {
  ChoiceV3,
  ProductModifier,
  ProductV3,
  VariantV3,
} from '../../../stores/types/product-v3'
import type { InventoryItemV3 } from '../../../webhooks/types/catalog-v3'
import { toText } from '../amounts'
import type { CategoryDirectory } from '../categories'
import type { PricePerUnitDraft } from '../draft-types'
import { type Link, readNote } from '../note'
import { seoOf } from '../seo'
import {
  above,
  type ChoiceState,
  type Choices,
  MAX_TEXT_LENGTH,
  type ModifierState,
  toPreorder,
  type VariantState,
} from '../state'
import type { Stored } from '../store'
import { toColor } from '../text'
import { picturesOf } from './gallery'
import { stockOf } from './stock'

export interface V3Wire {
  /** It has `variantsInfo` only if it was read whole. */
  product: ProductV3
  variants: VariantV3[]
  /** At the default location, by variant id. */
  items: Map<string | undefined, InventoryItemV3>
  /** The ids of variants that have stock at another location. */
  elsewhere: Set<string | undefined>
}

export function toChoiceState({
  name = '',
  colorCode,
}: Pick<ChoiceV3, 'name' | 'colorCode'>): ChoiceState {
  return { name, color: colorCode ? toColor(colorCode) : undefined }
}

export function toTextSettings(
  name: string,
  { title, maxCharCount }: ProductModifier['freeTextSettings'] = {},
): Pick<ModifierState, 'label' | 'maxLength'> {
  return { label: title === name ? undefined : title, maxLength: maxCharCount || MAX_TEXT_LENGTH }
}

function toModifier(
  { name = '', mandatory = true, ...modifier }: ProductModifier,
  digits: number,
): ModifierState {
  const toSurcharge = (amount?: string): string | undefined =>
    Number(amount) ? toText(Number(amount), digits) : undefined
  const { freeTextSettings: text, choicesSettings: { choices = [] } = {} } = modifier
  return modifier.modifierRenderType === 'FREE_TEXT'
    ? {
        name,
        mandatory,
        ...toTextSettings(name, text),
        surcharge: toSurcharge(text?.defaultAddedPrice),
      }
    : {
        name,
        mandatory,
        choices: choices.map((choice) => ({
          ...toChoiceState(choice),
          surcharge: toSurcharge(choice.addedPrice),
        })),
      }
}

function linksOf({ options = [], modifiers = [] }: ProductV3): Link[] {
  return [...options, ...modifiers].flatMap(({ name: option = '', choicesSettings }) =>
    (choicesSettings?.choices ?? []).flatMap(({ name = '', media }): Link[] => {
      const keys = media?.items?.flatMap(({ mediaId, url }) => mediaId ?? url ?? []) ?? []
      return keys.length ? [[option, name, keys]] : []
    }),
  )
}

/** By id, since a renamed choice shows on the product before it does on the variant. */
export function choicesOf({ choices = [] }: VariantV3, { options }: ProductV3): Choices {
  const entries = choices.map(({ optionChoiceIds: ids, optionChoiceNames: names }) => {
    const option = options?.find(({ id }) => id === ids?.optionId)
    const choice = option?.choicesSettings?.choices?.find(
      ({ choiceId }) => choiceId === ids?.choiceId,
    )
    return [option?.name ?? names?.optionName, choice?.name ?? names?.choiceName]
  })
  return Object.fromEntries(entries)
}

function pricePerUnitOf(variant: VariantV3, product: ProductV3): PricePerUnitDraft | undefined {
  const { quantity, measurementUnit: unit } =
    variant.physicalProperties?.pricePerUnit?.settings ?? {}
  const { quantity: baseQuantity, measurementUnit: baseUnit } =
    product.physicalProperties?.pricePerUnit ?? {}
  return quantity && unit && baseQuantity && baseUnit
    ? { quantity, unit, baseQuantity, baseUnit }
    : undefined
}

function toVariant(variant: VariantV3, { product, items, elsewhere }: V3Wire): VariantState {
  const price = Number(variant.price?.actualPrice?.amount ?? 0)
  const item = items.get(variant.id)
  return {
    id: variant.id,
    choices: choicesOf(variant, product),
    visible: (!product.options?.length && product.visible === false) || (variant.visible ?? true),
    price,
    compareAtPrice: above(price, Number(variant.price?.compareAtPrice?.amount ?? 0)),
    cost: Number(variant.revenueDetails?.cost?.amount ?? 0) || undefined,
    weight: variant.physicalProperties?.weight || undefined,
    sku: variant.sku || undefined,
    barcode: variant.barcode || undefined,
    stock: stockOf(item),
    stockRevision: item?.revision,
    isUnstocked: !item && !elsewhere.has(variant.id),
    // A limit left from when the item was counted has no effect, and cannot be written.
    preorder: toPreorder({ ...item?.preorderInfo, ...(!item?.trackQuantity && { limit: 0 }) }),
    pricePerUnit: pricePerUnitOf(variant, product),
  }
}

export function toStored(wire: V3Wire, directory: CategoryDirectory): Stored<V3Wire> {
  const { product } = wire
  const categories = directory.withIds(
    product.directCategoriesInfo?.categories?.map(({ id }) => id) ?? [],
  )
  const digits = currencyDigits(product.currency)
  const note = readNote(product.seoData)
  return {
    id: product.id,
    currency: product.currency,
    digits,
    note,
    links: note.links ?? linksOf(product),
    isUnfinished: !!note.links,
    wire,
    state: {
      handle: product.handle ?? product.id,
      name: product.name ?? '',
      slug: product.slug,
      description: product.plainDescription || undefined,
      visible: product.visible ?? true,
      digital: product.productType === 'DIGITAL' || undefined,
      brand: product.brand?.name || undefined,
      ribbon: product.ribbon?.name || undefined,
      seo: seoOf(product.seoData),
      images: picturesOf(product, note),
      categories,
      mainCategory: categories.find(({ id }) => id === product.mainCategoryId),
      infoSections: (product.infoSections ?? []).map(
        ({ id, title = '', plainDescription = '' }) => ({
          id,
          title,
          description: plainDescription,
        }),
      ),
      modifiers: product.modifiers?.map((modifier) => toModifier(modifier, digits)) ?? [],
      options: (product.options ?? []).map(({ name = '', choicesSettings }) => ({
        name,
        choices: choicesSettings?.choices?.map(toChoiceState) ?? [],
      })),
      variants: wire.variants.map((variant) => toVariant(variant, wire)),
      isAsCreated: product.revision === '1',
    },
  }
}
