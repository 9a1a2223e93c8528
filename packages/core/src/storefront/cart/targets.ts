import type { Cart } from './api'
import { type Edit, findLine, type LineEdit } from './edits'
import type { CartLine } from './types'

/** True when the cart that the edit was made for has been paid or deleted, and this is its successor. */
export function isOtherCart(cart: Cart, { cartId }: Edit): boolean {
  return !!cartId && !!cart.id && cart.id !== cartId
}

export function lineOf(cart: Cart, edit: LineEdit): CartLine | undefined {
  return isOtherCart(cart, edit) ? undefined : findLine(cart, edit.target)
}

export function hasCoupon({ coupon }: Cart, code?: string): boolean {
  return coupon?.code.toUpperCase() === code?.toUpperCase()
}
