import type { Module } from '../http/module'
import type { Checkout, CreateCheckoutOptions } from './types/checkout'

export interface CheckoutMethods {
  /** @deprecated Removed on 2027-02-01. Use `cartV2.getCart`. */
  getCheckout(id: string): Promise<Checkout>
  /**
   * Makes a checkout without a cart, as for a "buy now" button.
   * @deprecated Removed on 2027-02-01. Use `cartV2.createCart`, or `buyNow`.
   */
  createCheckout(options: CreateCheckoutOptions): Promise<Checkout>
}

export const checkout: Module<CheckoutMethods> = ({ service }) => {
  const ecom = service<{ checkout: Checkout }>('ecom')
  return {
    createCheckout: (body) => ecom.post('/ecom/v1/checkouts', { body, unwrap: 'checkout' }),
    getCheckout: (id) =>
      ecom.get('/ecom/v1/checkouts/{id}', { params: { id }, unwrap: 'checkout' }),
  }
}
