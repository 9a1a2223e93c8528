import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { CatalogReference } from '../../catalog/store-types'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import {
  type Cart,
  confirmedQuantity,
  type Item,
  type Line,
  MAX_LINES,
  MAX_QUANTITY,
} from './model'

/** A request for more of a catalog item. */
export interface Addition {
  reference: CatalogReference
  quantity: number
}

export function lookUp(shop: Shop, reference: CatalogReference): Item | undefined {
  const found = shop.catalog.resolve(reference)
  if (!found) return undefined
  const { fromNumber } = shop.currency
  return { ...found, price: fromNumber(found.price), fullPrice: fromNumber(found.fullPrice) }
}

/** Lines that differ only in custom text or modifiers draw on the same stock. */
function stockLeft(item: Item, otherLines: Line[]): number {
  const taken = otherLines
    .filter((line) => line.item.productId === item.productId)
    .filter((line) => line.item.variantId === item.variantId)
    .reduce((total, line) => total + confirmedQuantity(line), 0)
  return Math.max(0, (item.availableQuantity ?? Number.POSITIVE_INFINITY) - taken)
}

function evaluate(shop: Shop, line: Line, otherLines: Line[]): Line {
  if (!line.reference) return line
  const item = lookUp(shop, line.reference)
  if (!item) return { ...line, available: 0, removed: true }
  return { ...line, item, available: stockLeft(item, otherLines), removed: false }
}

/** A copy of the cart at the catalog's present prices and stock. Earlier lines are served first. */
export function refreshed(shop: Shop, cart: Cart): Cart {
  const lines: Line[] = []
  for (const line of cart.lines) lines.push(evaluate(shop, line, lines))
  return { ...cart, lines }
}

/** The line at another quantity, with its present price and stock. The cart is not changed. */
export function withQuantity(shop: Shop, cart: Cart, line: Line, requested: number): Line {
  const otherLines = cart.lines.filter((other) => other.id !== line.id)
  return evaluate(shop, { ...line, requested }, otherLines)
}

/**
 * The line that an addition would give: the cart's line with an equal reference, raised, or else a
 * new one. `undefined` when the catalog does not sell the item. The cart is not changed.
 */
export function lineFor(
  shop: Shop,
  cart: Cart,
  { reference, quantity }: Addition,
): Line | undefined {
  const item = lookUp(shop, reference)
  if (!item) return undefined
  const equal = cart.lines.find((line) => isDeepStrictEqual(line.reference, reference))
  const line = equal ?? { id: randomUUID(), reference, item, requested: 0, available: 0 }
  return withQuantity(shop, cart, line, line.requested + quantity)
}

/** The line with its quantity lowered to what can be had. A sold-out line keeps one on request. */
export function lowered(line: Line): Line {
  return { ...line, requested: Math.max(1, Math.min(confirmedQuantity(line), MAX_QUANTITY)) }
}

/** Replaces the cart's line that has the same id, or appends this one. */
export function putLine(cart: Cart, line: Line): void {
  const index = cart.lines.findIndex((other) => other.id === line.id)
  if (index >= 0) {
    cart.lines[index] = line
  } else if (cart.lines.length < MAX_LINES) {
    cart.lines.push(line)
  } else {
    throw refusal('MAX_LINE_ITEMS_EXCEEDED', `A cart holds at most ${MAX_LINES} line items.`, {
      requestCount: MAX_LINES + 1,
      maxCount: MAX_LINES,
    })
  }
}

/** Adds as much as the stock allows, which may be nothing, and does not say so. */
export function addWhatIsLeft(shop: Shop, cart: Cart, addition: Addition): void {
  const line = lineFor(shop, cart, addition)
  // Guess: a sold-out item adds no line, like an unknown one.
  if (line && line.available > 0) putLine(cart, lowered(line))
}
