import type { Product } from './model'
import type { CatalogState } from './state'

/** Applies a checked change to a product, and stamps it as updated. */
export function editProduct(state: CatalogState, product: Product, change: () => void): void {
  state.products.update(product, () => {
    change()
    product.revision++
    product.updatedAt = state.context.clock.now()
  })
}
