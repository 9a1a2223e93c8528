import type { Product, ProductOption, VariantData } from '../../../stores/types/product'
import type { ProductInput, VariantOverride } from '../../../stores/types/writes'
import type { ProductDraft } from '../draft-types'
import { changedSince } from '../failures'
import { sharedValues } from '../plan/merge-variants'
import {
  byChoices,
  choicesKey,
  hasValues,
  isSame,
  type OptionState,
  type ProductState,
  regularPrice,
  type VariantState,
} from '../state'
import { touches, type Write } from '../store'
import { discountOf, findDiscount, hasSamePrices } from './discounts'
import { hasManagedVariants } from './read'
import { optionsOf, pricePerUnitOf, type V1Wire } from './to-stored'

function toOption({ name, choices }: OptionState): ProductOption {
  return {
    name,
    optionType: choices.every(({ color }) => color) ? 'color' : 'drop_down',
    choices: choices.map((choice) => ({
      value: choice.color ?? choice.name,
      description: choice.name,
    })),
  }
}

function optionFields({ options, modifiers }: ProductState, product?: Product): ProductInput {
  const manageVariants = options.length > 0
  const offered = manageVariants
    ? options
    : modifiers.flatMap(({ name, choices }) => (choices ? [{ name, choices }] : []))
  const isUnchanged =
    product &&
    hasManagedVariants(product) === manageVariants &&
    isSame(optionsOf(product).map(toOption), offered.map(toOption))
  return isUnchanged ? {} : { manageVariants, productOptions: offered.map(toOption) }
}

/** True also where variants come, go or are renamed. */
export function changesRegularPrices({ stored, wanted }: Write): boolean {
  const pricesOf = (state?: ProductState): object =>
    Object.fromEntries(
      state?.variants.map((variant) => [choicesKey(variant.choices), regularPrice(variant)]) ?? [],
    )
  return !isSame(pricesOf(stored?.state), pricesOf(wanted))
}

function priceFields(write: Write<V1Wire>): ProductInput {
  const { wanted, stored } = write
  if (!write.discount && !touches(write, 'price', 'compareAtPrice', 'variants', 'choices'))
    return {}
  const current = discountOf(stored?.wire.product)
  const discount =
    write.discount ??
    (hasSamePrices(wanted.variants, stored?.state.variants)
      ? current
      : findDiscount(wanted.variants, current, write.digits))
  if (!discount)
    throw changedSince(
      "Another variant's price has changed, and no one discount gives all of them",
      { field: 'price' },
    )
  // Listings show the product's own price, so it follows the cheapest variant.
  const price = Math.min(...wanted.variants.map(regularPrice))
  const keepsPrice = !changesRegularPrices(write) || price === stored?.wire.product.priceData?.price
  return {
    priceData: keepsPrice ? undefined : { price },
    discount: isSame(discount, current) ? undefined : discount,
  }
}

/** A variant may have no price of its own. These keep those where they are that must not follow the product's. */
export function toPins(
  { variants }: ProductState,
  product: Product,
  { priceData }: ProductInput,
): VariantOverride[] {
  if (!priceData || !hasManagedVariants(product)) return []
  const price = product.priceData?.price
  const held = byChoices(product.variants)
  return variants
    .filter((variant) => held.get(choicesKey(variant.choices))?.variant?.priceData?.price === price)
    .filter((variant) => regularPrice(variant) !== priceData.price)
    .map(({ choices }) => ({ choices, price }))
}

/** The values in which a variant differs from the store's. V1 clears with a zero or empty text. */
function differences(variant: VariantState, held: VariantData = {}): VariantOverride {
  const changed = <Value>(wanted: Value, stored: Value): Value | undefined =>
    wanted === stored ? undefined : wanted
  return {
    price: changed(regularPrice(variant), held.priceData?.price ?? 0),
    cost: changed(variant.cost ?? 0, held.costAndProfitData?.itemCost ?? 0),
    weight: changed(variant.weight ?? 0, held.weight ?? 0),
    sku: changed(variant.sku ?? '', held.sku ?? ''),
    visible: changed(variant.visible, held.visible ?? true),
  }
}

/** @param read - The product before this write. A value that has changed since is someone else's, and stays. */
export function toOverrides(
  { variants }: ProductState,
  product: Product,
  read = product,
): VariantOverride[] {
  if (!hasManagedVariants(product)) return []
  const [held, before] = [byChoices(product.variants), byChoices(read.variants)]
  return variants.flatMap((variant) => {
    const key = choicesKey(variant.choices)
    const asked: Record<string, unknown> = { ...differences(variant, before.get(key)?.variant) }
    const entries = Object.entries(differences(variant, held.get(key)?.variant))
    const values = Object.fromEntries(entries.filter(([name]) => asked[name] !== undefined))
    return hasValues(values) ? [{ choices: variant.choices, ...values }] : []
  })
}

/** The values that are the product's own. With options, only new variants start from them. */
function ownValues({ wanted, stored }: Write<V1Wire>): ProductInput {
  const { options, variants } = wanted
  const product = stored?.wire.product
  if (options.length) {
    // The note may hold no cost, so this is how new variants keep the shared one through a stop.
    const itemCost = variants.some(({ id }) => !id)
      ? sharedValues(stored?.state.variants ?? []).cost
      : undefined
    return itemCost ? { costAndProfitData: { itemCost } } : {}
  }
  const { cost, weight, sku } = variants[0] ? differences(variants[0], product) : {}
  return { weight, sku, costAndProfitData: cost === undefined ? undefined : { itemCost: cost } }
}

/** The product's own fields that are to change. Brand and ribbon are cleared by other calls. */
export function toProductInput(write: Write<V1Wire>): ProductInput {
  const { wanted, stored } = write
  const product = stored?.wire.product
  const ifChanged = <Value>(field: keyof ProductDraft, value: Value): Value | undefined =>
    write.changes.some((change) => change.field === field && !change.variant) ? value : undefined
  const perUnit = wanted.variants[0]?.pricePerUnit
  return {
    name: ifChanged('name', wanted.name),
    slug: ifChanged('slug', wanted.slug),
    description: ifChanged('description', wanted.description ?? ''),
    visible: ifChanged('visible', wanted.visible),
    brand: ifChanged('brand', wanted.brand),
    ribbon: ifChanged('ribbon', wanted.ribbon),
    additionalInfoSections: ifChanged('infoSections', wanted.infoSections),
    pricePerUnitData:
      perUnit && !isSame(perUnit, product && pricePerUnitOf(product))
        ? {
            totalQuantity: perUnit.quantity,
            totalMeasurementUnit: perUnit.unit,
            baseQuantity: perUnit.baseQuantity,
            baseMeasurementUnit: perUnit.baseUnit,
          }
        : undefined,
    ...optionFields(wanted, product),
    ...priceFields(write),
    ...ownValues(write),
  }
}
