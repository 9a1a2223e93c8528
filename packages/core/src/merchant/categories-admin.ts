import type { Module } from '../http/module'
import { type Walkable, walkable } from '../query/walkable'
import { STORES_APP_ID } from '../stores/app-id'
import { type CategoriesMethods, categories, STORE_TREE } from '../stores/categories'
import type { Category, GetCategoryOptions, TreeReference } from '../stores/types/category'
import type { BulkResponse, Revision } from './types/bulk'
import type {
  CategoryInput,
  CategoryItem,
  CategoryItemsResponse,
  CategoryWriteOptions,
  ItemCategoriesOptions,
  ListItemsOptions,
  ListItemsResponse,
  MoveCategoryOptions,
  MoveCategoryResponse,
  SetItemCategoriesResponse,
  TreeOptions,
} from './types/categories'

/** Each `treeReference` defaults to the store's tree. */
export interface CategoriesAdminMethods extends CategoriesMethods {
  /** Needs a name, which need not be unique. */
  createCategory(category: CategoryInput, options?: CategoryWriteOptions): Promise<Category>
  getCategory(
    id: string,
    treeReference?: TreeReference,
    options?: GetCategoryOptions,
  ): Promise<Category>
  /** The parent and visibility change through calls of their own. */
  updateCategory(
    id: string,
    category: Revision<Omit<CategoryInput, 'visible' | 'parentCategory'>>,
    options?: CategoryWriteOptions,
  ): Promise<Category>
  /** Deletes its subcategories too, and no products. */
  deleteCategory(id: string, treeReference?: TreeReference): Promise<void>
  moveCategory(
    id: string,
    treeReference: TreeReference | undefined,
    options: MoveCategoryOptions,
  ): Promise<MoveCategoryResponse>
  /** Hiding a category hides its subcategories. */
  updateCategoryVisibility(
    id: string,
    options: Revision<CategoryWriteOptions & { visible: boolean }>,
  ): Promise<Category>
  /** Takes up to 1000 items. */
  bulkAddItemsToCategory(
    id: string,
    items: readonly CategoryItem[],
    options?: TreeOptions,
  ): Promise<CategoryItemsResponse>
  /** Takes up to 100 items. */
  bulkRemoveItemsFromCategory(
    id: string,
    items: readonly CategoryItem[],
    options?: TreeOptions,
  ): Promise<CategoryItemsResponse>
  /** Takes up to 100 categories. */
  bulkAddItemToCategories(item: CategoryItem, options: ItemCategoriesOptions): Promise<BulkResponse>
  bulkRemoveItemFromCategories(
    item: CategoryItem,
    options: ItemCategoriesOptions,
  ): Promise<BulkResponse>
  /** Puts the item in these categories and takes it out of all others. */
  bulkSetItemCategories(
    item: CategoryItem,
    options: ItemCategoriesOptions,
  ): Promise<SetItemCategoriesResponse>
  listItemsInCategory(
    id: string,
    treeReference?: TreeReference,
    options?: ListItemsOptions,
  ): Walkable<ListItemsResponse, CategoryItem>
}

const CATEGORY = '/v1/categories/{id}'
const BULK = '/v1/bulk/categories'

function inTree<Fields extends TreeOptions>(fields: Fields): Fields {
  return { ...fields, treeReference: fields.treeReference ?? STORE_TREE }
}

function ofStores({ catalogItemId, appId = STORES_APP_ID }: CategoryItem): CategoryItem {
  return { catalogItemId, appId }
}

export const categoriesAdmin: Module<CategoriesAdminMethods> = (context) => {
  const service = context.service<{ category: Category }>('categories')
  const { get, post, patch } = service
  const unwrap = 'category'
  const withItems =
    (action: 'add-items' | 'remove-items'): CategoriesAdminMethods['bulkAddItemsToCategory'] =>
    async (id, items, options = {}) =>
      post(`${BULK}/{id}/${action}`, {
        params: { id },
        body: { ...inTree(options), items: items.map(ofStores) },
      })
  const withItem =
    (action: string) =>
    async <Answer>(item: CategoryItem, options: ItemCategoriesOptions): Promise<Answer> =>
      post(`${BULK}/${action}`, { body: { ...inTree(options), item: ofStores(item) } })
  return {
    ...categories(context),
    createCategory: (category, options = {}) =>
      post('/v1/categories', { body: { ...inTree(options), category }, unwrap }),
    getCategory: (id, treeReference, options) =>
      get(CATEGORY, { params: { id }, query: inTree({ ...options, treeReference }), unwrap }),
    updateCategory: (id, category, options = {}) =>
      patch(CATEGORY, {
        params: { id },
        body: { ...inTree(options), category: { ...category, id } },
        unwrap,
      }),
    deleteCategory: (id, treeReference) =>
      service.delete(CATEGORY, { params: { id }, query: inTree({ treeReference }), unwrap: null }),
    moveCategory: (id, treeReference, options) =>
      post(`${CATEGORY}/move`, { params: { id }, body: inTree({ ...options, treeReference }) }),
    updateCategoryVisibility: (categoryId, options) =>
      patch('/v1/categories/visibility', { body: inTree({ ...options, categoryId }), unwrap }),
    bulkAddItemsToCategory: withItems('add-items'),
    bulkRemoveItemsFromCategory: withItems('remove-items'),
    bulkAddItemToCategories: withItem('add-item'),
    bulkRemoveItemFromCategories: withItem('remove-item'),
    bulkSetItemCategories: withItem('set-item-categories'),
    listItemsInCategory: (id, treeReference, options = {}) => {
      const list = (page: ListItemsOptions): Promise<ListItemsResponse> =>
        get(`${CATEGORY}/list-items`, {
          params: { id },
          query: inTree({ ...options, ...page, treeReference }),
        })
      return walkable(list, options, 'items', context.signal)
    },
  }
}
