import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { queryOrOptions } from '../../query/shapes'
import { PREORDER, SEARCH, TEXT_SEARCH } from '../../stores/checked/shapes'
import type { Shape } from '../../values/shape'
import {
  type InventoryItemsV3Methods,
  inventoryItemsV3 as uncheckedInventoryItemsV3,
} from '../inventory-items-v3'
import type {
  DecrementOptions,
  InventoryItemV3Input,
  StockChangeOptions,
  StockLevel,
} from '../types/inventory'

const LEVEL: Shape<StockLevel> = {
  quantity: true,
  inStock: true,
  preorderInfo: PREORDER,
  extendedFields: 'open',
  $read: 'createdDate',
}
const ITEM: Shape<InventoryItemV3Input> = {
  ...LEVEL,
  productId: true,
  variantId: true,
  locationId: true,
}
const CHANGE: Shape<StockChangeOptions> = { returnEntity: true, reason: true }
const DECREMENT: Shape<DecrementOptions> = {
  returnEntity: true,
  reason: true,
  restrictInventory: true,
}

/** The stock of Catalog V3 variants: one item for each variant and location. */
export const inventoryItemsV3: Module<InventoryItemsV3Methods> = (context) =>
  checked(uncheckedInventoryItemsV3(context), {
    createInventoryItem: [ITEM],
    updateInventoryItem: [true, { ...LEVEL, revision: true }, { reason: true }],
    queryInventoryItems: queryOrOptions({}),
    searchInventoryItems: [SEARCH],
    bulkCreateInventoryItems: [ITEM, { returnEntity: true }],
    bulkUpdateInventoryItems: [{ inventoryItem: { ...LEVEL, id: true, revision: true } }, CHANGE],
    bulkUpsertInventoryItems: [{ inventoryItem: ITEM }, { returnEntity: true }],
    bulkIncrementInventoryItems: [{ inventoryItemId: true, incrementBy: true }, CHANGE],
    bulkDecrementInventoryItems: [
      { inventoryItemId: true, decrementBy: true, preorderRequest: true },
      DECREMENT,
    ],
    bulkIncrementInventoryItemsByVariantAndLocation: [
      { variantId: true, locationId: true, incrementBy: true },
      CHANGE,
    ],
    bulkDecrementInventoryItemsByVariantAndLocation: [
      { variantId: true, locationId: true, decrementBy: true, preorderRequest: true },
      DECREMENT,
    ],
    bulkUpdateInventoryItemsByFilter: [true, { search: TEXT_SEARCH, inventoryItem: LEVEL }],
    bulkAdjustInventoryItemsByFilter: [
      true,
      {
        search: TEXT_SEARCH,
        adjustment: { incrementBy: true, decrementBy: true },
        trackQuantity: true,
      },
    ],
    bulkDeleteInventoryItemsByFilter: [true, { search: TEXT_SEARCH }],
  })
