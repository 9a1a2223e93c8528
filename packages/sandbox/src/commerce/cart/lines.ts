import type { CatalogReference } from '../../catalog/store-types'
import type { Shop } from '../shop'
import {
  type Cart,
  confirmedQuantity,
  type Item,
  type Line,
  MAX_QUANTITY,
  type NewLine,
} from './model'

/** How much of each stock a set of lines takes. */
export interface StockTally {
  /** Pass -1 to take a line out again. */
  count(line: NewLine, sign?: 1 | -1): void
  /** The line at the catalog's present price, with the stock that the counted lines leave it. */
  evaluate<Given extends NewLine>(line: Given): Given
}

export function lookUp(shop: Shop, reference: CatalogReference): Item | undefined {
  const found = shop.catalog.resolve(reference)
  if (!found) return undefined
  const { fromNumber } = shop.currency
  return {
    ...found,
    price: fromNumber(found.price),
    fullPrice: fromNumber(found.fullPrice),
    discountRules: found.discountRules?.map((rule) => ({
      ...rule,
      amount: fromNumber(rule.amount),
    })),
  }
}

/** Lines that differ only in custom text or modifiers draw on the same stock. */
function stockKey({ productId, variantId }: Item): string {
  return `${productId} ${variantId}`
}

export function createStockTally(shop: Shop): StockTally {
  const taken = new Map<string, number>()
  const takenOf = (item: Item): number => taken.get(stockKey(item)) ?? 0
  return {
    count(line, sign = 1) {
      taken.set(stockKey(line.item), takenOf(line.item) + sign * confirmedQuantity(line))
    },
    evaluate(line) {
      if (!line.reference) return line
      const item = lookUp(shop, line.reference)
      if (!item) return { ...line, available: 0, removed: true }
      const stock = item.availableQuantity ?? Number.POSITIVE_INFINITY
      return { ...line, item, available: Math.max(0, stock - takenOf(item)), removed: false }
    },
  }
}

/** A copy of the cart at the catalog's present prices and stock. Earlier lines are served first. */
export function refreshed(shop: Shop, cart: Cart): Cart {
  const stock = createStockTally(shop)
  const lines = cart.lines.map((stale): Line => {
    const line = stock.evaluate(stale)
    stock.count(line)
    return line
  })
  return { ...cart, lines }
}

/** The line with its quantity lowered to what can be had. A sold-out line keeps one on request. */
export function lowered(line: NewLine): NewLine {
  return { ...line, requested: Math.max(1, Math.min(confirmedQuantity(line), MAX_QUANTITY)) }
}
