import type { Context } from '../../kernel/context'
import { twinId } from '../ids'
import { collectionIdsOf } from '../membership'
import type { Collection, Product, Variant } from '../model'
import { pricesOf, rangeOf } from '../prices'
import type { CatalogState } from '../state'
import { stockStatus, unitsInStock } from '../stock'
import { mediaView } from './media-view'
import { costView, priceView } from './price-view'
import { optionsView, variantView } from './variant-view'

export function pageUrlView(context: Context, product: Product): object {
  return { base: `${context.origin()}/`, path: `/product-page/${product.slug}` }
}

function stockView(product: Product): object {
  const inventoryStatus = stockStatus(product)
  const units = product.variants.reduce((sum, variant) => sum + unitsInStock(product, variant), 0)
  return {
    trackInventory: product.trackQuantity,
    quantity: product.trackQuantity ? units : undefined,
    inStock: inventoryStatus !== 'OUT_OF_STOCK',
    inventoryStatus,
  }
}

export function productView(
  { context, money }: CatalogState,
  product: Product,
  withCosts = false,
): object {
  const priceData = priceView(money, product)
  const range = (read: (variant: Variant) => number): object => rangeOf(product.variants.map(read))
  return {
    id: product.id,
    name: product.name,
    slug: product.slug,
    visible: product.visible,
    productType: product.productType,
    description: product.description,
    sku: product.sku,
    weight: product.weight,
    weightRange: range((variant) => variant.weight ?? product.weight ?? 0),
    stock: stockView(product),
    price: priceData,
    priceData,
    convertedPriceData: priceData,
    // Guess: like `priceData.price`, the range is before the discount.
    priceRange: range((variant) => pricesOf(money, product, variant).full),
    costAndProfitData: withCosts ? costView(money, product) : undefined,
    costRange: withCosts ? range((variant) => variant.cost ?? product.cost ?? 0) : undefined,
    pricePerUnitData: product.pricePerUnitData,
    additionalInfoSections: product.infoSections,
    ribbons: product.ribbon ? [{ text: product.ribbon }] : [],
    media: mediaView(context, product.media),
    customTextFields: product.textFields,
    manageVariants: product.manageVariants,
    productOptions: optionsView(context, product),
    productPageUrl: pageUrlView(context, product),
    numericId: String(product.numericId),
    inventoryItemId: twinId(product.id),
    discount: product.discount ?? { type: 'NONE', value: 0 },
    collectionIds: collectionIdsOf(product, 'v1'),
    variants: product.variants.map((variant) => variantView(money, product, variant, withCosts)),
    lastUpdated: new Date(product.updatedAt).toISOString(),
    createdDate: new Date(product.createdAt).toISOString(),
    seoData: product.seoData,
    ribbon: product.ribbon,
    brand: product.brand,
  }
}

export function collectionView(
  context: Context,
  collection: Collection,
  numberOfProducts: number,
): object {
  const { id, name, slug, description, visible, picture } = collection
  const media = mediaView(context, picture ? [picture] : [])
  return { id, name, slug, description, visible, media, numberOfProducts }
}
