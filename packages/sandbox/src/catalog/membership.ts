import { allProductsId } from './ids'
import type { Collection, Product } from './model'
import type { CatalogState } from './state'

/** The product's collections, with the built-in one last. */
export function collectionIdsOf(product: Product, version: 'v1' | 'v3'): string[] {
  return [...product.collectionIds, allProductsId(version)]
}

/** Counts every collection's products, again only after products have changed. */
export function memberCounter({
  products,
  context,
}: CatalogState): (collection: Collection) => number {
  let counts = new Map<string, number>()
  let countedAt = -1
  return (collection) => {
    if (countedAt !== products.version) {
      countedAt = products.version
      counts = new Map()
      for (const product of products.all()) {
        for (const id of collectionIdsOf(product, context.settings.catalog)) {
          counts.set(id, (counts.get(id) ?? 0) + 1)
        }
      }
    }
    return counts.get(collection.id) ?? 0
  }
}
