import type { Module } from '../http/module'
import { type Walkable, walkable } from '../query/walkable'
import { toJson } from '../values/json'
import { requireSome } from './guards'
import type {
  InventoryDecrement,
  InventoryIncrement,
  InventoryItem,
  InventoryItemInput,
  InventoryQuery,
  QueryInventoryResponse,
} from './types/inventory'
import { explainV3Store } from './wrong-version'

export interface InventoryMethods {
  /**
   * Up to 100 items at a time, or all of them with `for await`. Past 10,000, sort by `numericId`
   * and filter it with `$gt`.
   *
   * @example
   * await client.inventory.queryInventory({ query: { filter: { productId } } })
   */
  queryInventory(options?: {
    query?: InventoryQuery
  }): Walkable<QueryInventoryResponse, InventoryItem>
  /**
   * The stock of all variants, or of `variantIds`, which must not be empty.
   *
   * @param inventoryId - A product's `inventoryItemId`, not its own id.
   */
  getInventoryVariants(
    inventoryId: string,
    options?: { variantIds?: readonly string[] },
  ): Promise<InventoryItem>
  /** Sets quantities, or `inStock` where quantities are not tracked. */
  updateInventoryVariants(productId: string, inventoryItem: InventoryItemInput): Promise<void>
  /** Takes 1 to 300 entries. A call whose answer is lost is not repeated. */
  incrementInventory(incrementData: readonly InventoryIncrement[]): Promise<void>
  /** Takes 1 to 300 entries. A call whose answer is lost is not repeated. */
  decrementInventory(decrementData: readonly InventoryDecrement[]): Promise<void>
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : value ? toJson(value) : undefined
}

function encode({ filter, sort, paging }: InventoryQuery): object {
  const ownForm =
    typeof sort === 'string'
      ? sort
      : sort?.map((entry) =>
          entry.fieldName ? { [entry.fieldName]: (entry.order ?? 'asc').toLowerCase() } : entry,
        )
  return { filter: asText(filter), sort: asText(ownForm), paging }
}

export const inventory: Module<InventoryMethods> = ({ service, signal }) => {
  const { read } = service<{ inventoryItem: InventoryItem }>('storesReader')
  const { post, patch } = service('stores', { explain: explainV3Store })
  const query = async (given: InventoryQuery): Promise<QueryInventoryResponse> =>
    read('/v2/inventoryItems/query', { body: { query: encode(given) } })
  return {
    queryInventory: (options) => walkable(query, options?.query ?? {}, 'inventoryItems', signal),
    getInventoryVariants: async (inventoryId, body) => {
      if (body?.variantIds) requireSome(body.variantIds, 'variantIds')
      return read('/v2/inventoryItems/{inventoryId}/getVariants', {
        params: { inventoryId },
        body,
        unwrap: 'inventoryItem',
      })
    },
    updateInventoryVariants: (productId, item) =>
      patch('/v2/inventoryItems/product/{productId}', {
        params: { productId },
        body: { inventoryItem: { ...item, productId } },
        unwrap: null,
      }),
    incrementInventory: (incrementData) =>
      post('/v2/inventoryItems/increment', { body: { incrementData }, unwrap: null }),
    decrementInventory: (decrementData) =>
      post('/v2/inventoryItems/decrement', { body: { decrementData }, unwrap: null }),
  }
}
