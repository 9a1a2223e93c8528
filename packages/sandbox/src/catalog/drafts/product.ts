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
}: Draft['modifiers'][number]): Modifier {
  if (choices.length > 0) return { ...optionOf('MODIFIER', name, choices), mandatory }
  return { ...textModifierOf(name, maxLength, mandatory), text: { title: label, maxLength } }
}

/** Catalog V1 has no handles. The catalog manager looks for one in the slug, or in this tag. */
function handleTag(handle: string): object {
  const props = { name: 'handcart', content: JSON.stringify({ handle }) }
  return { tags: [{ type: 'meta', props, custom: true, disabled: true }] }
}

/** On Catalog V1, choice modifiers are the options of a product that manages no variants. */
function v1Fields({ options, modifiers, handle, slug }: Product): Partial<Product> {
  return {
    options:
      options.length > 0
        ? options
        : modifiers.filter(({ text }) => !text).map(({ mandatory, ...option }) => option),
    modifiers: modifiers.filter(({ text }) => text),
    seoData: handle === slug ? undefined : handleTag(handle),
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
    modifiers: draft.modifiers.map(modifierOf),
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
