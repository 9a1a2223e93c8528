import { Hono } from 'hono'
import {
  type Input,
  readStrings,
  requireEnum,
  requireObject,
  requireString,
} from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import type { Call, Endpoints } from '../../access'
import { type BulkAnswer, bulkAnswer, runBulk } from '../../bulk'
import { builtInCollectionId } from '../../membership'
import type { Collection, Product } from '../../model'
import type { CatalogState } from '../../state'
import { STORES_APP_ID } from '../../store-types'
import { conflict, readEach, refusal } from '../input'
import { productWithId } from '../writes/save'
import { announceAction, ownCategory } from './tree'

/** Whether it changed anything. Live products keep their revision through this. */
export function setMembership(
  state: CatalogState,
  caller: Caller,
  category: Collection,
  product: Product,
  isMember: boolean,
): boolean {
  if (product.collectionIds.includes(category.id) === isMember) return false
  const others = product.collectionIds.filter((id) => id !== category.id)
  state.products.update(product, () => {
    product.collectionIds = isMember ? [...others, category.id] : others
  })
  const item = { catalogItemId: product.id, appId: STORES_APP_ID }
  if (isMember)
    announceAction(state, caller, 'item_added_to_category', category, { addedItem: item })
  else announceAction(state, caller, 'item_removed_from_category', category, { removedItem: item })
  return true
}

function readItem(item: Input, path: string): { catalogItemId: string; appId: string } {
  return {
    catalogItemId: requireString(item.catalogItemId, `${path}.catalogItemId`),
    appId: requireEnum(item.appId, `${path}.appId`, [STORES_APP_ID]),
  }
}

export function categoryMembers(state: CatalogState, write: Endpoints['write']): Hono {
  /**
   * Guess: removing an item from a category that lacks it fails that entry, as adding it twice
   * does.
   */
  function change(
    { caller }: Call,
    category: Collection,
    product: Product,
    isMember: boolean,
  ): void {
    if (setMembership(state, caller, category, product, isMember)) return
    throw isMember
      ? conflict('ALREADY_EXISTS', 'The item is in the category already.')
      : refusal('ITEM_NOT_IN_CATEGORY', 'The item is not in the category.')
  }

  function changeItems(call: Call, isMember: boolean): object {
    const category = ownCategory(state, call.param('id'))
    const items = readEach(
      call.input.items,
      'items',
      { min: 1, max: isMember ? 1000 : 100 },
      readItem,
    )
    return runBulk(
      items,
      (item) => ({ item }),
      (item) => change(call, category, productWithId(state, item.catalogItemId), isMember),
    )
  }

  function itemOf({ input }: Call): Product {
    return productWithId(state, readItem(requireObject(input.item, 'item'), 'item').catalogItemId)
  }

  function changeCategories(call: Call, ids: string[], isMember: boolean): BulkAnswer {
    const product = itemOf(call)
    return runBulk(
      ids,
      (id) => ({ id }),
      (id) => change(call, ownCategory(state, id), product, isMember),
    )
  }

  const changeListed = (isMember: boolean): ReturnType<typeof write> =>
    write((call) =>
      changeCategories(
        call,
        readStrings(call.input.categoryIds, 'categoryIds', { min: 1, max: 100 }),
        isMember,
      ),
    )

  function setCategories(call: Call): object {
    const wanted = new Set(readStrings(call.input.categoryIds, 'categoryIds', { max: 1000 }))
    wanted.delete(builtInCollectionId(state))
    const current = itemOf(call).collectionIds
    const addResults = changeCategories(
      call,
      [...wanted].filter((id) => !current.includes(id)),
      true,
    ).results
    const removeResults = changeCategories(
      call,
      current.filter((id) => !wanted.has(id)),
      false,
    ).results
    const { bulkActionMetadata } = bulkAnswer([...addResults, ...removeResults])
    return { addResults, removeResults, bulkActionMetadata }
  }

  return new Hono()
    .post(
      '/:id/add-items',
      write((call) => changeItems(call, true)),
    )
    .post(
      '/:id/remove-items',
      write((call) => changeItems(call, false)),
    )
    .post('/add-item', changeListed(true))
    .post('/remove-item', changeListed(false))
    .post('/set-item-categories', write(setCategories))
}
