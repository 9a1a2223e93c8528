import type { HandcartError } from '../../../errors/error'
import { unlessRefused } from '../outcomes/errors'
import type { CartCalls } from '../wire/calls'
import type { Addition, Cart } from '../wire/cart'
import type { AddEdit, Edit, LineEdit } from './edits'
import { hasCoupon, isOtherCart, lineOf } from './targets'

function mergeItems(edits: AddEdit[]): Addition[] {
  const merged = new Map<string, Addition>()
  for (const { key, catalogReference, quantity } of edits.flatMap((edit) => edit.items)) {
    merged.set(key, { catalogReference, quantity: quantity + (merged.get(key)?.quantity ?? 0) })
  }
  return [...merged.values()]
}

/** Cart V2 holds one coupon, so this removes the old one, and restores it if the new one fails. */
async function replaceCoupon(
  api: CartCalls,
  cart: Cart,
  edit: Edit & { code?: string; replaces?: string; replacesIn?: string },
  onStep: (cart: Cart) => void,
): Promise<Cart> {
  if (cart.coupon) {
    await api.removeCoupon(cart).then(onStep, (error: HandcartError) => {
      if (error?.code !== 'COUPON_NOT_FOUND_IN_CART') throw error
    })
  }
  return api.applyCoupon(edit.code as string).catch(async (error: HandcartError) => {
    const { replaces, replacesIn } = edit
    // If the cart was paid for meanwhile, its coupon must not go on the next one.
    if (replaces) await api.applyCoupon(replaces, replacesIn).then(onStep, unlessRefused)
    throw error
  })
}

/** Wix issues codes in capitals. The typed form goes first, as another provider's may not be. */
function applyGiftCard(api: CartCalls, code: string): Promise<Cart> {
  const capitals = code.toUpperCase()
  return api.applyGiftCard(code).catch((error: HandcartError) => {
    if (capitals === code || error?.code !== 'INVALID_GIFT_CARD_CODE') throw error
    return api.applyGiftCard(capitals)
  })
}

/**
 * Sends edits of one kind as one change, and returns the resulting cart. If that takes several
 * requests, `onStep` is called with each intermediate cart.
 */
export async function sendEdits(
  api: CartCalls,
  cart: Cart,
  edits: Edit[],
  onStep: (cart: Cart) => void,
): Promise<Cart> {
  const last = edits.at(-1) as Edit
  if (!cart.id && last.kind === 'note' && !last.note) return cart
  if (!cart.id && ('delivery' in last || 'note' in last || ('code' in last && last.code))) {
    onStep(await api.create())
  }
  switch (last.kind) {
    case 'add': {
      const additions = mergeItems(edits as AddEdit[])
      return additions.length ? api.add(additions) : cart
    }
    case 'coupon':
      if (hasCoupon(cart, last.code)) return cart
      return last.code ? replaceCoupon(api, cart, last, onStep) : api.removeCoupon(cart)
    case 'giftCard':
      if (last.code) return applyGiftCard(api, last.code)
      return cart.giftCard ? api.removeGiftCard(cart) : cart
    case 'delivery':
      return api.setDelivery(last.delivery, onStep)
    case 'note':
      return api.setNote(last.note)
    case 'clear':
      return cart.id && !isOtherCart(cart, last) ? api.clear(cart) : cart
  }
  // A later quantity for a line replaces an earlier one, and a line that is gone needs no request.
  const quantities = new Map<string, number>()
  for (const edit of edits as LineEdit[]) {
    const line = lineOf(cart, edit)
    if (line) quantities.set(line.id, edit.quantity)
  }
  if (!quantities.size) return cart
  return last.kind === 'remove'
    ? api.remove([...quantities.keys()], cart)
    : api.setQuantities([...quantities], cart)
}
