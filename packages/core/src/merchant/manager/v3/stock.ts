import type { AnyClient } from '../../../client/types'
import type { Module } from '../../../http/module'
import { readOnlyVariantsV3 } from '../../../stores/read-only-variants-v3'
import type { InventoryItemV3 } from '../../../webhooks/types/catalog-v3'
import { inventoryItemsV3 } from '../../inventory-items-v3'
import type { StockLevel } from '../../types/inventory'
import { chunks, collect } from '../batches'
import type { Round } from '../rounds'
import type { Stock } from '../state'
import type { StockSlot } from '../store'

const ITEMS_PER_CALL = 1000

/** Finds inventory items at the store's default location. */
export type StockReader = (
  field: 'productId' | 'product.variantSku',
  values: string[],
) => Promise<InventoryItemV3[]>

/** A variant, and its inventory item unless it has none yet. */
export interface StockTarget {
  productId: string
  variantId: string
  item?: InventoryItemV3
}

export type V3Slot = StockSlot & StockTarget

/** A variant without an item cannot be bought. */
export function stockOf(item?: InventoryItemV3): Stock {
  return item?.trackQuantity ? (item.quantity ?? 0) : (item?.inStock ?? false)
}

export function toLevel(stock: Stock): StockLevel {
  return typeof stock === 'number' ? { quantity: stock } : { inStock: stock }
}

const defaultLocation: Module<() => Promise<{ storesLocations?: { id: string }[] }>> =
  ({ service }) =>
  () =>
    service('stores').read('/v3/locations/query', {
      body: { query: { filter: { defaultLocation: true } } },
    })

export function createStockReader(client: AnyClient): StockReader {
  const seen = new Set<string | undefined>()
  let locationId: string | undefined
  return async (field, values) => {
    const items = await collect(
      client.use(inventoryItemsV3).queryInventoryItems().in(field, values).limit(ITEMS_PER_CALL),
    )
    for (const item of items) seen.add(item.locationId)
    // Most stores have one location, and their keys need no permission to read locations.
    if (seen.size < 2) return items
    locationId ??= (await client.use(defaultLocation)()).storesLocations?.[0]?.id
    return items.filter((item) => item.locationId === locationId)
  }
}

export async function findStock(
  client: AnyClient,
  readStock: StockReader,
  skus: string[],
): Promise<V3Slot[]> {
  const slots: V3Slot[] = []
  for (const some of chunks(skus, ITEMS_PER_CALL)) {
    const missing = new Set(some)
    for (const item of await readStock('product.variantSku', some)) {
      const { productId = '', variantId = '', product: { variantSku: sku = '' } = {} } = item
      missing.delete(sku)
      slots.push({ sku, stock: stockOf(item), productId, variantId, item })
    }
    if (!missing.size) continue
    const search = {
      filter: { sku: { $in: [...missing] } },
      cursorPaging: { limit: ITEMS_PER_CALL },
    }
    for await (const { sku = '', variantId = '', productData } of client
      .use(readOnlyVariantsV3)
      .searchVariants(search)) {
      slots.push({ sku, stock: stockOf(), productId: productData?.productId ?? '', variantId })
    }
  }
  return slots
}

/** @param writes - `key` is the handle or SKU under which a failure is reported. */
export async function writeStock(
  client: AnyClient,
  writes: (StockTarget & { key: string; level: StockLevel })[],
  round: Round,
): Promise<void> {
  const inventory = client.use(inventoryItemsV3)
  const updates = writes.flatMap(({ key, level, item }) =>
    item ? [{ key, inventoryItem: { ...level, id: item.id, revision: item.revision ?? '' } }] : [],
  )
  for (const batch of chunks(updates, ITEMS_PER_CALL)) {
    await round.sendBulk(
      batch,
      ({ key }) => key,
      (some) =>
        inventory.bulkUpdateInventoryItems(
          some.map(({ inventoryItem }) => ({ inventoryItem })),
          { reason: 'MANUAL' },
        ),
    )
  }
  for (const batch of chunks(
    writes.filter(({ item }) => !item),
    ITEMS_PER_CALL,
  )) {
    await round.sendBulk(
      batch,
      ({ key }) => key,
      (some) =>
        inventory.bulkCreateInventoryItems(
          some.map(({ productId, variantId, level }) => ({ ...level, productId, variantId })),
        ),
    )
  }
}
