import type {
  CategoryDraft,
  ImageDraft,
  ModifierDraft,
  PreorderDraft,
  PricePerUnitDraft,
  ProductDraft,
  VariantValues,
} from '@handcart/core/merchant'
import { MeasurementUnit } from '@handcart/core/stores'
import type { Row } from '../csv/row'
import { type OptionColumns, readChoices, readOptions, readVariantChoices } from './choices'
import { type ProductRows, slots, unlessEmpty } from './layout'

export const V3_OPTIONS: OptionColumns = {
  choices: 'productOptionChoices',
  types: ['TEXT_CHOICES', 'SWATCH_CHOICES'],
}
export const MAX_MODIFIERS = 10

const UNITS = Object.values(MeasurementUnit)
const MIN_UNITS = 0.01
/** A semicolon or a comma may also be part of a URL, so it counts only before the next picture. */
const PICTURE_SEPARATOR =
  /[\r\n]|;$|[;,|](?= *https?:\/\/)|(?<=\.(?:jpe?g|png|gif|webp|avif)) ?[;,|](?![^;,|]*=)/i
const SLUG = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+(-[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+)*$/u

/** People write a name, such as `Loose Tea`, where the dashboard writes a slug. */
function toCategory(text: string): string | CategoryDraft {
  return SLUG.test(text) ? { slug: text } : text
}

function readUnits(row: Row, column: string): number | undefined {
  const units = row.measure(column)
  return units === undefined || units >= MIN_UNITS
    ? units
    : row.refuse(column, `It must be at least ${MIN_UNITS}.`)
}

function readPreorder(row: Row): PreorderDraft | undefined {
  const enabled = row.flag('preOrderEnabled')
  if (enabled === undefined) return undefined
  return { enabled, message: row.text('preOrderMessage'), limit: row.whole('preOrderLimit') }
}

/** The base unit stands in the product's row, and the pack's size in each variant's. */
function readPricePerUnit(row: Row, product: Row): PricePerUnitDraft | undefined {
  if (row.isBlank('totalUnits')) return undefined
  const base = row.isBlank('baseUnit') ? product : row
  if (base.isBlank('baseUnit') || base.isBlank('baseUnitMeasurement')) {
    return row.refuse('totalUnits', 'A price per unit also needs baseUnit and baseUnitMeasurement.')
  }
  const [quantity, baseQuantity] = [readUnits(row, 'totalUnits'), readUnits(base, 'baseUnit')]
  const baseUnit = base.word('baseUnitMeasurement', UNITS)
  const unit = row.word('totalUnitsMeasurement', UNITS) ?? baseUnit
  if (quantity === undefined || baseQuantity === undefined || !unit || !baseUnit) return undefined
  return { quantity, unit, baseQuantity, baseUnit }
}

export function readValues(row: Row, product: Row): VariantValues {
  const price = row.amount('price')
  const struck = row.amount('strikethroughPrice')
  // A blank or a zero beside a price ends a markdown.
  const none = price && row.has('strikethroughPrice') ? null : undefined
  return {
    price,
    compareAtPrice: struck && struck !== '0' ? struck : none,
    cost: row.amount('cost'),
    weight: row.measure('weight'),
    sku: row.code('sku'),
    barcode: row.code('barcode'),
    stock: row.stock('inventory'),
    preorder: readPreorder(row),
    pricePerUnit: readPricePerUnit(row, product),
  }
}

function readModifiers(row: Row): ModifierDraft[] {
  return slots(MAX_MODIFIERS).flatMap((slot) => {
    const name = row.text(`modifierName${slot}`)
    if (!name || !row.required(`modifierType${slot}`)) return []
    const type = row.word(`modifierType${slot}`, ['FREE_TEXT', ...V3_OPTIONS.types])
    const mandatory = row.flag(`modifierMandatory${slot}`)
    // The dashboard writes a limit of 0 where there is none.
    const maxLength = row.whole(`modifierCharLimit${slot}`) || undefined
    const detail = `modifierDescription${slot}`
    if (type === 'FREE_TEXT') return { name, mandatory, maxLength, label: row.text(detail) }
    return type
      ? { name, mandatory, choices: readChoices(row, detail, type === 'SWATCH_CHOICES') }
      : []
  })
}

export function readPictures(row: Row, column: string): ImageDraft[] {
  const urls = row.text(column)?.split(PICTURE_SEPARATOR) ?? []
  return urls
    .map((url) => ({ url: url.trim(), altText: row.text('mediaAltText') }))
    .filter(({ url }) => url)
}

export function readV3Product({
  handle,
  product: row,
  variants,
  media,
}: ProductRows): ProductDraft {
  const options = readOptions(row, V3_OPTIONS)
  const mainCategory = row.text('primaryCategorySlug')
  return {
    handle,
    name: row.text('name'),
    visible: row.flag('visible'),
    description: row.text('plainDescription'),
    categories: row.list('categorySlugs')?.map(toCategory),
    mainCategory: mainCategory && toCategory(mainCategory),
    ribbon: row.text('ribbon'),
    brand: row.text('brand'),
    ...readValues(row, row),
    images: unlessEmpty([row, ...media].flatMap((each) => readPictures(each, 'media'))),
    modifiers: unlessEmpty(readModifiers(row)),
    options: unlessEmpty(options.map(({ name, choices }) => ({ name, choices }))),
    variants: unlessEmpty(
      variants.map((variant) => ({
        choices: readVariantChoices(variant, options, V3_OPTIONS),
        visible: variant.flag('visible'),
        ...readValues(variant, row),
      })),
    ),
  }
}
