import type { CatalogReference } from '../../catalog/store-types'
import { isObject } from '../../kernel/body'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { createStockTally, lookUp } from './lines'
import { type Cart, type Line, MAX_LINES, type NewLine } from './model'

/** A request for more of a catalog item. */
export interface Addition {
  reference: CatalogReference
  quantity: number
}

/** Works on a draft's lines, at a cost per step that does not grow with the cart. */
export interface LineEditor {
  find(id: string | undefined): Line | undefined
  /** A line of the cart at another quantity, with its present price and stock. Saves nothing. */
  withQuantity(line: Line, requested: number): Line
  /**
   * The line that an addition would give: the one with an equal reference, raised, or else a new
   * one. `undefined` when the catalog does not sell the item. Saves nothing.
   */
  lineFor(addition: Addition): NewLine | undefined
  /** Replaces the line that has this id, or numbers and appends a line that has none. */
  put(line: NewLine): Line
}

/** The same text for equal references, whatever the order of their keys. */
function referenceKey(reference: CatalogReference): string {
  return JSON.stringify(reference, (_name, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )
}

/**
 * Every cart counts from 1, so ids repeat between carts. Guess: a cart never uses a line id twice.
 */
function nextLineId(cart: Cart): string {
  if (cart.lines.length >= MAX_LINES) {
    throw refusal('MAX_LINE_ITEMS_EXCEEDED', `A cart holds at most ${MAX_LINES} line items.`, {
      requestCount: MAX_LINES + 1,
      maxCount: MAX_LINES,
    })
  }
  cart.linesNumbered += 1
  return `00000000-0000-0000-0000-${String(cart.linesNumbered).padStart(12, '0')}`
}

export function editLines(shop: Shop, cart: Cart): LineEditor {
  const stock = createStockTally(shop)
  const positions = new Map<string | undefined, number>()
  const idsByReference = new Map<string, string>()

  function index(line: Line, position: number): void {
    positions.set(line.id, position)
    if (line.reference) idsByReference.set(referenceKey(line.reference), line.id)
    stock.count(line)
  }
  cart.lines.forEach(index)

  function find(id: string | undefined): Line | undefined {
    return cart.lines[positions.get(id) ?? -1]
  }

  function withQuantity(line: Line, requested: number): Line {
    // A line does not compete with itself for stock.
    stock.count(line, -1)
    const changed = stock.evaluate({ ...line, requested })
    stock.count(line)
    return changed
  }

  return {
    find,
    withQuantity,
    lineFor({ reference, quantity }) {
      const item = lookUp(shop, reference)
      if (!item) return undefined
      const equal = find(idsByReference.get(referenceKey(reference)))
      if (equal) return withQuantity(equal, equal.requested + quantity)
      return stock.evaluate({ reference, item, requested: quantity, available: 0 })
    },
    put(given) {
      const earlier = find(given.id)
      if (earlier) stock.count(earlier, -1)
      const line = { ...given, id: earlier?.id ?? nextLineId(cart) }
      const position = positions.get(line.id) ?? cart.lines.length
      cart.lines[position] = line
      index(line, position)
      return line
    },
  }
}
