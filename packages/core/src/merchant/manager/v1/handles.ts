import type { Product } from '../../../stores/types/product'
import { readNote } from '../note'

/** The key that the dashboard's CSV export gives a product. It always finds that product. */
export function exportHandle({ id }: Product): string {
  return `product_${id}`
}

/**
 * Gives each product a handle of its own: the one that it was created with, or else its slug.
 * @param products - Oldest first, so that a copy made in the dashboard does not take the original's.
 */
export function byHandle(products: Product[]): Map<string, Product> {
  const found = new Map<string, Product>()
  const unnamed: Product[] = []
  for (const product of products) {
    const { handle } = readNote(product.seoData)
    if (handle && !found.has(handle)) found.set(handle, product)
    else unnamed.push(product)
  }
  for (const product of unnamed) {
    const { slug } = product
    found.set(slug && !found.has(slug) ? slug : exportHandle(product), product)
  }
  return found
}
