import type {
  InfoSectionDraft,
  ModifierDraft,
  ProductDraft,
  VariantDraft,
} from '@handcart/core/merchant'
import type { Row } from '../csv/row'
import { type FileOption, type OptionColumns, readOptions, readVariantChoices } from './choices'
import { type ProductRows, slots, unlessEmpty } from './layout'
import { keepStoredVariants } from './v1-kept-variants'
import { add, type Discount, discounted, type Prices } from './v1-prices'

export const V1_OPTIONS: OptionColumns = {
  choices: 'productOptionDescription',
  types: ['DROP_DOWN', 'COLOR'],
}
export const MAX_INFO_SECTIONS = 6
export const MAX_TEXT_FIELDS = 2

function readDiscount(row: Row): Discount | undefined {
  const mode = row.word('discountMode', ['PERCENT', 'AMOUNT'] as const)
  // Without a mode either sign may be meant, and the mode is what is missing.
  const isPercent = mode ? mode === 'PERCENT' : row.peek('discountValue').includes('%')
  const value = row.amount('discountValue', isPercent ? 'percent' : 'currency')
  if (!value || value === '0') return undefined
  if (row.isBlank('discountMode')) row.refuse('discountMode', 'A discount needs PERCENT or AMOUNT.')
  return mode && { mode, value }
}

/** `row` takes the blame for a price below zero. */
function pricesOf(
  regular: string,
  discount: Discount | undefined,
  row: Row,
  digits: number,
): Prices {
  const price = discount ? discounted(regular, discount, digits) : regular
  if (Number(price) < 0) {
    row.refuse(
      row.isBlank('surcharge') ? 'discountValue' : 'surcharge',
      `It brings the price to ${price}.`,
    )
  }
  // Without the column the file says nothing of a markdown. A blank in it ends one.
  const none = row.has('discountValue') ? null : undefined
  return { price, compareAtPrice: Number(price) < Number(regular) ? regular : none }
}

function readInfoSections(row: Row): InfoSectionDraft[] {
  return slots(MAX_INFO_SECTIONS).flatMap((slot) => {
    const description = row.text(`additionalInfoDescription${slot}`)
    const column = `additionalInfoTitle${slot}`
    const title = description ? row.required(column) : row.text(column)
    return title ? { title, description: description ?? '' } : []
  })
}

function readTextFields(row: Row): ModifierDraft[] {
  return slots(MAX_TEXT_FIELDS).flatMap((slot) => {
    const name = row.text(`customTextField${slot}`)
    if (!name) return []
    return {
      name,
      maxLength: row.whole(`customTextCharLimit${slot}`) || undefined,
      mandatory: row.flag(`customTextMandatory${slot}`),
    }
  })
}

function readVariant(
  row: Row,
  options: FileOption[],
  regular: string | undefined,
  discount: Discount | undefined,
  digits: number,
): VariantDraft {
  const surcharge = row.signed('surcharge')
  if (surcharge && !regular)
    row.refuse('surcharge', "A surcharge needs the price in the product's row.")
  return {
    choices: readVariantChoices(row, options, V1_OPTIONS),
    ...(regular &&
      pricesOf(add(regular, surcharge ?? '0'), readDiscount(row) ?? discount, row, digits)),
    sku: row.code('sku'),
    visible: row.flag('visible'),
    stock: row.stock('inventory'),
    weight: row.measure('weight'),
    cost: row.amount('cost'),
  }
}

/**
 * @param digits - The decimals of the store's currency.
 * @param stored - The store's product with this handle, where the rows may not tell all of it.
 */
export function readV1Product(
  { handle, product: row, variants, media }: ProductRows,
  digits: number,
  stored?: ProductDraft,
): ProductDraft {
  const options = readOptions(row, V1_OPTIONS)
  const plainOptions = options.map(({ name, choices }) => ({ name, choices }))
  const regular = row.amount('price')
  const discount = readDiscount(row)
  if (discount && row.isBlank('price'))
    row.refuse('price', 'A discount needs the price that it is taken off.')

  const textFields = readTextFields(row)
  const draft: ProductDraft = {
    handle,
    name: row.text('name'),
    description: row.text('description'),
    images: unlessEmpty([row, ...media].flatMap((each) => each.list('productImageUrl') ?? [])),
    categories: row.list('collection'),
    ribbon: row.text('ribbon'),
    brand: row.text('brand'),
    visible: row.flag('visible'),
    weight: row.measure('weight'),
    cost: row.amount('cost'),
    infoSections: unlessEmpty(readInfoSections(row)),
    ...(regular && pricesOf(regular, discount, row, digits)),
  }
  if (!variants.length && !stored?.options?.length) {
    // Options without variant rows leave the product one item, with one SKU and one count.
    const choices = plainOptions.map((option) => ({ ...option, mandatory: true }))
    return {
      ...draft,
      sku: row.code('sku'),
      stock: row.stock('inventory'),
      modifiers: unlessEmpty([...choices, ...textFields]),
    }
  }
  row.skip('sku', "a product with variants has its SKUs in the variants' rows")
  const isCounted = /\d/.test(row.peek('inventory'))
  const withVariants: ProductDraft = {
    ...draft,
    stock: isCounted
      ? row.skip('inventory', "a product with variants has its counts in the variants' rows")
      : row.stock('inventory'),
    modifiers: unlessEmpty(textFields),
    options: variants.length ? plainOptions : unlessEmpty(plainOptions),
    variants: variants.map((variant) => readVariant(variant, options, regular, discount, digits)),
  }
  return stored?.options?.length
    ? keepStoredVariants(withVariants, stored, row, (own) => pricesOf(own, discount, row, digits))
    : withVariants
}
