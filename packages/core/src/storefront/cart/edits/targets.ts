import type { CartLine } from '../types'
import type { Cart } from '../wire/cart'
import { type Edit, findLine, type LineEdit } from './edits'

/** True when the edit was made for an earlier cart, which has since been paid for or deleted. */
export function isOtherCart(cart: Cart, { cartId }: Edit): boolean {
  return !!cartId && !!cart.id && cart.id !== cartId
}

export function lineOf(cart: Cart, edit: LineEdit): CartLine | undefined {
  return isOtherCart(cart, edit) ? undefined : findLine(cart, edit.target)
}

export function hasCoupon({ coupon }: Cart, code?: string): boolean {
  return coupon?.code.toUpperCase() === code?.toUpperCase()
}

/** True when both have a value for the same field, such as the variant, and the values differ. */
export function contradicts(a: unknown, b: unknown): boolean {
  if (!a || !b) return false
  const plain = (value: unknown): string => String(value).trim().toLowerCase()
  if (typeof a !== 'object') return plain(a) !== plain(b)
  return Object.entries(a).some(([name, value]) => contradicts(value, Object(b)[name]))
}

/** True when the cart has the note, coupon, gift card or delivery details that the edit sets. */
export function hasSetting(cart: Cart, edit: Edit): boolean {
  if (edit.kind === 'note') return (cart.note ?? '') === edit.note
  if (edit.kind === 'coupon') return hasCoupon(cart, edit.code)
  if (edit.kind === 'giftCard') return !cart.giftCard === !edit.code
  return edit.kind === 'delivery' && !contradicts(edit.delivery, cart.delivery)
}
