import type { CursorPaging, PagingMetadata } from '../../query/types'
import type { Category, GetCategoryOptions, TreeReference } from '../../stores/types/category'
import type { BulkItemMetadata, BulkResponse } from './bulk'

export type CategoryInput = Pick<
  Category,
  | 'name'
  | 'slug'
  | 'visible'
  | 'image'
  | 'description'
  | 'richContentDescription'
  | 'parentCategory'
  | 'seoData'
  | 'extendedFields'
>

export interface TreeOptions {
  /** Defaults to the store's tree. */
  treeReference?: TreeReference
}

export interface CategoryWriteOptions extends TreeOptions, GetCategoryOptions {}

/** A member of a category. */
export interface CategoryItem {
  /** A product's id. */
  catalogItemId: string
  /** Defaults to the Stores app. */
  appId?: string
}

export interface ItemCategoriesOptions extends TreeOptions {
  categoryIds: readonly string[]
}

export interface MoveCategoryOptions {
  /** Leave it out for the top level. */
  parentCategoryId?: string
  position: 'FIRST' | 'LAST' | 'AFTER'
  /** With `AFTER`. */
  moveAfterCategoryId?: string
}

export interface MoveCategoryResponse {
  parentCategoryId?: string
  /** The ids of the parent's children, in order. */
  categoriesAfterMove?: string[]
}

export interface CategoryItemsResponse extends Omit<BulkResponse, 'results'> {
  results?: { itemMetadata?: Omit<BulkItemMetadata, 'id'> & { item?: CategoryItem } }[]
}

export interface SetItemCategoriesResponse extends Omit<BulkResponse, 'results'> {
  addResults?: BulkResponse['results']
  removeResults?: BulkResponse['results']
}

export interface ListItemsOptions {
  useCategoryArrangement?: boolean
  includeItemsFromSubcategories?: boolean
  cursorPaging?: CursorPaging
}

export interface ListItemsResponse {
  items?: CategoryItem[]
  pagingMetadata?: PagingMetadata
}
