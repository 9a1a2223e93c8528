import type { HandcartError } from '../../../errors/error'
import { cleanText, refuseUnknown } from '../../../values/arguments'
import { unlessRefused } from '../outcomes/errors'
import type { CartDelivery } from '../types'
import type { CartCalls } from '../wire/calls'
import { type Addition, type Cart, NO_CART } from '../wire/cart'
import type { AddEdit, Edit, LineEdit } from './edits'
import { hasCoupon, isOtherCart, lineOf } from './targets'

function mergeItems(edits: AddEdit[]): Addition[] {
  const merged = new Map<string, Addition>()
  for (const { key, catalogReference, quantity } of edits.flatMap((edit) => edit.items)) {
    merged.set(key, { catalogReference, quantity: quantity + (merged.get(key)?.quantity ?? 0) })
  }
  return [...merged.values()]
}

function checkDelivery(delivery: CartDelivery): CartDelivery {
  refuseUnknown(delivery, { address: true, method: true })
  const { address, method } = { ...delivery }
  const country = (address || !method) && cleanText(address?.country, 'address.country')
  return {
    address: country ? { ...address, country: country.toUpperCase() } : undefined,
    method: method && { code: cleanText(method.code, 'method.code'), appId: method.appId },
  }
}

/** The coupon that an edit removed, kept so that a retry of the edit can still restore it. */
const displacedCoupons = /* @__PURE__ */ new WeakMap<Edit, string>()

/** Cart V2 holds one coupon, so this removes the old one, and restores it if the new one fails. */
async function replaceCoupon(
  api: CartCalls,
  cart: Cart,
  edit: Edit & { code?: string },
  onStep: (cart: Cart) => void,
): Promise<Cart> {
  if (cart.coupon) {
    displacedCoupons.set(edit, cart.coupon.code)
    onStep(await api.removeCoupon(cart))
  }
  return api.applyCoupon(edit.code as string).catch(async (error: HandcartError) => {
    const old = displacedCoupons.get(edit)
    // If the cart was paid for meanwhile, its coupon must not go on the next one.
    const cartIsGone = /CART_NOT_FOUND/.test(error?.code ?? '')
    if (old && !cartIsGone) await api.applyCoupon(old).then(onStep, unlessRefused)
    throw error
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
  switch (last.kind) {
    case 'add': {
      const additions = mergeItems(edits as AddEdit[])
      return additions.length ? api.add(additions) : cart
    }
    case 'coupon':
      if (hasCoupon(cart, last.code)) return cart
      return last.code ? replaceCoupon(api, cart, last, onStep) : api.removeCoupon(cart)
    case 'giftCard':
      if (last.code) return api.applyGiftCard(last.code)
      return cart.giftCard ? api.removeGiftCard(cart) : cart
    case 'delivery':
      return api.setDelivery(checkDelivery(last.delivery), onStep)
    case 'note':
      return api.setNote(last.note)
    case 'clear':
      return cart.id && !isOtherCart(cart, last) ? api.clear().then(() => NO_CART) : cart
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
