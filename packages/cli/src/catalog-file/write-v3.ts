import type { ModifierDraft, OptionDraft, VariantValues } from '@handcart/core/merchant'
import { imagesOf, listCell, slugOf, variantsOf } from './cells'
import { isSwatch, MAX_OPTIONS, writeChoice } from './choices'
import { type Cells, inSlots, type LeaveOut, numbered, type WriteProduct } from './layout'
import { MAX_MODIFIERS } from './read-v3'

export const V3_COLUMNS = [
  ...'handle fieldType name visible plainDescription categorySlugs primaryCategorySlug'.split(' '),
  ...'media mediaAltText ribbon brand price strikethroughPrice cost inventory'.split(' '),
  ...'preOrderEnabled preOrderMessage preOrderLimit sku barcode weight'.split(' '),
  ...'baseUnit baseUnitMeasurement totalUnits totalUnitsMeasurement'.split(' '),
  ...numbered(MAX_OPTIONS, ['productOptionName', 'productOptionType', 'productOptionChoices']),
  ...numbered(MAX_MODIFIERS, [
    'modifierName',
    'modifierType',
    'modifierCharLimit',
    'modifierMandatory',
    'modifierDescription',
  ]),
]

const typeOf = (choices: OptionDraft['choices']): string =>
  isSwatch(choices) ? 'SWATCH_CHOICES' : 'TEXT_CHOICES'

function valueCells({ stock, preorder, pricePerUnit, ...values }: VariantValues): Cells {
  return {
    price: values.price,
    strikethroughPrice: values.compareAtPrice,
    cost: values.cost,
    inventory: typeof stock === 'boolean' ? (stock ? 'IN_STOCK' : 'OUT_OF_STOCK') : stock,
    preOrderEnabled: preorder?.enabled,
    preOrderMessage: preorder?.message,
    preOrderLimit: preorder?.limit,
    sku: values.sku,
    barcode: values.barcode,
    weight: values.weight,
    baseUnit: pricePerUnit?.baseQuantity,
    baseUnitMeasurement: pricePerUnit?.baseUnit,
    totalUnits: pricePerUnit?.quantity,
    totalUnitsMeasurement: pricePerUnit?.unit,
  }
}

function modifierCells({ name, choices, mandatory, maxLength, label }: ModifierDraft): Cells {
  return {
    modifierName: name,
    modifierType: choices ? typeOf(choices) : 'FREE_TEXT',
    modifierCharLimit: maxLength ?? 0,
    modifierMandatory: mandatory,
    modifierDescription: choices ? choices.map(writeChoice).join(';') : label,
  }
}

function optionCells(
  options: readonly OptionDraft[],
  choicesOf: (option: OptionDraft) => string | undefined,
  leaveOut: LeaveOut,
): Cells | undefined {
  return inSlots(
    options,
    MAX_OPTIONS,
    (option) => ({
      productOptionName: option.name,
      productOptionType: typeOf(option.choices),
      productOptionChoices: choicesOf(option),
    }),
    () => leaveOut('options'),
  )
}

export const writeV3Product: WriteProduct = (draft, leaveOut) => {
  const { handle, options = [], modifiers = [] } = draft
  if (draft.infoSections?.length) leaveOut('info sections')
  const variants = variantsOf(draft)
  const product: Cells = {
    handle,
    fieldType: 'PRODUCT',
    name: draft.name,
    visible: draft.visible,
    plainDescription: draft.description,
    categorySlugs: listCell(draft.categories?.map(slugOf), 'categories', leaveOut),
    primaryCategorySlug: draft.mainCategory && slugOf(draft.mainCategory),
    ribbon: draft.ribbon,
    brand: draft.brand,
    ...(!options.length && valueCells(draft)),
    ...optionCells(options, ({ choices }) => choices.map(writeChoice).join(';'), leaveOut),
    ...inSlots(modifiers, MAX_MODIFIERS, modifierCells, () => leaveOut('modifiers')),
  }
  return [
    product,
    ...variants.map((variant) => ({
      handle,
      fieldType: 'VARIANT',
      visible: variant.visible ?? true,
      ...valueCells(variant),
      ...optionCells(options, ({ name }) => variant.choices[name], leaveOut),
    })),
    ...imagesOf(draft).map(({ url, altText }) => ({
      handle,
      fieldType: 'MEDIA',
      media: url,
      mediaAltText: altText,
    })),
  ]
}
