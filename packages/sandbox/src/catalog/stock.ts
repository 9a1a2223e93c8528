import type { Preorder, Product, Stock } from './model'

export type StockStatus = 'IN_STOCK' | 'OUT_OF_STOCK' | 'PARTIALLY_OUT_OF_STOCK'

/** The most that Wix counts of one variant. */
export const MAX_QUANTITY = 99_999

export function isInStock(stock: Stock): boolean {
  return stock.trackQuantity ? stock.quantity > 0 : stock.inStock
}

/** How many more can be preordered. Preorders begin only when the stock is gone. */
export function preordersLeft(stock: Stock): number {
  if (!stock.preorder?.enabled || isInStock(stock)) return 0
  const limit = stock.preorder.limit ?? Number.POSITIVE_INFINITY
  return Math.max(0, limit + (stock.trackQuantity ? stock.quantity : 0))
}

export function unitsInStock(stock: Stock): number {
  if (stock.trackQuantity) return Math.max(0, stock.quantity)
  return stock.inStock ? Number.POSITIVE_INFINITY : 0
}

export function stockStatus(product: Product): StockStatus {
  const visible = product.variants.filter((variant) => variant.visible)
  const inStock = visible.filter(isInStock)
  if (inStock.length === 0) return 'OUT_OF_STOCK'
  return inStock.length === visible.length ? 'IN_STOCK' : 'PARTIALLY_OUT_OF_STOCK'
}

/** Catalog V1 counts all of a product's variants or none. */
export function tracksQuantity(product: Product): boolean {
  return product.variants.every((variant) => variant.trackQuantity)
}

/** Catalog V1 has one preorder setting for the whole product. */
export function preorderOf(product: Product): Preorder | undefined {
  return product.variants[0]?.preorder
}

export function newRecord(id: string, now: number): Stock['record'] {
  return { id, revision: 1, createdAt: now, updatedAt: now }
}

export function nextRecord({ record }: Stock, now: number): Stock['record'] {
  return record && { ...record, revision: record.revision + 1, updatedAt: now }
}

export function lowestQuantity({ preorder }: Stock, isPreorder: boolean | undefined): number {
  return isPreorder && preorder?.enabled ? -(preorder.limit ?? MAX_QUANTITY) : 0
}
