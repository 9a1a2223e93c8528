import type { CatalogReference } from '../../../ecom/types/line-item'
import type { HandcartError } from '../../../errors/error'
import { isRefusal } from '../../../errors/outage'
import type { CartState } from '../types'

/** A cart as Wix last returned it. */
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

/** Treats Wix's 404 as "no cart". A proxy's 404 says nothing about the cart, so it is rethrown. */
export function noCartOn404(error: HandcartError): Cart {
  if (error?.status !== 404 || !isRefusal(error) || error.kind === 'auth') throw error
  return NO_CART
}
