import { type Input, optionalBoolean, optionalInteger, violation } from '../../../kernel/body'
import { readPreorder } from '../../input'
import { NO_STOCK } from '../../locations'
import type { Preorder, Stock } from '../../model'
import { lowestQuantity, MAX_QUANTITY, newRecord, nextRecord } from '../../stock'
import { refusal } from '../input'

/** What a request sets of an inventory item. */
export interface Level {
  quantity?: number
  inStock?: boolean
  preorder?: Partial<Preorder>
}

export function readLevel(item: Input, path: string): Level {
  const quantity = optionalInteger(item.quantity, `${path}.quantity`, {
    min: -MAX_QUANTITY,
    max: MAX_QUANTITY,
  })
  const inStock = optionalBoolean(item.inStock, `${path}.inStock`)
  if (quantity !== undefined && inStock !== undefined) {
    throw violation(path, 'takes quantity or inStock, not both', 'ONE_OF_ALIGNMENT')
  }
  return { quantity, inStock, preorder: readPreorder(item.preorderInfo, `${path}.preorderInfo`) }
}

function withLevel(stock: Stock, { quantity, inStock, preorder }: Level): Stock {
  const trackQuantity = quantity !== undefined || (inStock === undefined && stock.trackQuantity)
  if (preorder?.limit !== undefined && !trackQuantity) {
    throw refusal(
      'PREORDER_LIMIT_NOT_SUPPORTED_FOR_UNTRACKED_INVENTORY',
      'A preorder limit needs a counted quantity.',
    )
  }
  return {
    trackQuantity,
    quantity: trackQuantity ? (quantity ?? stock.quantity) : 0,
    inStock: inStock ?? stock.inStock,
    preorder: preorder ? { enabled: false, ...stock.preorder, ...preorder } : stock.preorder,
  }
}

export function createdStock(level: Level, now: number): Stock {
  if (level.quantity === undefined && level.inStock === undefined) {
    throw violation('inventoryItem', 'must have quantity or inStock', 'REQUIRED_ONE_OF_FIELD')
  }
  if ((level.quantity ?? 0) < 0)
    throw refusal('REQUESTED_QUANTITY_MUST_BE_NON_NEGATIVE', 'A new item cannot start below zero.')
  return { ...withLevel(NO_STOCK, level), record: newRecord(crypto.randomUUID(), now) }
}

export function updatedStock(stock: Stock, level: Level, now: number): Stock {
  if ((level.quantity ?? 0) < Math.min(0, stock.quantity)) {
    throw refusal(
      'REQUESTED_QUANTITY_MUST_BE_NON_NEGATIVE_DECREASING',
      'A quantity cannot be lowered to below zero.',
    )
  }
  return { ...withLevel(stock, level), record: nextRecord(stock, now) }
}

/** Guess: without `restrictInventory`, a decrement goes below zero. */
export function steppedStock(
  stock: Stock,
  by: number,
  { restricted, isPreorder }: { restricted?: boolean; isPreorder?: boolean } = {},
): Partial<Stock> {
  if (!stock.trackQuantity)
    throw refusal('INVENTORY_QUANTITY_NOT_TRACKED', 'The quantity of this item is not counted.')
  const quantity = stock.quantity + by
  if (by < 0 && restricted && quantity < lowestQuantity(stock, isPreorder)) {
    throw refusal('INSUFFICIENT_INVENTORY', `${stock.quantity} are in stock, fewer than ${-by}.`)
  }
  if (Math.abs(quantity) > MAX_QUANTITY) {
    throw refusal(
      `${by < 0 ? 'MIN' : 'MAX'}_QUANTITY_LIMIT_REACHED`,
      `A quantity stays within ${MAX_QUANTITY} of zero.`,
    )
  }
  return { quantity }
}
