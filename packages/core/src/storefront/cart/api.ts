import type { Address } from '../../ecom/types/common'
import type { CatalogReference } from '../../ecom/types/line-item'
import type { HandcartError } from '../../errors/error'
import { isRefusal } from '../../errors/outage'
import type { CartDelivery, CartState, CartTotals } from './types'

/** Wix's limit on the number of lines in one request. */
export const MAX_BATCH = 100

/** A cart as Wix last returned it, in one shape for Cart V1 and V2. */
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

/** The calls that are needed to show a cart and to check out. */
export interface CartReads {
  read(): Promise<Cart>
  /** Reads the cart with up-to-date prices and stock. */
  recheck(): Promise<Cart>
  /** The id that a redirect session takes as `checkoutId`. */
  checkoutId(cart: Cart): Promise<string>
}

/** All the cart calls. Cart V1 and Cart V2 each have an implementation. */
export interface CartApi extends CartReads {
  /**
   * Cart V1 differs in three ways. It responds 200 after lowering or skipping a write that exceeds
   * the stock. It replaces a coupon in one request. Its line edits cannot name a cart by id.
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

/**
 * Treats Wix's 404 as "no cart", whatever its code, because V1 and V2 use different codes. A 404
 * from a proxy says nothing about the cart, so it is rethrown.
 */
export function noCartOn404(error: HandcartError): Cart {
  if (error?.status !== 404 || !isRefusal(error) || error.kind === 'auth') throw error
  return NO_CART
}
