import type { CurrentCartV2Methods as Calls } from '../current-cart-v2'
import { lineKey, referenceKey } from '../reference-key'
import type { AddToCurrentCartOptions, LineItemQuantityUpdate } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import type { CatalogItemInput, CustomItemInput } from '../types/cart-v2-inputs'
import { hasCode, ignoreFailure } from './errors'
import { toCatalogItem, toCustomItem } from './inputs'
import { sendWhatFits } from './what-fits'

const LINES_PER_CALL = 100

export async function setQuantities(
  calls: Calls,
  updates: LineItemQuantityUpdate[],
): Promise<CartV2> {
  const quantities = new Map(updates.map(({ id, quantity }) => [id, quantity]))
  const named = quantities.size
  const send = (): Promise<CartV2> =>
    calls.updateLineItemsInCurrentCart({
      lineItems: [...quantities].map(([lineItemId, newQuantity]) => ({
        lineItemId,
        quantity: { newQuantity },
      })),
    })
  const cart = await sendWhatFits(quantities, send, calls.getCurrentCart)
  // A line that was left out may have sold out, which only a refresh shows.
  return cart && quantities.size === named ? cart : calls.refreshCurrentCart()
}

export async function removeLines(calls: Calls, ids: string[]): Promise<CartV2> {
  const left = new Map(ids.map((id) => [id, 1]))
  const send = (): Promise<CartV2> => calls.removeLineItemsFromCurrentCart([...left.keys()])
  return (await sendWhatFits(left, send)) ?? calls.getCurrentCart()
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
function getOrCreate(calls: Calls): Promise<CartV2> {
  return calls.getCurrentCart().catch((error: unknown) => {
    if (!hasCode(error, 'CURRENT_CART_NOT_FOUND')) throw error
    return calls.createCurrentCart()
  })
}

/** Sends the items, lowered to their stock and without unknown ones. That may leave none. */
export async function addWhatFits(
  catalogItems: CatalogItemInput[],
  add: (catalogItems: CatalogItemInput[]) => Promise<CartV2>,
  readCart?: () => Promise<CartV2>,
): Promise<CartV2> {
  const items = new Map<string, CatalogItemInput>()
  const quantities = new Map<string, number>()
  for (const item of catalogItems) {
    const key = referenceKey({ ...item.catalogReference })
    items.set(key, item)
    quantities.set(key, (quantities.get(key) ?? 0) + (Number(item.quantity) || 0))
  }
  const send = (): Promise<CartV2> =>
    add(
      [...items].flatMap(([key, item]) => {
        const quantity = quantities.get(key)
        return quantity === undefined ? [] : { ...item, quantity }
      }),
    )
  return (await sendWhatFits(quantities, send, readCart)) ?? send()
}

/** V2 may keep an added line that asks for more than there is, which would block the order. */
export async function lowerShortLines(
  calls: Calls,
  cart: CartV2,
  added: CatalogItemInput[],
): Promise<CartV2> {
  const keys = new Set(added.map((item) => referenceKey({ ...item.catalogReference })))
  const short = (cart.lineItems ?? [])
    .filter((line) => line.status === 'PARTIALLY_IN_STOCK' && keys.has(lineKey(line)))
    .map(({ id, quantityInfo }) => ({ id, quantity: quantityInfo?.confirmedQuantity ?? 1 }))
  return (short.length > 0 && (await setQuantities(calls, short).catch(ignoreFailure))) || cart
}

export async function addLines(
  calls: Calls,
  catalogItems: CatalogItemInput[],
  customItems: CustomItemInput[],
): Promise<CartV2> {
  const add = (wanted: CatalogItemInput[]): Promise<CartV2> =>
    wanted.length || customItems.length
      ? calls.addLineItemsToCurrentCart({ catalogItems: wanted, customItems })
      : getOrCreate(calls)
  const added = await addWhatFits(catalogItems, add, calls.getCurrentCart)
  // The add's own answer has no pictures.
  const cart = (await calls.refreshCurrentCart().catch(ignoreFailure)) ?? added
  return lowerShortLines(calls, cart, catalogItems)
}

export async function addToCart(calls: Calls, options: AddToCurrentCartOptions): Promise<CartV2> {
  const { lineItems = [], customLineItems = [], businessLocationId: locationId } = options
  const catalogItems = lineItems.map(toCatalogItem)
  const customItems = customLineItems.map(toCustomItem)
  if (locationId && !(await getOrCreate(calls)).businessInfo?.locationId) {
    await calls.updateCurrentCart({ businessInfo: { locationId } })
  }
  return addLines(calls, catalogItems, customItems)
}
