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
