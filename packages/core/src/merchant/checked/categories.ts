import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { CURSOR_PAGING } from '../../query/shapes'
import { categoryReads, FIELDS, TREE } from '../../stores/checked/shapes'
import type { Shape } from '../../values/shape'
import {
  type CategoriesAdminMethods,
  categoriesAdmin as uncheckedCategoriesAdmin,
} from '../categories-admin'
import type {
  CategoryInput,
  CategoryItem,
  CategoryWriteOptions,
  ItemCategoriesOptions,
} from '../types/categories'

const CONTENT: Shape<Omit<CategoryInput, 'visible' | 'parentCategory'>> = {
  name: true,
  slug: true,
  image: 'open',
  description: true,
  richContentDescription: 'open',
  seoData: 'open',
  extendedFields: 'open',
  $read: 'createdDate',
}
const WRITE_OPTIONS: Shape<CategoryWriteOptions> = { treeReference: TREE, fields: true }
const ITEM: Shape<CategoryItem> = { catalogItemId: true, appId: true }
const ITEM_CATEGORIES: Shape<ItemCategoriesOptions> = { treeReference: TREE, categoryIds: true }

/**
 * Reads and writes Catalog V3 categories. The whole tree has one revision, so write one call at a
 * time: calls that overlap fail with `INVALID_REVISION`.
 */
export const categoriesAdmin: Module<CategoriesAdminMethods> = (context) =>
  checked(uncheckedCategoriesAdmin(context), {
    ...categoryReads(),
    createCategory: [
      { ...CONTENT, visible: true, parentCategory: { id: true, index: true } },
      WRITE_OPTIONS,
    ],
    getCategory: [true, TREE, FIELDS],
    updateCategory: [true, { ...CONTENT, revision: true }, WRITE_OPTIONS],
    deleteCategory: [true, TREE],
    moveCategory: [
      true,
      TREE,
      { parentCategoryId: true, position: true, moveAfterCategoryId: true },
    ],
    updateCategoryVisibility: [true, { ...WRITE_OPTIONS, visible: true, revision: true }],
    bulkAddItemsToCategory: [true, ITEM, { treeReference: TREE }],
    bulkRemoveItemsFromCategory: [true, ITEM, { treeReference: TREE }],
    bulkAddItemToCategories: [ITEM, ITEM_CATEGORIES],
    bulkRemoveItemFromCategories: [ITEM, ITEM_CATEGORIES],
    bulkSetItemCategories: [ITEM, ITEM_CATEGORIES],
    listItemsInCategory: [
      true,
      TREE,
      {
        useCategoryArrangement: true,
        includeItemsFromSubcategories: true,
        cursorPaging: CURSOR_PAGING,
      },
    ],
  })
