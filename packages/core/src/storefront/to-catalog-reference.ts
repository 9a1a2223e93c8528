import type { CatalogReference } from '../ecom/types/line-item'
import { type Item, toItems } from './cart/edits/items'
import type { CartItem } from './types'

/**
 * An item in Wix's own terms, for the calls in `@handcart/core/ecom`.
 *
 * @example
 * const { item } = selectVariant(product, choices)
 * const catalogReference = item && toCatalogReference(item)
 * @throws A `usage` error for an item that `cart.add` would refuse.
 */
export function toCatalogReference(item: CartItem): CatalogReference {
  const [{ catalogReference }] = toItems([item]) as [Item]
  return catalogReference
}
