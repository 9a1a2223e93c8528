import { optionalObject, optionalString, readStrings, requireString } from '../../kernel/body'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import type { Ledger, OrderLine, OrderPrice } from './model'
import { orderRefusal } from './refusals'

/** Wix's limit for every call about several orders. */
export const MAX_ORDERS = 100

export function findLedger(shop: Shop, orderId: unknown): Ledger {
  const ledger = shop.ledgers.get(requireString(orderId, 'orderId'))
  if (!ledger) throw refusal('NOT_FOUND', 'There is no order with this id.')
  return ledger
}

/** Guess: a list by order ids passes over those that it does not know. */
export function findLedgers(shop: Shop, orderIds: unknown): Ledger[] {
  const ids = new Set(readStrings(orderIds, 'orderIds', { min: 1, max: MAX_ORDERS }))
  return [...ids].flatMap((id) => shop.ledgers.get(id) ?? [])
}

export function findLine({ order }: Ledger, lineId: string): OrderLine {
  const line = order.lineItems.find(({ id }) => id === lineId)
  if (!line) throw orderRefusal('LINE_ITEM_NOT_FOUND', `The order has no line ${lineId}.`)
  return line
}

/** Puts some of each line back in stock, and notes that on the line. */
export function restock({ catalog }: Shop, quantities: Map<OrderLine, number>): void {
  for (const [line, quantity] of quantities) {
    if (quantity === 0) continue
    line.restockQuantity = (line.restockQuantity ?? 0) + quantity
    const { catalogReference } = line
    if (catalogReference) catalog.returnStock([{ catalogReference, quantity }])
  }
}

/** A balance is negative when too much was paid. */
export function priceOf({ currency }: Shop, minor: bigint): OrderPrice {
  const [sign, size] = minor < 0n ? ['-', -minor] : ['', minor]
  return { amount: sign + currency.decimal(size), formattedAmount: sign + currency.format(size) }
}

/** One of an order's own prices, in minor units. */
export function minorOf({ currency }: Shop, price: OrderPrice | undefined): bigint {
  return currency.parse(price?.amount ?? '0', 'amount')
}

/** A caller's `{ amount: '12.50' }`, in minor units. */
export function readPrice({ currency }: Shop, value: unknown, field: string): bigint | undefined {
  const amount = optionalString(optionalObject(value, field)?.amount, `${field}.amount`)
  return amount === undefined ? undefined : currency.parse(amount, `${field}.amount`)
}
