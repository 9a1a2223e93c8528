import type { Caller } from '../../kernel/context'
import type { Shop } from '../shop'
import { editLines } from './line-editor'
import { lowered } from './lines'
import { MAX_LINES } from './model'
import { currentCart, deleteCart, editCart, newCart } from './storage'

/**
 * Moves a guest's cart into a member's. Guess: when the store merges carts, quantities add up as
 * far as the stock and the limits allow, the member's coupon and note win, and the guest's cart is
 * deleted.
 */
export function mergeCarts(shop: Shop, visitorId: string, memberId: string): void {
  const guestCart = currentCart(shop, visitorId)
  if (!guestCart || visitorId === memberId) return
  const member: Caller = { kind: 'member', id: memberId }
  editCart(shop, currentCart(shop, memberId) ?? newCart(shop, member), member, (cart) => {
    const lines = editLines(shop, cart)
    for (const guestLine of guestCart.lines) {
      const { reference, requested: quantity } = guestLine
      const line = reference
        ? lines.lineFor({ reference, quantity })
        : { ...guestLine, id: undefined }
      if (line && (line.id || cart.lines.length < MAX_LINES)) lines.put(lowered(line))
    }
    cart.coupon ??= guestCart.coupon
    cart.note ??= guestCart.note
  })
  deleteCart(shop, guestCart, member)
}
