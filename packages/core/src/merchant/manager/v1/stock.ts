import type { AnyClient } from '../../../client/types'
import { inventory } from '../../../stores/inventory'
import type { InventoryItem } from '../../../stores/types/inventory'
import type { Round } from '../apply/round'
import { groupBy, inParallel } from '../batches'
import type { PreorderDraft } from '../draft-types'
import { isSame, MAX_QUANTITY, type Stock, toPreorder, toPreorderInfo } from '../state'
import type { StockSlot, StockWrite, Store, Warn } from '../store'

type V1StockWrite = StockWrite<InventoryItem>

export function stockByVariant(item?: InventoryItem): Map<string, Stock> {
  return new Map(
    item?.variants?.map(({ variantId, quantity = 0, inStock = false }) => [
      variantId,
      item.trackQuantity ? quantity : inStock,
    ]),
  )
}

export function slotsOf(item: InventoryItem): StockSlot<InventoryItem>[] {
  const { productId = '', lastUpdated: stockRevision } = item
  return [...stockByVariant(item)].map(([variantId, stock]) => ({
    productId,
    variantId,
    stock,
    stockRevision,
    item,
  }))
}

/** V1 counts all of a product's variants or none. */
export function fitStock(stock: Stock[], warn: Warn): Stock[] {
  if (!stock.some((each) => typeof each === 'number')) return stock
  if (stock.includes(true)) {
    warn(
      'stock',
      `Catalog V1 counts all of a product's variants or none, so those that are merely in stock get ${MAX_QUANTITY}`,
    )
  }
  return stock.map((each) => (each === true ? MAX_QUANTITY : Number(each)))
}

/** The stock of all of one product's variants after these writes, by variant id. */
function stockAfter(writes: V1StockWrite[], warn: Warn): Map<string, Stock> {
  const all = stockByVariant(writes[0]?.slot.item)
  for (const { slot, stock } of writes) all.set(slot.variantId, stock)
  const fitted = fitStock([...all.values()], warn)
  return new Map([...all.keys()].map((id, index) => [id, fitted[index] ?? 0]))
}

const byProduct = (writes: V1StockWrite[]): V1StockWrite[][] => [
  ...groupBy(writes, ({ slot }) => slot.productId).values(),
]

export const fitStockWrites: Store<unknown, InventoryItem>['fitStockWrites'] = (writes, warn) => {
  const fitted = new Map<V1StockWrite, Stock | undefined>()
  for (const own of byProduct(writes)) {
    const after = stockAfter(own, (_, message) => warn(own[0] as V1StockWrite, message))
    for (const write of own) fitted.set(write, after.get(write.slot.variantId))
  }
  return writes.map((write) => ({ ...write, stock: fitted.get(write) ?? write.stock }))
}

/** True if a new product, which starts in stock and uncounted, needs its inventory written. */
export function needsInventory(variants: { stock: Stock; preorder?: PreorderDraft }[]): boolean {
  return variants.some(({ stock, preorder }) => stock !== true || preorder)
}

/**
 * It leaves out variants that stay as they are, so that it cannot undo a purchase of theirs.
 * @param before - Absent for a product that has just been created.
 */
export async function writeInventory(
  client: AnyClient,
  productId: string,
  wanted: { stock: Map<string, Stock>; preorder?: PreorderDraft },
  before: InventoryItem | undefined,
  { counts }: Round,
): Promise<void> {
  const stored = stockByVariant(before)
  const changed = [...wanted.stock].filter(
    ([id, stock]) => stock !== (before ? stored.get(id) : true),
  )
  const keepsPreorder = isSame(wanted.preorder, toPreorder(before?.preorderInfo))
  if (!changed.length && keepsPreorder) return
  await counts.send(
    changed.map(([id, to]) => {
      const stock = stored.get(id)
      return stock === undefined
        ? undefined
        : { ids: [productId, id], before: { stock, stockRevision: before?.lastUpdated }, to }
    }),
    () =>
      client.use(inventory).updateInventoryVariants(productId, {
        trackQuantity: [...wanted.stock.values()].some((stock) => typeof stock === 'number'),
        variants: changed.map(([variantId, stock]) =>
          typeof stock === 'number'
            ? { variantId, quantity: stock }
            : { variantId, inStock: stock },
        ),
        preorderInfo: keepsPreorder
          ? undefined
          : toPreorderInfo(wanted.preorder, before?.preorderInfo),
      }),
  )
}

export function writeStock(client: AnyClient, writes: V1StockWrite[], round: Round): Promise<void> {
  return inParallel(byProduct(writes), async (own) => {
    const { productId, item } = (own[0] as V1StockWrite).slot
    const skus = own.map(({ sku }) => sku)
    const wanted = { stock: stockAfter(own, () => {}), preorder: toPreorder(item?.preorderInfo) }
    await round.send(skus, () => writeInventory(client, productId, wanted, item, round))
    round.done(skus)
  })
}
