import type { Product, ProductOption, VariantData } from '../../../stores/types/product'
import type { ProductInput, VariantOverride } from '../../../stores/types/writes'
import type { ProductDraft } from '../draft-types'
import { sharedValues } from '../merge-variants'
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
import { type Plan, touches } from '../store'
import { discountOf, findDiscount } from './discounts'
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

function priceFields(plan: Plan<V1Wire>, digits: number): ProductInput {
  const { wanted, stored } = plan
  if (plan.discount) return { discount: plan.discount }
  if (!touches(plan, 'price', 'compareAtPrice', 'variants')) return {}
  const current = discountOf(stored?.wire.product)
  const discount = findDiscount(wanted.variants, current, digits)
  // Listings show the product's own price, so it follows the cheapest variant.
  const price = Math.min(...wanted.variants.map(regularPrice))
  return {
    priceData: price === stored?.wire.product.priceData?.price ? undefined : { price },
    discount: isSame(discount, current) ? undefined : discount,
  }
}

/** The values in which a variant differs from the platform's. V1 clears with a zero or empty text. */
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

export function toOverrides({ variants }: ProductState, product: Product): VariantOverride[] {
  if (!hasManagedVariants(product)) return []
  const held = byChoices(product.variants)
  return variants.flatMap((variant) => {
    const values = differences(variant, held.get(choicesKey(variant.choices))?.variant)
    return hasValues(values) ? [{ choices: variant.choices, ...values }] : []
  })
}

/** The values that are the product's own. With options, only new variants start from them. */
function ownValues({ wanted, stored }: Plan<V1Wire>): ProductInput {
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
export function toProductInput(plan: Plan<V1Wire>, digits: number): ProductInput {
  const { wanted, stored } = plan
  const product = stored?.wire.product
  const ifChanged = <Value>(field: keyof ProductDraft, value: Value): Value | undefined =>
    touches(plan, field) ? value : undefined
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
    ...priceFields(plan, digits),
    ...ownValues(plan),
  }
}
