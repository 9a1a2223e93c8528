import type { Product, Variant } from './model'

export type StockStatus = 'IN_STOCK' | 'OUT_OF_STOCK' | 'PARTIALLY_OUT_OF_STOCK'

/** The most that the platform counts of one variant. */
export const MAX_QUANTITY = 99_999

export function isInStock(product: Product, variant: Variant): boolean {
  return product.trackQuantity ? variant.quantity > 0 : variant.inStock
}

/** How many more can be preordered. Preorders begin only when the stock is gone. */
export function preordersLeft(product: Product, variant: Variant): number {
  if (!product.preorder?.enabled || isInStock(product, variant)) return 0
  const limit = product.preorder.limit ?? Number.POSITIVE_INFINITY
  return Math.max(0, limit + (product.trackQuantity ? variant.quantity : 0))
}

export function unitsInStock(product: Product, variant: Variant): number {
  if (product.trackQuantity) return Math.max(0, variant.quantity)
  return variant.inStock ? Number.POSITIVE_INFINITY : 0
}

export function stockStatus(product: Product): StockStatus {
  const visible = product.variants.filter((variant) => variant.visible)
  const inStock = visible.filter((variant) => isInStock(product, variant))
  if (inStock.length === 0) return 'OUT_OF_STOCK'
  return inStock.length === visible.length ? 'IN_STOCK' : 'PARTIALLY_OUT_OF_STOCK'
}
