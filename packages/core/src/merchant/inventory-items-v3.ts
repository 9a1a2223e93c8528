import type { Module } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery, Filter } from '../query/types'
import { type Walkable, walkable } from '../query/walkable'
import type { ProductSearch } from '../stores/types/reads-v3'
import type { InventoryItemV3 } from '../webhooks/types/catalog-v3'
import { narrowed } from './narrowed'
import type {
  BulkResponse,
  Identified,
  JobResponse,
  ReturnEntityOptions,
  Revision,
} from './types/bulk'
import type {
  Decrement,
  DecrementOptions,
  InventoryItemsQueryBuilder,
  InventoryItemV3Input,
  QueryInventoryItemsResponse,
  SearchInventoryItemsResponse,
  StockChangeOptions,
  StockLevel,
  VariantAtLocation,
} from './types/inventory'
import type { ByFilterOptions } from './types/products'

type Results = Promise<BulkResponse<InventoryItemV3>>

export interface InventoryItemsV3Methods {
  /** A second item for a variant and location is refused with `ITEM_ALREADY_EXISTS`. */
  createInventoryItem(inventoryItem: InventoryItemV3Input): Promise<InventoryItemV3>
  getInventoryItem(id: string): Promise<InventoryItemV3>
  updateInventoryItem(
    id: string,
    inventoryItem: Revision<StockLevel>,
    options?: Pick<StockChangeOptions, 'reason'>,
  ): Promise<InventoryItemV3>
  /** A variant without an item is sold out. */
  deleteInventoryItem(id: string): Promise<void>
  /** Starts a query, with pages of up to 1000. */
  queryInventoryItems(): InventoryItemsQueryBuilder
  /** Sends `query` as it is. */
  queryInventoryItems(query: CursorQuery): Promise<QueryInventoryItemsResponse>
  searchInventoryItems(
    search?: ProductSearch,
  ): Walkable<SearchInventoryItemsResponse, InventoryItemV3>
  /** Takes up to 1000 items, as do the bulk update, upsert and delete. */
  bulkCreateInventoryItems(
    inventoryItems: readonly InventoryItemV3Input[],
    options?: ReturnEntityOptions,
  ): Results
  bulkUpdateInventoryItems(
    inventoryItems: readonly { inventoryItem: Identified<StockLevel> }[],
    options?: StockChangeOptions,
  ): Results
  bulkUpsertInventoryItems(
    inventoryItems: readonly { inventoryItem: InventoryItemV3Input }[],
    options?: ReturnEntityOptions,
  ): Results
  bulkDeleteInventoryItems(inventoryItemIds: readonly string[]): Promise<BulkResponse>
  /**
   * Like the next three, it takes up to 300 entries and no revisions. A call whose answer is lost
   * is not repeated.
   */
  bulkIncrementInventoryItems(
    incrementData: readonly { inventoryItemId: string; incrementBy: number }[],
    options?: StockChangeOptions,
  ): Results
  bulkDecrementInventoryItems(
    decrementData: readonly (Decrement & { inventoryItemId: string })[],
    options?: DecrementOptions,
  ): Results
  bulkIncrementInventoryItemsByVariantAndLocation(
    incrementData: readonly (VariantAtLocation & { incrementBy: number })[],
    options?: StockChangeOptions,
  ): Results
  bulkDecrementInventoryItemsByVariantAndLocation(
    decrementData: readonly (VariantAtLocation & Decrement)[],
    options?: DecrementOptions,
  ): Results
  bulkUpdateInventoryItemsByFilter(
    filter: Filter,
    options: ByFilterOptions & { inventoryItem: StockLevel },
  ): Promise<JobResponse>
  bulkAdjustInventoryItemsByFilter(
    filter: Filter,
    options: ByFilterOptions & {
      adjustment: { incrementBy: number } | { decrementBy: number }
      trackQuantity?: boolean
    },
  ): Promise<JobResponse>
  /** An empty filter without a search is refused, since it may match every item. */
  bulkDeleteInventoryItemsByFilter(filter: Filter, options?: ByFilterOptions): Promise<JobResponse>
}

const ITEMS = '/v3/inventory-items'
const BULK = '/v3/bulk/inventory-items'

export const inventoryItemsV3: Module<InventoryItemsV3Methods> = ({ service, signal }) => {
  const stores = service<{ inventoryItem: InventoryItemV3 }>('stores')
  const { get, read, post, patch } = stores
  const unwrap = 'inventoryItem'
  const bulk =
    (action: string, field: string) =>
    <Answer>(value: unknown, options?: object): Promise<Answer> =>
      post(`${BULK}/${action}`, { body: { ...options, [field]: value } })
  const find = (search: ProductSearch): Promise<SearchInventoryItemsResponse> =>
    read(`${ITEMS}/search`, { body: { search } })
  return {
    createInventoryItem: (inventoryItem) => post(ITEMS, { body: { inventoryItem }, unwrap }),
    getInventoryItem: (id) => get(`${ITEMS}/{id}`, { params: { id }, unwrap }),
    updateInventoryItem: (id, item, options) =>
      patch(`${ITEMS}/{id}`, {
        params: { id },
        body: { ...options, inventoryItem: { ...item, id } },
        unwrap,
      }),
    deleteInventoryItem: (id) => stores.delete(`${ITEMS}/{id}`, { params: { id }, unwrap: null }),
    queryInventoryItems: cursorQuery((query) => read(`${ITEMS}/query`, { body: { query } }), {
      list: 'inventoryItems',
      maxLimit: 1000,
      signal,
    }),
    searchInventoryItems: (search = {}) => walkable(find, search, 'inventoryItems', signal),
    bulkCreateInventoryItems: bulk('create', 'inventoryItems'),
    bulkUpdateInventoryItems: bulk('update', 'inventoryItems'),
    bulkUpsertInventoryItems: bulk('upsert', 'inventoryItems'),
    bulkDeleteInventoryItems: (inventoryItemIds) =>
      post(`${BULK}/delete`, { body: { inventoryItemIds } }),
    bulkIncrementInventoryItems: bulk('increment', 'incrementData'),
    bulkDecrementInventoryItems: bulk('decrement', 'decrementData'),
    bulkIncrementInventoryItemsByVariantAndLocation: bulk(
      'increment-by-variant-and-location',
      'incrementData',
    ),
    bulkDecrementInventoryItemsByVariantAndLocation: bulk(
      'decrement-by-variant-and-location',
      'decrementData',
    ),
    bulkUpdateInventoryItemsByFilter: bulk('update-by-filter', 'filter'),
    bulkAdjustInventoryItemsByFilter: bulk('adjust-by-filter', 'filter'),
    bulkDeleteInventoryItemsByFilter: async (filter, options) =>
      post(`${BULK}/delete-by-filter`, { body: narrowed(filter, options) }),
  }
}
