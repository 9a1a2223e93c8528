import { describe } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls } from '../../test/wire'
import { inventoryItemsV3 } from './index'

const ITEMS = '/stores/v3/inventory-items'
const inventoryItem = { productId: 'p1', variantId: 'v1', quantity: 0 }
const edit = { revision: '1', inStock: false }
const edited = { inventoryItem: { ...edit, id: 'i1' } }
const filter = { productId: 'p1' }
const reason = { reason: 'MANUAL' }

const bulk = (name, action, field, value, options) =>
  wireCase(name, [value, options], `POST /stores/v3/bulk/inventory-items/${action}`, {
    [field]: value,
    ...options,
  })

describe('inventoryItemsV3', () => {
  describeCalls(inventoryItemsV3, [
    wireCase(
      'createInventoryItem',
      [inventoryItem],
      `POST ${ITEMS}`,
      { inventoryItem },
      'inventoryItem',
    ),
    wireCase('getInventoryItem', ['i1'], `GET ${ITEMS}/i1`, undefined, 'inventoryItem'),
    wireCase(
      'updateInventoryItem',
      ['i1', edit, reason],
      `PATCH ${ITEMS}/i1`,
      { ...edited, ...reason },
      'inventoryItem',
    ),
    wireCase('deleteInventoryItem', ['i1'], `DELETE ${ITEMS}/i1`),
    wireCase('queryInventoryItems', [{ filter }], `POST ${ITEMS}/query`, { query: { filter } }),
    wireCase('searchInventoryItems', [{ filter }], `POST ${ITEMS}/search`, { search: { filter } }),
    bulk('bulkCreateInventoryItems', 'create', 'inventoryItems', [inventoryItem]),
    bulk('bulkUpdateInventoryItems', 'update', 'inventoryItems', [edited], reason),
    bulk('bulkUpsertInventoryItems', 'upsert', 'inventoryItems', [{ inventoryItem }]),
    bulk('bulkDeleteInventoryItems', 'delete', 'inventoryItemIds', ['i1']),
    bulk('bulkIncrementInventoryItems', 'increment', 'incrementData', [
      { inventoryItemId: 'i1', incrementBy: 1 },
    ]),
    bulk(
      'bulkDecrementInventoryItems',
      'decrement',
      'decrementData',
      [{ inventoryItemId: 'i1', decrementBy: 1 }],
      { restrictInventory: false },
    ),
    bulk(
      'bulkIncrementInventoryItemsByVariantAndLocation',
      'increment-by-variant-and-location',
      'incrementData',
      [{ variantId: 'v1', incrementBy: 1 }],
    ),
    bulk(
      'bulkDecrementInventoryItemsByVariantAndLocation',
      'decrement-by-variant-and-location',
      'decrementData',
      [{ variantId: 'v1', decrementBy: 1 }],
    ),
    bulk('bulkUpdateInventoryItemsByFilter', 'update-by-filter', 'filter', filter, {
      inventoryItem: { quantity: 0 },
    }),
    bulk('bulkAdjustInventoryItemsByFilter', 'adjust-by-filter', 'filter', filter, {
      adjustment: { incrementBy: 1 },
    }),
    bulk('bulkDeleteInventoryItemsByFilter', 'delete-by-filter', 'filter', filter),
  ])
})
