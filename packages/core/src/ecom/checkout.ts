import type { Module } from '../http/module'
import type { Checkout } from './types/checkout'

export interface CheckoutMethods {
  /** @deprecated Removed on 2027-02-01. Use `cartV2.getCart`. */
  getCheckout(id: string): Promise<Checkout>
}

/**
 * Checkouts made from V1 carts.
 * @deprecated The platform removes Checkout V1 on 2027-02-01. Use `cartV2`: a V2 cart is its own checkout.
 */
export const checkout: Module<CheckoutMethods> = ({ service }) => {
  const ecom = service<{ checkout: Checkout }>('ecom')
  return {
    getCheckout: (id) =>
      ecom.get('/ecom/v1/checkouts/{id}', { params: { id }, unwrap: 'checkout' }),
  }
}
