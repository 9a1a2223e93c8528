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
  /** Ids of pictures that merchants have added. The sandbox has no file for them. */
  addedMediaIds: Set<string>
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
    addedMediaIds: new Set(),
    nextNumericId: () => ++lastNumericId,
  }
}
