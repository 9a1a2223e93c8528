import { selectVariant } from '../select-variant'
import type { BasicProduct, CatalogProductSummary } from './product-types'

/** Adds the `cartItem` of a product that can be bought as it is. */
export function withCartItem<Product extends BasicProduct>(product: Product): Product {
  const cartItem = product.variants.length === 1 ? selectVariant(product).cartItem : undefined
  return { ...product, cartItem }
}

/** Leaves out what only a product's own page shows. */
export function toSummary(product: BasicProduct): CatalogProductSummary {
  const { images, options, variants, textFields, plans, planRequired, ...summary } = product
  return summary
}
