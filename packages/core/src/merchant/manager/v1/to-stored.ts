import { currencyDigits } from '../../../money/currency'
import type { InventoryItem } from '../../../stores/types/inventory'
import type { Product, ProductOption, Variant } from '../../../stores/types/product'
import type { CategoryDirectory } from '../categories'
import type { PricePerUnitDraft } from '../draft-types'
import { type Note, readNote } from '../note'
import {
  above,
  byChoices,
  choicesKey,
  combinations,
  MAX_TEXT_LENGTH,
  type ModifierState,
  type OptionState,
  type Stock,
  toPreorder,
  type VariantState,
} from '../state'
import type { Stored } from '../store'
import { toColor } from '../text'
import { picturesOf } from './gallery'
import { hasManagedVariants } from './read'

export interface V1Wire {
  product: Product
  inventory?: InventoryItem
}

/** The id of the single variant of a product that does not manage variants. */
const DEFAULT_VARIANT_ID = '00000000-0000-0000-0000-000000000000'

export function stockByVariant(item?: InventoryItem): Map<string, Stock> {
  return new Map(
    item?.variants?.map(({ variantId, quantity = 0, inStock = false }) => [
      variantId,
      item.trackQuantity ? quantity : inStock,
    ]),
  )
}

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
      preorder: toPreorder(inventory?.preorderInfo),
      pricePerUnit: pricePerUnitOf(product),
    }
  })
}

/** An interrupted write leaves values that nobody asked for. The note has those that it meant. */
function asIntended(
  variants: VariantState[],
  options: OptionState[],
  { pending }: Note,
): VariantState[] {
  if (pending?.variants.length !== variants.length) return variants
  const intended = new Map(
    combinations(options).map((choices, index) => [choicesKey(choices), pending.variants[index]]),
  )
  return [...byChoices(variants)].map(([key, variant]) => {
    const values = intended.get(key)
    if (!values) return variant
    const [price, regular, visible, added] = values
    const priced = { ...variant, price, compareAtPrice: above(price, regular), visible }
    if (!added) return priced
    const { stock, weight, hasCost } = added
    return {
      ...priced,
      id: undefined,
      sku: undefined,
      stock,
      weight,
      cost: hasCost ? variant.cost : undefined,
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
  return {
    id: product.id,
    digits: currencyDigits(product.priceData?.currency),
    note,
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
      images: picturesOf(product, note),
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
