import type { CurrentCartV2Methods as Calls } from '../current-cart-v2'
import { referenceKey } from '../reference-key'
import type { LineItemQuantityUpdate } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import type { CatalogItemInput, CustomItemInput } from '../types/cart-v2-inputs'
import { ignoreFailure, v1Code } from './errors'
import { keyOf, sendWhatFits } from './what-fits'

const LINES_PER_CALL = 100

export async function setQuantities(
  calls: Calls,
  updates: LineItemQuantityUpdate[],
): Promise<CartV2> {
  const quantities = new Map(updates.map(({ id, quantity }) => [id, quantity]))
  const named = quantities.size
  const cart = await sendWhatFits(calls, quantities, () =>
    calls.updateLineItemsInCurrentCart({
      lineItems: [...quantities].map(([lineItemId, newQuantity]) => ({
        lineItemId,
        quantity: { newQuantity },
      })),
    }),
  )
  // A line that was left out may have sold out, which only a refresh shows.
  return cart && quantities.size === named ? cart : calls.refreshCurrentCart()
}

export async function removeLines(calls: Calls, ids: string[]): Promise<CartV2> {
  const left = new Map(ids.map((id) => [id, 1]))
  const send = (): Promise<CartV2> => calls.removeLineItemsFromCurrentCart([...left.keys()])
  return (await sendWhatFits(calls, left, send)) ?? calls.getCurrentCart()
}

/** Runs an edit that takes at most 100 lines on any number of them. */
export async function inBatches<Entry>(
  entries: Entry[],
  edit: (batch: Entry[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < entries.length; start += LINES_PER_CALL) {
    await edit(entries.slice(start, start + LINES_PER_CALL))
  }
}

/** V1 made a cart on the first add, even when it added nothing. */
export function getOrCreate(calls: Calls): Promise<CartV2> {
  return calls.getCurrentCart().catch((error: unknown) => {
    if (v1Code(error) !== 'OWNED_CART_NOT_FOUND') throw error
    return calls.createCurrentCart()
  })
}

export async function addLines(
  calls: Calls,
  catalogItems: CatalogItemInput[],
  customItems: CustomItemInput[],
): Promise<CartV2> {
  const items = new Map<string, CatalogItemInput>()
  const quantities = new Map<string, number>()
  for (const item of catalogItems) {
    const key = referenceKey({ ...item.catalogReference })
    items.set(key, item)
    quantities.set(key, (quantities.get(key) ?? 0) + Number(item.quantity))
  }
  const send = (): Promise<CartV2> => {
    const wanted = [...items].flatMap(([key, item]) => {
      const quantity = quantities.get(key)
      return quantity === undefined ? [] : { ...item, quantity }
    })
    if (!wanted.length && !customItems.length) return getOrCreate(calls)
    return calls.addLineItemsToCurrentCart({ catalogItems: wanted, customItems })
  }
  const added = (await sendWhatFits(calls, quantities, send)) ?? (await send())

  // The add's own answer has no pictures. It may also keep a line that asks for more than there is.
  const cart = (await calls.refreshCurrentCart().catch(ignoreFailure)) ?? added
  const short = (cart.lineItems ?? [])
    .filter((line) => line.status === 'PARTIALLY_IN_STOCK' && items.has(keyOf(line)))
    .map(({ id, quantityInfo }) => ({ id, quantity: quantityInfo?.confirmedQuantity ?? 1 }))
  return (short.length > 0 && (await setQuantities(calls, short).catch(ignoreFailure))) || cart
}
