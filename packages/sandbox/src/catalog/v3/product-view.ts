import { nameIn } from '../access'
import { applyRules } from '../discount-rules/apply'
import { allCategoryIdsOf, collectionIdsOf, pathTo } from '../membership'
import type { Product, Subscription } from '../model'
import { cheapestVariant, pricesOf, type Range, rangeOf } from '../prices'
import { entityView } from './entity'
import { amountView, decimalView, type Projection } from './fields'
import { mediaView } from './media-view'
import { modifierView, optionsView } from './options-view'
import { richContentView } from './rich-text'
import {
  actualPriceRange,
  compareAtPriceRange,
  inventorySummary,
  mainCategoryId,
  weightRange,
} from './summaries'
import { unitPriceOf, unitPriceView, variantView } from './variant-view'

function rangeView(show: Projection, { minValue, maxValue }: Range): object {
  return { minValue: amountView(show, minValue), maxValue: amountView(show, maxValue) }
}

function infoSectionsView({ given }: Projection, product: Product): object[] {
  return product.infoSections.map(({ id, title, uniqueName, description }) => ({
    id,
    ...given('INFO_SECTION', () => ({ title, uniqueName })),
    description: given('INFO_SECTION_DESCRIPTION', () => richContentView(description)),
    plainDescription: given('INFO_SECTION_PLAIN_DESCRIPTION', () => description),
  }))
}

function planView(show: Projection, { discount, hidden, ...plan }: Subscription): object {
  const off =
    discount?.type === 'AMOUNT'
      ? { amountOff: decimalView(show, discount.value) }
      : { percentOff: discount?.value }
  return {
    ...plan,
    visible: !hidden,
    autoRenewal: plan.billingCycles ? undefined : true,
    discount: discount && { type: discount.type, ...off },
  }
}

function subscriptionsView(show: Projection, product: Product): object | undefined {
  if (product.subscriptions.length === 0) return undefined
  return {
    // Guess: `allowOneTimePurchases` is left out when it is false, like other fields without a
    // value.
    allowOneTimePurchases: product.needsPlan ? undefined : true,
    subscriptions: product.subscriptions.map((plan) => planView(show, plan)),
  }
}

function perUnitView(show: Projection, product: Product): object | undefined {
  const data = product.pricePerUnitData
  if (!data) return undefined
  const { minValue, maxValue } = rangeOf(
    product.variants.map((each) => unitPriceOf(show, product, each)),
  )
  return {
    pricePerUnit: { quantity: data.baseQuantity, measurementUnit: data.baseMeasurementUnit },
    pricePerUnitRange: {
      minValue: unitPriceView(show, data, minValue),
      maxValue: unitPriceView(show, data, maxValue),
    },
  }
}

export function physicalView(show: Projection, product: Product): object | undefined {
  if (product.productType !== 'physical') return undefined
  return {
    shippingWeightRange: weightRange(product),
    ...perUnitView(show, product),
    weightMeasurementUnitInfo: show.given('WEIGHT_MEASUREMENT_UNIT_INFO', () => ({
      weightMeasurementUnit: 'KG',
    })),
  }
}

function cheapestVariantView(show: Projection, product: Product): object | undefined {
  const visible = product.variants.filter((variant) => variant.visible)
  const cheapest = cheapestVariant(show.state.money, product, visible)
  return cheapest && variantView(show, product, cheapest)
}

export function breadcrumbsView({ state, locale }: Projection, categoryId?: string): object {
  const breadcrumbs = pathTo(state, categoryId).map((category) => ({
    categoryId: category.id,
    categoryName: nameIn(locale, category),
    categorySlug: category.slug,
  }))
  return { breadcrumbs }
}

function categoriesView(show: Projection, product: Product): object {
  const { state, given } = show
  const info = (ids: string[]): object => ({ categories: ids.map((id) => ({ id })) })
  return {
    mainCategoryId: mainCategoryId(product),
    directCategoriesInfo: given('DIRECT_CATEGORIES_INFO', () =>
      info(collectionIdsOf(state, product)),
    ),
    allCategoriesInfo: given('ALL_CATEGORIES_INFO', () => info(allCategoryIdsOf(state, product))),
    breadcrumbsInfo: given('BREADCRUMBS_INFO', () =>
      breadcrumbsView(show, mainCategoryId(product)),
    ),
  }
}

function discountInfoView({ state }: Projection, product: Product): object {
  const rules = product.variants.flatMap(
    (variant) => applyRules(state, product, pricesOf(state.money, product, variant).actual).applied,
  )
  return { discountRuleNames: [...new Map(rules.map(({ id, name }) => [id, name])).values()] }
}

/** A product as lists have it: without its variants. */
export function listedProductView(show: Projection, product: Product): object {
  const { given, locale } = show
  const { money, context } = show.state
  const { description = '', variants } = product
  const relativePath = `/product-page/${product.slug}`
  const media = product.media.map((picture) => mediaView(show, picture))
  return {
    ...entityView(product),
    name: nameIn(locale, product),
    slug: product.slug,
    handle: product.handle,
    url: given('URL', () => ({ relativePath, url: context.origin() + relativePath })),
    description: given('DESCRIPTION', () => richContentView(description)),
    // In spite of its name, this is HTML.
    plainDescription: given('PLAIN_DESCRIPTION', () => description),
    visible: product.visible,
    visibleInPos: true,
    productType: product.productType.toUpperCase(),
    physicalProperties: physicalView(show, product),
    media: { main: media[0], itemsInfo: given('MEDIA_ITEMS_INFO', () => ({ items: media })) },
    seoData: product.seoData,
    options: optionsView(show, product),
    modifiers: product.modifiers.map((modifier) => modifierView(show, product, modifier)),
    brand: product.brand,
    ribbon: product.ribbon,
    infoSections: infoSectionsView(show, product),
    ...categoriesView(show, product),
    currency: given('CURRENCY', () => locale.currency),
    actualPriceRange: rangeView(show, actualPriceRange(money, product)),
    compareAtPriceRange: rangeView(show, compareAtPriceRange(money, product)),
    costRange: given('MERCHANT_DATA', () =>
      rangeView(show, rangeOf(variants.map(({ cost }) => cost ?? product.cost ?? 0))),
    ),
    discountInfo: given('DISCOUNT_INFO', () => discountInfoView(show, product)),
    inventory: inventorySummary(product),
    subscriptionDetails: subscriptionsView(show, product),
    variantSummary: {
      variantCount: variants.length,
      minPriceVariant: given('MIN_PRICE_VARIANT', () => cheapestVariantView(show, product)),
    },
    ...product.inertFields,
    // Live answers have these, though the official types do not.
    numericId: String(product.numericId),
    flattenOptions: [],
    flattenModifiers: [],
  }
}

export function productView(show: Projection, product: Product): object {
  const variants = product.variants.map((variant) => variantView(show, product, variant))
  return { ...listedProductView(show, product), variantsInfo: { variants } }
}
