import { allProductsId } from './ids'
import type { Collection, Product } from './model'
import type { CatalogState } from './state'

const ownCollections = (product: Product): string[] => product.collectionIds

export function builtInCollectionId({ context }: CatalogState): string {
  return allProductsId(context.settings.catalog)
}

/** The product's collections, with the built-in one last. */
export function collectionIdsOf(state: CatalogState, product: Product): string[] {
  return [...product.collectionIds, builtInCollectionId(state)]
}

/** A category and those above it, from the top down. */
export function pathTo(state: CatalogState, id: string | undefined): Collection[] {
  const category = state.collections.get(id ?? '')
  return category ? [...pathTo(state, category.parentId), category] : []
}

/** The product's categories and all those above them. */
export function allCategoryIdsOf(state: CatalogState, product: Product): string[] {
  const paths = collectionIdsOf(state, product).flatMap((id) => pathTo(state, id))
  return [...new Set(paths.map(({ id }) => id))]
}

/** Not for the built-in collection, which products do not list. */
export function membersOf({ products }: CatalogState, { id }: Collection): Product[] {
  return [...products.where(ownCollections, id)]
}

export function countMembers(state: CatalogState, { id }: Collection): number {
  const { products } = state
  return (id === builtInCollectionId(state) ? products : products.where(ownCollections, id)).size
}
