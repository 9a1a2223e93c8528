import type { AnyClient } from '../../../client/types'
import type { Module } from '../../../http/module'
import { readOnlyVariantsV3 } from '../../../stores/read-only-variants-v3'
import type { InventoryItemV3 } from '../../../webhooks/types/catalog-v3'
import { inventoryItemsV3 } from '../../inventory-items-v3'
import type { BulkResponse } from '../../types/bulk'
import type { StockLevel } from '../../types/inventory'
import { type Round, resultAt } from '../apply/round'
import { chunks, collect } from '../batches'
import type { Stock } from '../state'
import type { StockSlot, VariantIds } from '../store'

const ITEMS_PER_CALL = 1000

/** Finds inventory items. Shoppers can buy only those `here`, at the store's default location. */
export type StockReader = (
  field: 'productId' | 'variantId' | 'product.variantSku',
  values: string[],
) => Promise<{ here: InventoryItemV3[]; elsewhere: InventoryItemV3[] }>

export type V3Slot = StockSlot<InventoryItemV3>

/** A write of a variant's inventory item, which creates the item if there is none. */
export interface ItemWrite extends VariantIds {
  /** The handle or SKU under which a failure is reported. */
  key: string
  item?: InventoryItemV3
  stock: Stock
  preorderInfo?: StockLevel['preorderInfo']
}

/** A variant without an item cannot be bought. */
export function stockOf(item?: InventoryItemV3): Stock {
  return item?.trackQuantity ? (item.quantity ?? 0) : (item?.inStock ?? false)
}

export function toLevel(stock: Stock): StockLevel {
  return typeof stock === 'number' ? { quantity: stock } : { inStock: stock }
}

function toSlot(
  { productId = '', variantId = '' }: Partial<VariantIds>,
  item?: InventoryItemV3,
): V3Slot {
  return { productId, variantId, item, stock: stockOf(item), stockRevision: item?.revision }
}

const defaultLocation: Module<() => Promise<{ storesLocation?: { id: string } }>> =
  ({ service }) =>
  () =>
    service('stores').get('/v3/locations/default')

export function createStockReader(client: AnyClient): StockReader {
  let locationId: string | undefined
  return async (field, values) => {
    const items: InventoryItemV3[] = []
    for (const some of chunks(values, ITEMS_PER_CALL)) {
      const query = client.use(inventoryItemsV3).queryInventoryItems()
      for await (const item of query.in(field, some).limit(ITEMS_PER_CALL)) items.push(item)
    }
    if (items.length) locationId ??= (await client.use(defaultLocation)()).storesLocation?.id
    return {
      here: items.filter((item) => item.locationId === locationId),
      elsewhere: items.filter((item) => item.locationId !== locationId),
    }
  }
}

export async function readSlots(readStock: StockReader, variants: VariantIds[]): Promise<V3Slot[]> {
  const { here } = await readStock(
    'variantId',
    variants.map(({ variantId }) => variantId),
  )
  const items = new Map(here.map((item) => [item.variantId, item]))
  return variants.map((ids) => toSlot(ids, items.get(ids.variantId)))
}

export async function findSkus(
  client: AnyClient,
  readStock: StockReader,
  skus: string[],
): Promise<(V3Slot & { sku: string })[]> {
  const { here, elsewhere } = await readStock('product.variantSku', skus)
  const skuOf = ({ product }: InventoryItemV3): string => product?.variantSku ?? ''
  const slots = new Map([
    ...elsewhere.map((item) => [item.variantId, { ...toSlot(item), sku: skuOf(item) }] as const),
    ...here.map((item) => [item.variantId, { ...toSlot(item, item), sku: skuOf(item) }] as const),
  ])
  const found = new Set([...slots.values()].map(({ sku }) => sku))
  for (const some of chunks(
    skus.filter((sku) => !found.has(sku)),
    ITEMS_PER_CALL,
  )) {
    const search = { filter: { sku: { $in: some } }, cursorPaging: { limit: ITEMS_PER_CALL } }
    const hits = await collect(client.use(readOnlyVariantsV3).searchVariants(search))
    // The search lags. A variant that has an item was not found by this SKU above, so has given it up.
    const items = await readStock(
      'variantId',
      hits.flatMap(({ variantId }) => variantId ?? []),
    )
    const stocked = new Set([...items.here, ...items.elsewhere].map(({ variantId }) => variantId))
    for (const { sku = '', variantId, productData } of hits) {
      if (!stocked.has(variantId))
        slots.set(variantId, { ...toSlot({ ...productData, variantId }), sku })
    }
  }
  return [...slots.values()]
}

/** @param alreadyDone - The code of a refusal that is no failure. */
export async function writeItems(
  client: AnyClient,
  writes: ItemWrite[],
  round: Round,
  alreadyDone?: string,
): Promise<void> {
  const inventory = client.use(inventoryItemsV3)
  const levelOf = ({ stock, preorderInfo }: ItemWrite): StockLevel => ({
    ...toLevel(stock),
    preorderInfo,
  })

  async function send(
    all: ItemWrite[],
    request: (some: ItemWrite[]) => Promise<BulkResponse<InventoryItemV3>>,
  ): Promise<void> {
    const sendCounts = (some: ItemWrite[]): ReturnType<typeof request> =>
      round.counts.send(
        some.map(({ productId, variantId, item, stock: to }) => ({
          ids: [productId, variantId],
          before: { stock: stockOf(item), stockRevision: item?.revision },
          to,
        })),
        () => request(some),
        ({ results }) => {
          const resultOf = resultAt(results)
          return (index) => {
            const { success, error } = resultOf(index)?.itemMetadata ?? {}
            return success || (error ? false : undefined)
          }
        },
      )
    for (const batch of chunks(all, ITEMS_PER_CALL))
      await round.sendBulk(batch, ({ key }) => key, sendCounts, alreadyDone)
  }

  await send(
    writes.filter(({ item }) => item),
    (some) =>
      inventory.bulkUpdateInventoryItems(
        some.map((write) => ({
          inventoryItem: {
            ...levelOf(write),
            id: write.item?.id ?? '',
            revision: write.item?.revision ?? '',
          },
        })),
        { reason: 'MANUAL' },
      ),
  )
  await send(
    writes.filter(({ item }) => !item),
    (some) =>
      inventory.bulkCreateInventoryItems(
        some.map((write) => ({
          ...levelOf(write),
          productId: write.productId,
          variantId: write.variantId,
        })),
      ),
  )
}
