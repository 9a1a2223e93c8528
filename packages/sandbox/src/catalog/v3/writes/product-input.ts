import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  readList,
  required,
} from '../../../kernel/body'
import { notModelled } from '../../../kernel/errors'
import { ifGiven, readAll } from '../../input'
import type { InfoSection, Label, Measure, Product } from '../../model'
import { MAX_VARIANTS } from '../../variants'
import { optionalName, optionalSlug, readEach } from '../input'
import { readDescription } from '../rich-text'
import { readInfoSection } from '../shared/info-sections'
import { readLabel } from '../shared/labels'
import { type MediaInput, readGallery } from './media'
import { type OptionInput, readOption } from './options'
import { readPlans } from './plan-input'
import { readMeasure, readVariant, type VariantInput } from './variant-input'

/** The fields that are stored as they are read. */
type Plain = Partial<
  Pick<Product, 'name' | 'slug' | 'visible' | 'description' | 'seoData' | 'mainCategoryId'>
>

/** What a request sets of a product, checked as far as it can be without the store. */
export interface ProductInput {
  plain: Plain
  /** Read on creation only, as is `productType`. */
  handle?: string
  productType?: 'PHYSICAL' | 'DIGITAL'
  inertFields: object
  baseMeasure?: Measure
  plans?: ReturnType<typeof readPlans>
  brand?: Partial<Label>
  ribbon?: Partial<Label>
  media?: MediaInput[]
  infoSections?: Partial<InfoSection>[]
  options?: OptionInput[]
  modifiers?: OptionInput[]
  variants?: VariantInput[]
}

function readPlain(product: Input, path: string): Plain {
  return readAll<Plain>({
    name: () => optionalName(product.name, `${path}.name`, 80),
    slug: () => optionalSlug(product.slug, `${path}.slug`),
    visible: () => optionalBoolean(product.visible, `${path}.visible`),
    description: () => readDescription(product, path),
    seoData: () => optionalObject(product.seoData, `${path}.seoData`),
    mainCategoryId: () => optionalString(product.mainCategoryId, `${path}.mainCategoryId`),
  })
}

function readInert(product: Input, path: string): object {
  return readAll({
    visibleInPos: () => optionalBoolean(product.visibleInPos, `${path}.visibleInPos`),
    taxGroupId: () => optionalString(product.taxGroupId, `${path}.taxGroupId`),
    tags: () => optionalObject(product.tags, `${path}.tags`),
    extendedFields: () => optionalObject(product.extendedFields, `${path}.extendedFields`),
  })
}

/**
 * Read-only and unknown fields are ignored, so a product that was read can be sent back. Guess: in
 * an update, `null` leaves any field but the brand and the ribbon as it is.
 */
export function readProduct(product: Input, path: string, withInventory = false): ProductInput {
  if (readList(product.additionalRibbons, `${path}.additionalRibbons`).length > 0)
    throw notModelled('additional ribbons')
  const list = <T>(
    key: string,
    max: number,
    read: (entry: Input, path: string) => T,
  ): T[] | undefined =>
    ifGiven(product[key], `${path}.${key}`, (value, field) => readEach(value, field, { max }, read))
  const physical = optionalObject(product.physicalProperties, `${path}.physicalProperties`)
  const info = optionalObject(product.variantsInfo, `${path}.variantsInfo`)
  return readAll<ProductInput>({
    plain: () => readPlain(product, path),
    handle: () => optionalString(product.handle, `${path}.handle`, { min: 1, max: 100 }),
    productType: () =>
      optionalEnum(product.productType, `${path}.productType`, ['PHYSICAL', 'DIGITAL']),
    inertFields: () => readInert(product, path),
    baseMeasure: () =>
      readMeasure(physical?.pricePerUnit, `${path}.physicalProperties.pricePerUnit`),
    plans: () => readPlans(product.subscriptionDetails, `${path}.subscriptionDetails`),
    brand: () => readLabel('brand', product.brand, `${path}.brand`),
    ribbon: () => readLabel('ribbon', product.ribbon, `${path}.ribbon`),
    media: () => readGallery(product.media, `${path}.media`),
    infoSections: () => list('infoSections', 20, readInfoSection),
    options: () => list('options', 6, (each, at) => readOption('PRODUCT_OPTION', each, at)),
    modifiers: () => list('modifiers', 10, (each, at) => readOption('MODIFIER', each, at)),
    variants: () =>
      info &&
      readEach(
        info.variants,
        `${path}.variantsInfo.variants`,
        { min: 1, max: MAX_VARIANTS },
        (each, at) => readVariant(each, at, withInventory),
      ),
  })
}

export function readNewProduct(product: Input, path: string, withInventory: boolean): ProductInput {
  const input = readProduct(product, path, withInventory)
  required(input.plain.name, `${path}.name`)
  required(input.variants, `${path}.variantsInfo.variants`)
  if (required(input.productType, `${path}.productType`) === 'PHYSICAL') {
    required(product.physicalProperties ?? undefined, `${path}.physicalProperties`)
  }
  return input
}
