import { selectVariant } from '../select-variant'
import type { CatalogProduct, CatalogProductSummary } from './product-types'

/** Adds the `cartItem` of a product that can be bought as it is. */
export function withCartItem(product: CatalogProduct): CatalogProduct {
  const cartItem = product.variants.length === 1 ? selectVariant(product).cartItem : undefined
  return { ...product, cartItem }
}

/** Leaves out what only a product's own page shows. */
export function toSummary(product: CatalogProduct): CatalogProductSummary {
  const { images, options, variants, textFields, plans, planRequired, ...summary } = product
  return summary
}
