import { stableId } from '../ids'
import { collectionIdsOf } from '../membership'
import type { Product } from '../model'
import { pricesOf, type Range, rangeOf } from '../prices'
import type { CatalogState } from '../state'
import { amountView, type Projection } from './fields'
import { mediaView, modifiersView, optionsView } from './options-view'
import { richContentView } from './rich-text'
import { actualPriceRange, compareAtPriceRange, inventorySummary } from './summaries'
import { variantView } from './variant-view'

function rangeView(show: Projection, range: Range | undefined): object | undefined {
  return (
    range && {
      minValue: amountView(show, range.minValue),
      maxValue: amountView(show, range.maxValue),
    }
  )
}

function labelView(kind: string, name: string | undefined): object | undefined {
  return name ? { id: stableId(kind, name), name } : undefined
}

function infoSectionsView({ given }: Projection, product: Product): object[] {
  return product.infoSections.map(({ title, description }) => ({
    id: stableId('info section', product.id, title),
    ...given('INFO_SECTION', () => ({
      title,
      uniqueName: `${product.slug}-${title.toLowerCase()}`,
    })),
    description: given('INFO_SECTION_DESCRIPTION', () => richContentView(description)),
    plainDescription: given('INFO_SECTION_PLAIN_DESCRIPTION', () => description),
  }))
}

function subscriptionsView({ subscriptions }: Product): object | undefined {
  if (subscriptions.length === 0) return undefined
  return {
    allowOneTimePurchases: true,
    subscriptions: subscriptions.map(({ percentOff, ...plan }) => ({
      ...plan,
      visible: true,
      autoRenewal: true,
      discount: { type: 'PERCENT', percentOff },
    })),
  }
}

function physicalView({ given }: Projection, product: Product): object | undefined {
  if (product.productType !== 'physical') return undefined
  const perUnit = product.pricePerUnitData
  return {
    shippingWeightRange: rangeOf(
      product.variants.map(({ weight }) => weight ?? product.weight ?? 0),
    ),
    pricePerUnit: perUnit && {
      quantity: perUnit.baseQuantity,
      measurementUnit: perUnit.baseMeasurementUnit,
    },
    weightMeasurementUnitInfo: given('WEIGHT_MEASUREMENT_UNIT_INFO', () => ({
      weightMeasurementUnit: 'KG',
    })),
  }
}

function cheapestVariantView(show: Projection, product: Product): object | undefined {
  const visible = product.variants.filter((variant) => variant.visible)
  const prices = visible.map((variant) => pricesOf(show.money, product, variant).actual)
  const cheapest = visible[prices.indexOf(Math.min(...prices))]
  return cheapest && variantView(show, product, cheapest)
}

function categoriesView(state: CatalogState, { given }: Projection, product: Product): object {
  const ids = collectionIdsOf(product, 'v3')
  const info = (): object => ({ categories: ids.map((id) => ({ id })) })
  const main = state.collections.get(ids[0] ?? '')
  return {
    mainCategoryId: main?.id,
    directCategoriesInfo: given('DIRECT_CATEGORIES_INFO', info),
    allCategoriesInfo: given('ALL_CATEGORIES_INFO', info),
    breadcrumbsInfo: given('BREADCRUMBS_INFO', () => ({
      breadcrumbs: main
        ? [{ categoryId: main.id, categoryName: main.name, categorySlug: main.slug }]
        : [],
    })),
  }
}

export function productView(state: CatalogState, show: Projection, product: Product): object {
  const { given, money, context } = show
  const { description = '', variants } = product
  const relativePath = `/product-page/${product.slug}`
  const media = product.media.map((picture) => mediaView(show, picture))
  return {
    id: product.id,
    revision: String(product.revision),
    createdDate: new Date(product.createdAt).toISOString(),
    updatedDate: new Date(product.updatedAt).toISOString(),
    name: product.name,
    slug: product.slug,
    handle: `Product_${product.id}`,
    url: given('URL', () => ({ relativePath, url: context.origin() + relativePath })),
    description: given('DESCRIPTION', () => richContentView(description)),
    // In spite of its name, this is HTML.
    plainDescription: given('PLAIN_DESCRIPTION', () => description),
    visible: product.visible,
    visibleInPos: true,
    productType: product.productType.toUpperCase(),
    physicalProperties: physicalView(show, product),
    media: { main: media[0], itemsInfo: given('MEDIA_ITEMS_INFO', () => ({ items: media })) },
    options: optionsView(show, product),
    modifiers: modifiersView(show, product),
    brand: labelView('brand', product.brand),
    ribbon: labelView('ribbon', product.ribbon),
    infoSections: infoSectionsView(show, product),
    ...categoriesView(state, show, product),
    currency: given('CURRENCY', () => money.currency),
    actualPriceRange: rangeView(show, actualPriceRange(money, product)),
    compareAtPriceRange: rangeView(show, compareAtPriceRange(money, product)),
    costRange: given('MERCHANT_DATA', () =>
      rangeView(show, rangeOf(variants.map(({ cost }) => cost ?? product.cost ?? 0))),
    ),
    inventory: inventorySummary(product),
    subscriptionDetails: subscriptionsView(product),
    variantSummary: {
      variantCount: variants.length,
      minPriceVariant: given('MIN_PRICE_VARIANT', () => cheapestVariantView(show, product)),
    },
    variantsInfo: show.withVariants
      ? { variants: variants.map((variant) => variantView(show, product, variant)) }
      : undefined,
  }
}
