import type { Module } from '../http/module'
import type { CartV2 } from './types/cart-v2'
import type { CreateCurrentCartOptions } from './types/cart-v2-inputs'

export interface CartV2Methods {
  getCart(cartId: string): Promise<CartV2>
  /**
   * The address of the cart's checkout page. It cannot send the shopper back afterwards, so a
   * storefront wants `redirects.createRedirectSession` instead.
   */
  getCheckoutUrl(cartId: string): Promise<{ checkoutUrl: string }>
  /** Makes a cart beside the shopper's current one, as for a "buy now" button. */
  createCart(options?: CreateCurrentCartOptions): Promise<CartV2>
}

export const cartV2: Module<CartV2Methods> = ({ service }) => {
  const ecom = service<{ cart: CartV2 }>('ecom')
  return {
    createCart: (body) => ecom.post('/ecom/v2/carts', { body, unwrap: 'cart' }),
    getCart: (cartId) =>
      ecom.get('/ecom/v2/carts/{cartId}', { params: { cartId }, unwrap: 'cart' }),
    getCheckoutUrl: (cartId) =>
      ecom.read('/ecom/v2/carts/{cartId}/get-checkout-url', { params: { cartId } }),
  }
}
