import { describe } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls } from '../../test/wire'
import { categoriesAdmin } from './index'

const PATH = '/categories/v1/categories'
const BULK = 'POST /categories/v1/bulk/categories'
const TREE = 'treeReference.appNamespace=%40wix%2Fstores'
const tree = { treeReference: { appNamespace: '@wix/stores' } }
const given = { catalogItemId: 'p1' }
const item = { ...given, appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e' }
const category = { name: 'Summer' }
const categoryIds = ['c1']

describe("categoriesAdmin, which fills in the store's tree and the Stores app", () => {
  const hidden = { visible: false, revision: '1' }
  const withItem = (name, action) =>
    wireCase(name, [given, { categoryIds }], `${BULK}/${action}`, { item, categoryIds, ...tree })
  describeCalls(categoriesAdmin, [
    wireCase('createCategory', [category], `POST ${PATH}`, { category, ...tree }, 'category'),
    wireCase('getCategory', ['c1'], `GET ${PATH}/c1?${TREE}`, undefined, 'category'),
    wireCase(
      'updateCategory',
      ['c1', { revision: '1' }],
      `PATCH ${PATH}/c1`,
      { category: { id: 'c1', revision: '1' }, ...tree },
      'category',
    ),
    wireCase('deleteCategory', ['c1'], `DELETE ${PATH}/c1?${TREE}`),
    wireCase('moveCategory', ['c1', undefined, { position: 'FIRST' }], `POST ${PATH}/c1/move`, {
      position: 'FIRST',
      ...tree,
    }),
    wireCase(
      'updateCategoryVisibility',
      ['c1', hidden],
      `PATCH ${PATH}/visibility`,
      { categoryId: 'c1', ...hidden, ...tree },
      'category',
    ),
    wireCase('bulkAddItemsToCategory', ['c1', [given]], `${BULK}/c1/add-items`, {
      items: [item],
      ...tree,
    }),
    wireCase('bulkRemoveItemsFromCategory', ['c1', [given]], `${BULK}/c1/remove-items`, {
      items: [item],
      ...tree,
    }),
    withItem('bulkAddItemToCategories', 'add-item'),
    withItem('bulkRemoveItemFromCategories', 'remove-item'),
    withItem('bulkSetItemCategories', 'set-item-categories'),
    wireCase('listItemsInCategory', ['c1'], `GET ${PATH}/c1/list-items?${TREE}`),
  ])
})
