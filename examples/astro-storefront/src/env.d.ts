declare namespace App {
  interface Locals {
    /** The client of this request's shopper. */
    shopper: import('./lib/store').Shopper
    cart: import('@handcart/core/storefront').CartStore
    /** Resolves once the cart has been read. If that failed, it has an `error`. */
    cartState: Promise<import('@handcart/core/storefront').CartState>
  }
}
