import type { CatalogReference } from '../../ecom/types/line-item'
import { isHandcartError, usageError } from '../../errors/error'
import type { CartStore } from '../cart/store-types'
import type { CartStockProblem } from '../cart/types'
import type { Receipt, ReceiptLine } from './types'

/** A line that is short of stock is in both lists, each with its part of the quantity. */
export interface ReorderResult {
  added: { line: ReceiptLine; quantity: number }[]
  /** `unavailable` means that the store does not sell the item in that form any more. */
  skipped: { line: ReceiptLine; quantity: number; reason: 'outOfStock' | 'unavailable' }[]
}

type ReorderCart = Pick<CartStore, 'add' | 'getState' | 'clearError'>

interface Arrival {
  arrived: number
  /** Set when the stock was the limit. */
  stock?: Partial<CartStockProblem>
}

/** What was a preorder may be in stock by now. */
function fromStock({ catalogReference }: ReceiptLine): CatalogReference {
  if (!catalogReference?.options?.preOrderRequested) return catalogReference as CatalogReference
  const { preOrderRequested, ...options } = catalogReference.options
  return { ...catalogReference, options }
}

async function tryAdd(
  cart: ReorderCart,
  line: ReceiptLine,
  quantity: number,
  catalogReference = fromStock(line),
): Promise<Arrival> {
  const { name, options, image } = line
  try {
    // The preview has no price, since that may have changed.
    await cart.add({ catalogReference, quantity, preview: { name, options, image } })
    return { arrived: quantity }
  } catch (error) {
    if (!isHandcartError(error)) throw error
    if (error.code === 'ITEM_NOT_ADDED' || error.code === 'ITEM_NOT_FOUND_IN_CATALOG')
      return { arrived: 0 }
    if (error.code !== 'INSUFFICIENT_INVENTORY') throw error
    const stock: Partial<CartStockProblem> = error.details?.stock ?? {}
    return { arrived: stock.arrived ?? 0, stock }
  }
}

/** Wix refuses a whole add that exceeds the stock, so this asks again for what fits. */
async function addRemainingStock(
  cart: ReorderCart,
  line: ReceiptLine,
  available = 0,
): Promise<number> {
  const held = cart
    .getState()
    .lines.filter(
      ({ productId, variantId }) => productId === line.productId && variantId === line.variantId,
    )
    .reduce((count, { quantity }) => count + quantity, 0)
  const room = Math.min(available - held, line.quantity)
  return room > 0 ? (await tryAdd(cart, line, room)).arrived : 0
}

/**
 * Adds what can still be bought of an order to the cart, at today's prices, and names the rest.
 *
 * @throws As `cart.add` does after an outage, which says nothing about what is for sale.
 */
export async function reorder(cart: ReorderCart, receipt: Receipt): Promise<ReorderResult> {
  if (!Array.isArray(receipt?.lines)) throw usageError('reorder takes a cart store and a receipt')
  const outcomes = await Promise.all(
    receipt.lines.map(async (line) => {
      const outcome: Arrival = line.catalogReference
        ? await tryAdd(cart, line, line.quantity)
        : { arrived: 0 }
      return { line, ...outcome }
    }),
  )
  const result: ReorderResult = { added: [], skipped: [] }
  for (const { line, arrived, stock } of outcomes) {
    let quantity = arrived || (await addRemainingStock(cart, line, stock?.available))
    if (!quantity && line.catalogReference?.options?.preOrderRequested) {
      quantity = (await tryAdd(cart, line, line.quantity, line.catalogReference)).arrived
    }
    if (quantity) result.added.push({ line, quantity })
    if (quantity === line.quantity) continue
    const reason = stock && !stock.removed ? 'outOfStock' : 'unavailable'
    result.skipped.push({ line, quantity: line.quantity - quantity, reason })
  }
  // The result names what is missing, and a refused add may have been made up for since.
  if (outcomes.some(({ line, arrived }) => arrived < line.quantity)) cart.clearError()
  return result
}
