import { violation } from '../../kernel/body'
import { blankProduct } from '../blank-product'
import { slugify, stableId } from '../ids'
import type { Modifier, Product } from '../model'
import { infoSectionOf, labelOf, optionOf, textModifierOf } from '../parts'
import type { Money } from '../prices'
import { planVariants } from './plan'
import type { Draft } from './read'
import { v1Variants, v3Variants } from './variants'

/** Where a draft stands among the others. */
export interface Place extends Pick<Product, 'numericId' | 'slug' | 'createdAt'> {
  path: string
}

function modifierOf({
  name,
  choices,
  mandatory = false,
  label = name,
  maxLength = 500,
  surcharge,
}: Draft['modifiers'][number]): Modifier {
  const priced = choices.map(({ surcharge: addedPrice, ...choice }) => ({ ...choice, addedPrice }))
  if (choices.length > 0) return { ...optionOf('MODIFIER', name, priced), mandatory }
  return {
    ...textModifierOf(name, maxLength, mandatory),
    text: { title: label, maxLength, addedPrice: surcharge },
  }
}

function withoutSurcharges(modifier: Draft['modifiers'][number]): Draft['modifiers'][number] {
  const choices = modifier.choices.map((choice) => ({ ...choice, surcharge: undefined }))
  return { ...modifier, choices, surcharge: undefined }
}

/** Catalog V1 has no handles. The catalog manager looks for one in the slug, or in this tag. */
function handleTag(handle: string): object {
  const props = { name: 'handcart', content: JSON.stringify({ handle }) }
  return { type: 'meta', props, custom: true, disabled: true }
}

function seoDataOf({ handle, seo }: Draft, needsHandle: boolean): object | undefined {
  const tags = [
    seo?.title && { type: 'title', children: seo.title },
    seo?.description && { type: 'meta', props: { name: 'description', content: seo.description } },
    needsHandle && handleTag(handle),
  ].filter(Boolean)
  return tags.length > 0 ? { tags } : undefined
}

/** On Catalog V1, choice modifiers are the options of a product that manages no variants. */
function v1Fields({ options, modifiers }: Product): Partial<Product> {
  return {
    options:
      options.length > 0
        ? options
        : modifiers.filter(({ text }) => !text).map(({ mandatory, ...option }) => option),
    modifiers: modifiers.filter(({ text }) => text),
  }
}

export function draftedProduct(
  draft: Draft,
  place: Place,
  version: 'v1' | 'v3',
  money: Money,
): Product {
  const { handle, name, description, visible = true } = draft
  const pictures = draft.images.map(({ url: picture, altText }) => ({ ...picture, altText }))
  const product: Product = {
    ...blankProduct({ ...place, id: stableId('product', handle), name, price: 0 }),
    handle,
    description,
    visible,
    productType: draft.digital ? 'digital' : 'physical',
    brand: labelOf('brand', draft.brand),
    ribbon: labelOf('ribbon', draft.ribbon),
    media: [...new Map(pictures.map((picture) => [picture.id, picture])).values()],
    infoSections: draft.infoSections.map(({ title, description: html = '' }) =>
      // Sections with the same title and text are one section on Catalog V3.
      infoSectionOf(`${slugify(title)}-${stableId(title, html).slice(0, 8)}`, title, html),
    ),
    options: draft.options.map((option) => optionOf('PRODUCT_OPTION', option.name, option.choices)),
    manageVariants: draft.options.length > 0,
    modifiers: draft.modifiers.map((each) =>
      modifierOf(version === 'v3' ? each : withoutSurcharges(each)),
    ),
    seoData: seoDataOf(draft, version === 'v1' && handle !== place.slug),
  }
  const all = planVariants(product, draft, version, place.path)
  const sold = all.filter(({ price }) => price !== undefined)
  if (sold.length === 0) throw violation(place.path, 'needs a price, of its own or on its variants')
  const unit = sold.find(({ pricePerUnit }) => pricePerUnit)?.pricePerUnit
  return {
    ...product,
    pricePerUnitData: unit && {
      totalQuantity: unit.quantity,
      totalMeasurementUnit: unit.unit,
      baseQuantity: unit.baseQuantity,
      baseMeasurementUnit: unit.baseUnit,
    },
    ...(version === 'v3'
      ? v3Variants(sold)
      : { ...v1Fields(product), ...v1Variants(money, all, sold) }),
  }
}
