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

/** The calls that showing a cart and checking out need, on one generation of the platform. */
export interface CartReads {
  read(): Promise<Cart>
  /** Reads the cart at the present prices and stock. */
  recheck(): Promise<Cart>
  /** The id that a redirect session takes as `checkoutId`. */
  checkoutId(cart: Cart): Promise<string>
}

/** All of one generation's cart calls. */
export interface CartApi extends CartReads {
  /**
   * Cart V1 lowers or skips a write past the stock and still answers 200, replaces a coupon by
   * itself, and cannot be told which cart a line's id belongs to.
   */
  isV1?: boolean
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
}

/** The two generations name a missing cart differently. A gateway's 404 says nothing about it. */
export function noCartOn404(error: HandcartError): Cart {
  if (error?.status !== 404 || !isRefusal(error) || error.kind === 'auth') throw error
  return NO_CART
}
