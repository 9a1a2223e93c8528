import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  readList,
  requireEnum,
  requireNumber,
  requireObject,
  requireString,
  violation,
} from '../../../kernel/body'
import { ifGiven, MAX_AMOUNT, optionalAmount, readAll, UNITS } from '../../input'
import type { Discount, InfoSection, Option, PricePerUnit, Product } from '../../model'
import { infoSectionOf, labelOf, type NewChoice, optionOf } from '../../parts'
import { countCombinations, MAX_MANAGED_VARIANTS } from '../../variants'

type Writable =
  | 'name'
  | 'slug'
  | 'visible'
  | 'productType'
  | 'description'
  | 'sku'
  | 'brand'
  | 'ribbon'
  | 'price'
  | 'cost'
  | 'weight'
  | 'discount'
  | 'pricePerUnitData'
  | 'seoData'
  | 'infoSections'
  | 'options'
  | 'manageVariants'

/** The fields that a request sets. */
export type ProductPatch = Partial<Pick<Product, Writable>>

/** `NONE` is a discount of nothing. */
function readDiscount(value: unknown, field: string): Discount {
  const discount = requireObject(value, field)
  const type = requireEnum(discount.type, `${field}.type`, ['NONE', 'AMOUNT', 'PERCENT'])
  if (type === 'NONE') return { type: 'AMOUNT', value: 0 }
  const max = type === 'PERCENT' ? 100 : MAX_AMOUNT
  return { type, value: requireNumber(discount.value, `${field}.value`, { min: 0, max }) }
}

function readPricePerUnit(value: unknown, field: string): PricePerUnit {
  const data = requireObject(value, field)
  const quantity = (key: string): number =>
    requireNumber(data[key], `${field}.${key}`, { min: 0.01, max: MAX_AMOUNT })
  const unit = (key: string): string => requireEnum(data[key], `${field}.${key}`, UNITS)
  return {
    totalQuantity: quantity('totalQuantity'),
    totalMeasurementUnit: unit('totalMeasurementUnit'),
    baseQuantity: quantity('baseQuantity'),
    baseMeasurementUnit: unit('baseMeasurementUnit'),
  }
}

function readInfoSections(value: unknown, field: string): InfoSection[] {
  return readList(value, field).map((each, i) => {
    const { title, description } = requireObject(each, `${field}[${i}]`)
    const name = requireString(title, `${field}[${i}].title`, { max: 50 })
    const html = optionalString(description, `${field}[${i}].description`, { max: 16_000 })
    return infoSectionOf(name, name, html ?? '')
  })
}

function withUniqueNames<T extends { name: string }>(items: T[], field: string): T[] {
  if (new Set(items.map(({ name }) => name)).size < items.length)
    throw violation(field, 'must not repeat a name')
  return items
}

/** A swatch has its colour as `value` and its name as `description`. */
function readChoice(each: unknown, field: string): NewChoice {
  const choice = requireObject(each, field)
  const value = requireString(choice.value, `${field}.value`, { max: 50 })
  const description = optionalString(choice.description, `${field}.description`, {
    min: 1,
    max: 50,
  })
  const isColor = /^#([0-9a-f]{3}){1,2}$/i.test(value)
  return isColor ? { name: description ?? value, color: value } : { name: value }
}

function readOptions(value: unknown, field: string): Option[] {
  const options = readList(value, field, { max: 6 }).map((each, i) => {
    const option = requireObject(each, `${field}[${i}]`)
    const path = `${field}[${i}].choices`
    const choices = readList(option.choices, path, { min: 1, max: 100 }).map((choice, j) =>
      readChoice(choice, `${path}[${j}]`),
    )
    const name = requireString(option.name, `${field}[${i}].name`, { max: 50 })
    return optionOf('PRODUCT_OPTION', name, withUniqueNames(choices, path))
  })
  return withUniqueNames(options, field)
}

/** Read-only and unknown fields are ignored, so a product that was read can be sent back. */
export function readProductPatch(product: Input, isNew: boolean): ProductPatch {
  const text = (key: string, max: number, min = 0): string | undefined =>
    optionalString(product[key], `product.${key}`, { min, max })
  const nested = (key: string): Input => optionalObject(product[key], `product.${key}`) ?? {}
  const needed = <T>(value: T | undefined, field: string): T | undefined => {
    if (isNew && value === undefined) throw violation(field, 'must not be empty', 'REQUIRED_FIELD')
    return value
  }
  const patch = readAll<ProductPatch>({
    name: () => needed(text('name', 80, 1), 'product.name'),
    price: () =>
      needed(
        optionalAmount(nested('priceData').price, 'product.priceData.price'),
        'product.priceData.price',
      ),
    // Only physical products can be created through the API.
    productType: () =>
      optionalEnum(
        product.productType,
        'product.productType',
        isNew ? ['physical'] : ['physical', 'digital'],
      ),
    slug: () => text('slug', 100),
    description: () => text('description', 8000),
    sku: () => text('sku', 40),
    brand: () => labelOf('brand', text('brand', 50, 1)),
    ribbon: () => labelOf('ribbon', text('ribbon', 30)),
    visible: () => optionalBoolean(product.visible, 'product.visible'),
    manageVariants: () => optionalBoolean(product.manageVariants, 'product.manageVariants'),
    cost: () =>
      optionalAmount(nested('costAndProfitData').itemCost, 'product.costAndProfitData.itemCost'),
    weight: () => optionalAmount(product.weight, 'product.weight'),
    seoData: () => optionalObject(product.seoData, 'product.seoData'),
    discount: () => ifGiven(product.discount, 'product.discount', readDiscount),
    pricePerUnitData: () =>
      ifGiven(product.pricePerUnitData, 'product.pricePerUnitData', readPricePerUnit),
    infoSections: () =>
      ifGiven(product.additionalInfoSections, 'product.additionalInfoSections', readInfoSections),
    options: () => ifGiven(product.productOptions, 'product.productOptions', readOptions),
  })
  return product.ribbon === '' ? { ...patch, ribbon: undefined } : patch
}

/** The rules that span fields, checked on the product as it would be after the change. */
export function checkProduct({ options, manageVariants, discount, price }: Product): void {
  const combinations = countCombinations(options)
  if (manageVariants && combinations > MAX_MANAGED_VARIANTS) {
    throw violation(
      'product.productOptions',
      `make ${combinations} variants, expected ${MAX_MANAGED_VARIANTS} or less`,
      'MAX_SIZE',
    )
  }
  // Guess: a discount above the price is refused.
  if (discount?.type === 'AMOUNT' && discount.value > price) {
    throw violation('product.discount.value', 'must not be more than the price', 'MAX')
  }
}
