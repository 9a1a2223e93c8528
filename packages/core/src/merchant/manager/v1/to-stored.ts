import { currencyDigits } from '../../../money/currency'
import type { InventoryItem } from '../../../stores/types/inventory'
import type { Product, ProductOption, Variant } from '../../../stores/types/product'
import type { CategoryDirectory } from '../categories'
import type { PricePerUnitDraft } from '../draft-types'
import { readNote } from '../note'
import { seoOf } from '../seo'
import {
  above,
  MAX_TEXT_LENGTH,
  type ModifierState,
  type OptionState,
  toPreorder,
  type VariantState,
} from '../state'
import type { Stored } from '../store'
import { toColor } from '../text'
import { linksOf, picturesOf } from './gallery'
import { asIntended } from './pending'
import { hasManagedVariants } from './read'
import { stockByVariant } from './stock'

export interface V1Wire {
  product: Product
  inventory?: InventoryItem
}

/** The id of the single variant of a product that does not manage variants. */
const DEFAULT_VARIANT_ID = '00000000-0000-0000-0000-000000000000'

export function optionsOf({ productOptions = [] }: Product): OptionState[] {
  return productOptions.map(({ name = '', optionType, choices = [] }: ProductOption) => ({
    name,
    choices: choices.map(({ value = '', description }) => ({
      name: description || value,
      color: optionType === 'color' ? toColor(value) : undefined,
    })),
  }))
}

/** A product that does not manage variants has its values on itself. */
export function variantsOf(product: Product): Variant[] {
  if (hasManagedVariants(product)) return product.variants ?? []
  return [{ id: DEFAULT_VARIANT_ID, choices: {}, variant: { ...product, visible: true } }]
}

export function pricePerUnitOf({
  pricePerUnitData: data = {},
}: Product): PricePerUnitDraft | undefined {
  const {
    totalQuantity: quantity,
    totalMeasurementUnit: unit,
    baseQuantity,
    baseMeasurementUnit: baseUnit,
  } = data
  return quantity && unit && baseQuantity && baseUnit
    ? { quantity, unit, baseQuantity, baseUnit }
    : undefined
}

/** True if the variants were remade between the read of the product and that of its inventory. */
export function isTorn({ product, inventory }: V1Wire): boolean {
  const stock = stockByVariant(inventory)
  return stock.size > 0 && variantsOf(product).every(({ id }) => !stock.has(id))
}

function toVariants({ product, inventory }: V1Wire): VariantState[] {
  const stock = stockByVariant(inventory)
  return variantsOf(product).map(({ id, choices = {}, variant = {} }) => {
    const { price: regular = 0, discountedPrice: price = regular } = variant.priceData ?? {}
    return {
      id,
      choices,
      visible: variant.visible ?? true,
      price,
      compareAtPrice: above(price, regular),
      cost: variant.costAndProfitData?.itemCost || undefined,
      weight: variant.weight || undefined,
      sku: variant.sku || undefined,
      stock: stock.get(id) ?? true,
      stockRevision: inventory?.lastUpdated,
      preorder: toPreorder(inventory?.preorderInfo),
      pricePerUnit: pricePerUnitOf(product),
    }
  })
}

export function toStored(
  handle: string,
  wire: V1Wire,
  directory: CategoryDirectory,
): Stored<V1Wire> {
  const { product } = wire
  const note = readNote(product.seoData)
  const isManaged = hasManagedVariants(product)
  const options = isManaged ? optionsOf(product) : []
  const modifiers: ModifierState[] = [
    ...(isManaged ? [] : optionsOf(product)).map((option) => ({ ...option, mandatory: true })),
    ...(product.customTextFields ?? []).map(({ title = '', mandatory = false, maxLength }) => ({
      name: title,
      mandatory,
      maxLength: maxLength || MAX_TEXT_LENGTH,
    })),
  ]
  const images = picturesOf(product, note)
  const hasNewIds = note.pictures?.some(
    ([source, id]) => !id && images.some((picture) => picture.source === source),
  )
  return {
    id: product.id,
    currency: product.priceData?.currency,
    digits: currencyDigits(product.priceData?.currency),
    note,
    links: note.links ?? linksOf(product),
    isUnfinished: !!(note.pending || note.links || hasNewIds),
    wire,
    state: {
      handle,
      name: product.name ?? '',
      slug: product.slug,
      description: product.description || undefined,
      visible: note.pending?.visible ?? product.visible ?? false,
      digital: product.productType === 'digital' || undefined,
      brand: product.brand || undefined,
      ribbon: product.ribbon || undefined,
      seo: seoOf(product.seoData),
      images,
      categories: directory.withIds(product.collectionIds ?? []),
      infoSections: (product.additionalInfoSections ?? []).map(
        ({ title = '', description = '' }) => ({ title, description }),
      ),
      modifiers,
      options,
      variants: asIntended(toVariants(wire), options, note),
    },
  }
}
