import type { Module } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery } from '../query/types'
import type {
  CategoriesQueryBuilder,
  Category,
  GetCategoryOptions,
  QueryCategoriesOptions,
  QueryCategoriesResponse,
  TreeReference,
} from './types/category'

export interface CategoriesMethods {
  /**
   * Starts a query. Wix refuses an empty filter, so a query without conditions asks for
   * the categories that have a name, which is all of them.
   */
  queryCategories(options?: QueryCategoriesOptions): CategoriesQueryBuilder
  /** Sends `query` as it is, so it needs a filter or a cursor. */
  queryCategories(
    query: CursorQuery,
    options?: QueryCategoriesOptions,
  ): Promise<QueryCategoriesResponse>
  /** @param treeReference - Defaults to the store's tree. */
  getCategoryBySlug(
    slug: string,
    treeReference?: TreeReference,
    options?: GetCategoryOptions,
  ): Promise<Category>
}

export const STORE_TREE: TreeReference = { appNamespace: '@wix/stores' }

export const categories: Module<CategoriesMethods> = ({ service, signal }) => {
  const { get, read } = service<{ category: Category }>('categories')
  return {
    queryCategories: cursorQuery(
      (query, { treeReference = STORE_TREE, ...options }: QueryCategoriesOptions = {}) =>
        read('/v1/categories/query', { body: { ...options, treeReference, query } }),
      { list: 'categories', maxLimit: 1000, matchAll: { name: { $exists: true } }, signal },
    ),
    getCategoryBySlug: (slug, treeReference = STORE_TREE, options) =>
      get('/v1/categories/slug/{slug}', {
        params: { slug },
        query: { treeReference, ...options },
        unwrap: 'category',
      }),
  }
}
