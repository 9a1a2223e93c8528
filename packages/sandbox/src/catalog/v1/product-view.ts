import type { Context } from '../../kernel/context'
import type { Locale } from '../../kernel/locale'
import { nameIn } from '../access'
import { twinId } from '../ids'
import { collectionIdsOf, countMembers } from '../membership'
import type { Collection, Product, Variant } from '../model'
import { cheapestVariant, pricesOf, rangeOf } from '../prices'
import type { CatalogState } from '../state'
import { stockStatus, tracksQuantity, unitsInStock } from '../stock'
import { hasManagedVariants, skuOf } from '../variants'
import { mediaView } from './media-view'
import { costView, priceView } from './price-view'
import { optionsView, variantView, type Wanted } from './variant-view'

export function pageUrlView(context: Context, product: Product): object {
  return { base: `${context.origin()}/`, path: `/product-page/${product.slug}` }
}

function stockView(product: Product): object {
  const inventoryStatus = stockStatus(product)
  const trackInventory = tracksQuantity(product)
  const units = product.variants.reduce((sum, variant) => sum + unitsInStock(variant), 0)
  return {
    trackInventory,
    quantity: trackInventory ? units : undefined,
    inStock: inventoryStatus !== 'OUT_OF_STOCK',
    inventoryStatus,
  }
}

function textFieldsView({ modifiers }: Product): object[] {
  return modifiers.flatMap(({ text, mandatory = true }) =>
    text ? [{ title: text.title, maxLength: text.maxLength, mandatory }] : [],
  )
}

/** The fields that differ between the two kinds of store, as a V1 store has them. */
function ownFields({ money }: CatalogState, product: Product, { withCosts }: Wanted): object {
  const range = (read: (variant: Variant) => number): object => rangeOf(product.variants.map(read))
  const isManaged = hasManagedVariants(product)
  return {
    sku: isManaged ? undefined : (product.sku ?? ''),
    weight: isManaged ? undefined : (product.weight ?? 0),
    weightRange: range((variant) => variant.weight ?? product.weight ?? 0),
    // Like `priceData.price`, the range is before the discount.
    priceRange: range((variant) => pricesOf(money, product, variant).full),
    costRange: range((variant) => (withCosts ? (variant.cost ?? product.cost ?? 0) : 0)),
    discount: product.discount ?? { type: 'NONE', value: 0 },
    inventoryItemId: twinId(product.id),
    ribbon: product.ribbon?.name ?? '',
    exportProductId: `product_${product.id}`,
  }
}

/** The same fields as a V3 store has them. Its range runs from a sale price to the former one. */
function translatedFields({ money }: CatalogState, product: Product, cheapest: Variant): object {
  const { full, actual } = pricesOf(money, product, cheapest)
  return {
    sku: hasManagedVariants(product) ? undefined : skuOf(product, cheapest),
    priceRange: full > actual ? rangeOf([actual, full]) : undefined,
    discount: { type: 'NONE', value: 0 },
    inventoryItemId: product.id,
    ribbon: product.ribbon?.name,
    exportProductId: product.handle,
  }
}

export function productView(state: CatalogState, product: Product, wanted: Wanted): object {
  const { context, money } = state
  const { locale, withCosts } = wanted
  // A V3 product has no price of its own.
  const cheapest = context.settings.catalog === 'v3' ? cheapestVariant(money, product) : undefined
  const priceData = priceView(money, product, cheapest)
  return {
    id: product.id,
    name: locale ? nameIn(locale, product) : product.name,
    slug: product.slug,
    visible: product.visible,
    productType: product.productType,
    description: product.description ?? '',
    stock: stockView(product),
    price: priceData,
    priceData,
    convertedPriceData: priceView(money, product, cheapest, locale),
    costAndProfitData: withCosts ? costView(money, product, cheapest) : undefined,
    pricePerUnitData: product.pricePerUnitData,
    additionalInfoSections: product.infoSections.map(({ title, description }) => ({
      title,
      description,
    })),
    ribbons: product.ribbon ? [{ text: product.ribbon.name }] : [],
    media: mediaView(context, product.media),
    customTextFields: textFieldsView(product),
    manageVariants: product.manageVariants,
    productOptions: optionsView(context, product),
    productPageUrl: pageUrlView(context, product),
    numericId: String(product.numericId),
    collectionIds: collectionIdsOf(state, product),
    variants: product.variants.map((variant) => variantView(money, product, variant, wanted)),
    lastUpdated: new Date(product.updatedAt).toISOString(),
    createdDate: new Date(product.createdAt).toISOString(),
    seoData: product.seoData,
    brand: product.brand?.name,
    ...(cheapest ? translatedFields(state, product, cheapest) : ownFields(state, product, wanted)),
  }
}

export function collectionView(
  state: CatalogState,
  collection: Collection,
  locale: Locale,
): object {
  const { id, slug, description, visible, picture } = collection
  const media = mediaView(state.context, picture ? [picture] : [])
  const numberOfProducts = countMembers(state, collection)
  return {
    id,
    name: nameIn(locale, collection),
    slug,
    description,
    visible,
    media,
    numberOfProducts,
  }
}
