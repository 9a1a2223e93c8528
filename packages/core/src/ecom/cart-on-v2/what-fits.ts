import { isHandcartError } from '../../errors/error'
import { lineKey, referenceKey } from '../reference-key'
import type { CartV2, CartV2LineItem } from '../types/cart-v2'
import type { CatalogReference } from '../types/line-item'
import { ignoreFailure } from './errors'

// V1 lowered a quantity to the stock and passed over unknown items and lines. V2 refuses the whole
// request and names the culprits, so an edit is sent again with those lowered or left out.

interface Identifier {
  lineItemId?: string
  catalogReference?: CatalogReference
}

/** `excess` is by how many the request was too large for this item: `Infinity` if it is unknown. */
interface Culprit extends Identifier {
  excess: number
}

interface RefusalData {
  lineItemIds?: string[]
  invalidItems?: (Identifier & {
    id?: Identifier
    requestedQuantity?: number
    availableQuantity?: number
  })[]
}

function culpritsOf(error: unknown): Culprit[] {
  if (!isHandcartError(error)) return []
  const { lineItemIds = [], invalidItems = [] }: RefusalData =
    error.details?.applicationError?.data ?? {}
  switch (error.code) {
    case 'LINE_ITEM_NOT_FOUND_IN_CART':
      return lineItemIds.map((lineItemId) => ({ lineItemId, excess: Infinity }))
    case 'ITEM_NOT_FOUND_IN_CATALOG':
      return invalidItems.map((item) => ({ ...item, excess: Infinity }))
    case 'INSUFFICIENT_INVENTORY':
      return invalidItems.map(({ id, requestedQuantity = 0, availableQuantity = 0 }) => ({
        ...id,
        excess: requestedQuantity - availableQuantity,
      }))
    default:
      return []
  }
}

/**
 * Sends quantities, by line id or reference key, until Wix takes them. Resolves to
 * `undefined` if none is left. Every round asks for less, or else ends with the refusal.
 */
export async function sendWhatFits(
  quantities: Map<string, number>,
  send: () => Promise<CartV2>,
  readCart?: () => Promise<CartV2>,
): Promise<CartV2 | undefined> {
  try {
    return await send()
  } catch (error) {
    let lines: CartV2LineItem[] | undefined
    let lowered = false
    for (const { lineItemId, catalogReference, excess } of culpritsOf(error)) {
      let key = lineItemId ?? (catalogReference ? referenceKey(catalogReference) : '')
      if (!quantities.has(key)) {
        // A refusal may name a line by its id where we named its reference, or the other way round.
        lines ??= (await readCart?.().catch(ignoreFailure))?.lineItems ?? []
        const line = lines.find((each) => each.id === key || lineKey(each) === key)
        if (line) key = line.id === key ? lineKey(line) : line.id
      }
      const quantity = quantities.get(key)
      if (quantity === undefined || excess <= 0) continue
      if (quantity > excess) quantities.set(key, quantity - excess)
      else quantities.delete(key)
      lowered = true
    }
    if (!lowered) throw error
    return quantities.size ? sendWhatFits(quantities, send, readCart) : undefined
  }
}
