import type { ArgumentShapes } from '../../http/checked'
import { CURSOR_PAGING, queryOrOptions } from '../../query/shapes'
import type { Shape } from '../../values/shape'
import type { CategoriesMethods } from '../categories'
import type { ProductsV3Methods } from '../products-v3'
import type { QueryCategoriesOptions, TreeReference } from '../types/category'
import type { PreorderInfo } from '../types/inventory'
import type { ProductSearch, ProductV3Options } from '../types/reads-v3'

export const FIELDS: Shape<ProductV3Options> = { fields: true }
export const TREE: Shape<TreeReference> = { appNamespace: true, treeKey: true }
export const PREORDER: Shape<PreorderInfo> = {
  enabled: true,
  message: true,
  limit: true,
  $read: 'counter',
}
export const TEXT_SEARCH: Shape<ProductSearch['search']> = {
  expression: true,
  fields: true,
  mode: true,
  fuzzy: true,
}
export const SEARCH: Shape<ProductSearch> = {
  filter: true,
  sort: { fieldName: true, order: true },
  cursorPaging: CURSOR_PAGING,
  search: TEXT_SEARCH,
  aggregations: 'open',
  timeZone: true,
}

export function productV3Reads(): ArgumentShapes<ProductsV3Methods> {
  return {
    getProduct: [true, FIELDS],
    getProductBySlug: [true, FIELDS],
    queryProducts: queryOrOptions<ProductV3Options>(FIELDS),
    searchProducts: [SEARCH, FIELDS],
    countProducts: [{ filter: true, search: TEXT_SEARCH, returnNonVisibleProducts: true }],
  }
}

export function categoryReads(): ArgumentShapes<CategoriesMethods> {
  return {
    queryCategories: queryOrOptions<QueryCategoriesOptions>({
      fields: true,
      treeReference: TREE,
      returnNonVisibleCategories: true,
    }),
    getCategoryBySlug: [true, TREE, FIELDS],
  }
}
