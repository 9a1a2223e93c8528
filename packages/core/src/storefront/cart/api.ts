import type { Address } from '../../ecom/types/common'
import type { CatalogReference } from '../../ecom/types/line-item'
import { type ErrorDetails, HandcartError } from '../../http/error'
import type { CartState, CartTotals } from './types'

/** A cart as the platform last described it. */
export interface Cart extends Pick<CartState, 'lines' | 'subtotal' | 'coupon' | 'note'> {
  /** Missing when the shopper has no cart. */
  id?: string
  couponId?: string
  hasAddress?: boolean
}

export const NO_CART: Cart = { lines: [] }

export interface Addition {
  catalogReference: CatalogReference
  quantity: number
}

/** One generation of the platform's cart calls. */
export interface CartApi {
  /** True when a write past the stock is lowered or skipped, and still answers 200. */
  lowersSilently?: boolean
  read(): Promise<Cart>
  /** Reads the cart at the present prices and stock. */
  recheck(): Promise<Cart>
  add(additions: Addition[]): Promise<Cart>
  setQuantities(quantities: [lineId: string, quantity: number][]): Promise<Cart>
  remove(lineIds: string[]): Promise<Cart>
  applyCoupon(code: string, cart: Cart): Promise<Cart>
  removeCoupon(cart: Cart): Promise<Cart>
  setNote(note: string, cart: Cart): Promise<Cart>
  clear(): Promise<void>
  estimate(cart: Cart, address?: Address): Promise<CartTotals>
  /** The id that a redirect session takes as `checkoutId`. */
  checkoutId(cart: Cart): Promise<string>
}

/** The two generations name a missing cart differently, so only the status tells. */
export function noCartOn404(error: HandcartError): Cart {
  if (error?.status !== 404 || error.kind === 'auth') throw error
  return NO_CART
}

/** A refusal that the store words itself, where the platform gave none. */
export function refusal(code: string, message: string, details?: ErrorDetails): HandcartError {
  return new HandcartError('application', message, { code, details })
}
