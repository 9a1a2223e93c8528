import type { AnyClient } from '../../client/types'
import type { Address } from '../../ecom/types/common'
import type { CatalogReference } from '../../ecom/types/line-item'
import type { HandcartError } from '../../http/error'
import { isRefusal } from '../../http/outage'
import type { CartDelivery, CartState, CartTotals } from './types'

/** The platform's limit on the lines of one change. */
export const MAX_BATCH = 100

/** A cart as the platform last described it. */
export interface Cart
  extends Pick<CartState, 'lines' | 'subtotal' | 'coupon' | 'giftCard' | 'delivery' | 'note'> {
  /** Missing when the shopper has no cart. */
  id?: string
  revision?: string
  couponId?: string
  giftCardId?: string
}

export const NO_CART: Cart = { lines: [] }

export interface Addition {
  catalogReference: CatalogReference
  quantity: number
}

/** One generation of the platform's cart calls. */
export interface CartApi {
  /**
   * Cart V1 lowers or skips a write past the stock and still answers 200, replaces a coupon by
   * itself, checks stock at every read, and cannot be told which cart a line's id belongs to.
   */
  isV1?: boolean
  read(): Promise<Cart>
  /** Reads the cart at the present prices and stock. */
  recheck(): Promise<Cart>
  add(additions: Addition[]): Promise<Cart>
  setQuantities(quantities: [lineId: string, quantity: number][], cart: Cart): Promise<Cart>
  remove(lineIds: string[], cart: Cart): Promise<Cart>
  applyCoupon(code: string): Promise<Cart>
  removeCoupon(cart: Cart): Promise<Cart>
  applyGiftCard(code: string): Promise<Cart>
  removeGiftCard(cart: Cart): Promise<Cart>
  setDelivery(delivery: CartDelivery, onStep: (cart: Cart) => void): Promise<Cart>
  setNote(note: string): Promise<Cart>
  clear(): Promise<void>
  estimate(cart: Cart, address?: Address): Promise<{ cart: Cart; totals: Required<CartTotals> }>
  /** The id that a redirect session takes as `checkoutId`. */
  checkoutId(cart: Cart): Promise<string>
}

export type CartApiOf = (client: AnyClient) => CartApi

/** The two generations name a missing cart differently. A gateway's 404 says nothing about it. */
export function noCartOn404(error: HandcartError): Cart {
  if (error?.status !== 404 || !isRefusal(error) || error.kind === 'auth') throw error
  return NO_CART
}
