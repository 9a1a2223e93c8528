import { type Cart, type CartApi, NO_CART } from './api'
import { type Edit, type EditOf, findLine } from './edits'
import type { Item } from './items'

export function hasCoupon({ coupon }: Cart, code?: string): boolean {
  return coupon?.code.toUpperCase() === code?.toUpperCase()
}

function mergeItems(edits: EditOf<'add'>[]): Item[] {
  const merged = new Map<string, Item>()
  for (const item of edits.flatMap((edit) => edit.items)) {
    merged.set(item.key, {
      ...item,
      quantity: item.quantity + (merged.get(item.key)?.quantity ?? 0),
    })
  }
  return [...merged.values()]
}

/** Sends edits of one kind as one change, and gives the cart that results. */
export async function sendEdits(api: CartApi, cart: Cart, edits: Edit[]): Promise<Cart> {
  const last = edits.at(-1) as Edit
  if (last.kind === 'add') {
    const additions = mergeItems(edits as EditOf<'add'>[]).map(
      ({ catalogReference, quantity }) => ({ catalogReference, quantity }),
    )
    return additions.length ? api.add(additions) : cart
  }
  if (last.kind === 'note') return api.setNote(last.note, cart)
  if (last.kind === 'clear') return api.clear().then(() => NO_CART)
  if (last.kind === 'coupon') {
    if (hasCoupon(cart, last.code)) return cart
    return last.code ? api.applyCoupon(last.code, cart) : api.removeCoupon(cart)
  }

  // A later quantity for a line replaces an earlier one, and a line that is gone needs no request.
  const quantities = new Map<string, number>()
  for (const { target, quantity } of edits as EditOf<'quantity'>[]) {
    const line = findLine(cart, target)
    if (line) quantities.set(line.id, quantity)
  }
  if (!quantities.size) return cart
  return last.kind === 'remove'
    ? api.remove([...quantities.keys()])
    : api.setQuantities([...quantities])
}
