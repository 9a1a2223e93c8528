import type {
  ModifierDraft,
  OptionDraft,
  ProductDraft,
  VariantDraft,
  VariantValues,
} from '@handcart/core/merchant'
import { imagesOf, listCell, variantsOf } from './cells'
import { isSwatch, MAX_OPTIONS, nameOf, writeChoice } from './choices'
import { type Cells, inSlots, type LeaveOut, numbered, type WriteProduct } from './layout'
import { MAX_INFO_SECTIONS, MAX_TEXT_FIELDS } from './read-v1'
import { amountOff, commonDiscount, type Discount, regularOf, subtract } from './v1-prices'

export const V1_COLUMNS = [
  ...'handleId fieldType name description productImageUrl collection sku ribbon'.split(' '),
  ...'price surcharge visible discountMode discountValue inventory weight cost'.split(' '),
  ...numbered(MAX_OPTIONS, ['productOptionName', 'productOptionType', 'productOptionDescription']),
  ...numbered(MAX_INFO_SECTIONS, ['additionalInfoTitle', 'additionalInfoDescription']),
  ...numbered(MAX_TEXT_FIELDS, ['customTextField', 'customTextCharLimit', 'customTextMandatory']),
  'brand',
]

function valueCells({ sku, stock, weight, cost }: VariantValues): Cells {
  return {
    sku,
    weight,
    cost,
    inventory: typeof stock === 'boolean' ? (stock ? 'InStock' : 'OutOfStock') : stock,
  }
}

function discountCells(discount: Discount | undefined): Cells {
  return discount && discount.value !== '0'
    ? { discountMode: discount.mode, discountValue: discount.value }
    : {}
}

function optionCells({ name, choices }: OptionDraft): Cells {
  return {
    productOptionName: name,
    productOptionType: isSwatch(choices) ? 'COLOR' : 'DROP_DOWN',
    productOptionDescription: choices.map(writeChoice).join(';'),
  }
}

/** The layout holds two text fields, and on a product without variants also mandatory choices. */
function modifierCells(
  { modifiers = [], options = [] }: ProductDraft,
  leaveOut: LeaveOut,
): Cells | undefined {
  const textFields = modifiers.filter(({ choices }) => !choices)
  const withChoices = modifiers.flatMap(({ name, choices, mandatory }) =>
    choices && mandatory && !options.length ? { name, choices } : [],
  )
  const fits =
    textFields.length + withChoices.length === modifiers.length &&
    textFields.length <= MAX_TEXT_FIELDS &&
    withChoices.length <= MAX_OPTIONS &&
    textFields.every(({ name, label = name }) => label === name)
  const tooMany = (): undefined => leaveOut('modifiers')
  if (!fits) return tooMany()
  const textCells = ({ name, maxLength, mandatory }: ModifierDraft): Cells => ({
    customTextField: name,
    customTextCharLimit: maxLength,
    customTextMandatory: mandatory,
  })
  return {
    ...inSlots(withChoices, MAX_OPTIONS, optionCells, tooMany),
    ...inSlots(textFields, MAX_TEXT_FIELDS, textCells, tooMany),
  }
}

function reportV3Values(draft: ProductDraft, items: VariantValues[], leaveOut: LeaveOut): void {
  if (items.some(({ barcode }) => barcode)) leaveOut('barcodes')
  if (items.some(({ preorder }) => preorder?.enabled)) leaveOut('preorders')
  if (items.some(({ pricePerUnit }) => pricePerUnit)) leaveOut('prices per unit')
  if (draft.mainCategory) leaveOut('main categories')
}

function choiceCells(options: readonly OptionDraft[], variant: VariantDraft): Cells {
  return Object.fromEntries(
    options.map(({ name, choices }, index) => {
      const choice = choices.find((each) => nameOf(each) === variant.choices[name])
      return [`productOptionDescription${index + 1}`, choice && writeChoice(choice)]
    }),
  )
}

export const writeV1Product: WriteProduct = (draft, leaveOut, digits) => {
  const { handle: handleId, options = [], infoSections = [] } = draft
  const variants = variantsOf(draft)
  const items = variants.length ? variants : [draft]
  reportV3Values(draft, items, leaveOut)
  const images = imagesOf(draft)
  if (images.some(({ altText }) => altText)) leaveOut('alt texts')

  const price = items.map(regularOf).reduce((a, b) => (+b < +a ? b : a))
  const isPriced = items.every((item) => item.price !== undefined)
  const discount = commonDiscount(items, digits)
  if (isPriced && !discount)
    leaveOut(
      "markdowns that differ between variants (they stand in the variants' rows, where only Handcart reads them)",
    )
  const categories = draft.categories?.map((each) =>
    typeof each === 'string' ? each : (each.name ?? each.slug ?? ''),
  )
  const product: Cells = {
    handleId,
    fieldType: 'Product',
    name: draft.name,
    description: draft.description,
    productImageUrl: listCell(
      images.map(({ url }) => url),
      'pictures',
      leaveOut,
    ),
    collection: listCell(categories, 'categories', leaveOut),
    ribbon: draft.ribbon,
    brand: draft.brand,
    visible: draft.visible,
    price: isPriced ? price : undefined,
    ...discountCells(discount),
    ...(!variants.length && valueCells(draft)),
    ...inSlots(options, MAX_OPTIONS, optionCells, () => leaveOut('options')),
    ...inSlots(
      infoSections,
      MAX_INFO_SECTIONS,
      ({ title, description }) => ({
        additionalInfoTitle: title,
        additionalInfoDescription: description,
      }),
      () => leaveOut(`more than ${MAX_INFO_SECTIONS} info sections`),
    ),
    ...modifierCells(draft, leaveOut),
  }
  return [
    product,
    ...variants.map((variant) => ({
      handleId,
      fieldType: 'Variant',
      visible: variant.visible ?? true,
      surcharge: Number(subtract(regularOf(variant), price)) || undefined,
      ...(!discount && discountCells(amountOff(variant))),
      ...valueCells(variant),
      ...choiceCells(options, variant),
    })),
  ]
}
