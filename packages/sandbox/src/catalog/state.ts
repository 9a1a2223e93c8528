import type { Context } from '../kernel/context'
import type { Collection, Product } from './model'
import { createMoney, type Money } from './prices'
import { seedCollections, seedProducts } from './seed'
import { SlugTable } from './slug-table'

/** What the catalog's routes and views share. */
export interface CatalogState {
  context: Context
  money: Money
  products: SlugTable<Product>
  collections: SlugTable<Collection>
  nextNumericId(): number
}

export function createState(context: Context): CatalogState {
  const { catalog, currency, productCount } = context.settings
  const now = context.clock.now()
  const products = new SlugTable<Product>()
  const collections = new SlugTable<Collection>()
  const seeded = seedProducts(productCount, now)
  for (const product of seeded) products.add(product)
  for (const collection of seedCollections(catalog, now)) collections.add(collection)
  let lastNumericId = Math.max(seeded.length, collections.all().length)
  return {
    context,
    money: createMoney(currency),
    products,
    collections,
    nextNumericId: () => ++lastNumericId,
  }
}

/** Applies a checked change to a product and stamps it as updated. */
export function editProduct(state: CatalogState, product: Product, change: () => void): void {
  state.products.update(product, () => {
    change()
    product.revision++
    product.updatedAt = state.context.clock.now()
  })
}
