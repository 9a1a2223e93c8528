import type { Module } from '../http/module'
import type {
  AddToCurrentCartOptions,
  Cart,
  CartTotalsEstimate,
  CreateCheckoutFromCurrentCartOptions,
  EstimateCurrentCartTotalsOptions,
  LineItemQuantityUpdate,
  UpdateCurrentCartOptions,
} from './types/cart'

export interface CurrentCartMethods {
  /**
   * Rejects with 404 `OWNED_CART_NOT_FOUND` until something has been added.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.getCurrentCart`.
   */
  getCurrentCart(): Promise<Cart>
  /**
   * Changes the given parts of the cart, or applies a coupon.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.updateCurrentCart` and `addCouponToCurrentCart`.
   */
  updateCurrentCart(options?: UpdateCurrentCartOptions): Promise<Cart>
  /**
   * Creates the cart if there is none. A reference that the catalog does not know succeeds and
   * adds nothing, so look at the lines that come back.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.addLineItemsToCurrentCart`.
   */
  addToCurrentCart(options: AddToCurrentCartOptions): Promise<Cart>
  /**
   * Takes at most 100 line ids.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.removeLineItemsFromCurrentCart`.
   */
  removeLineItemsFromCurrentCart(lineItemIds: string[]): Promise<Cart>
  /**
   * Takes at most 100 lines. A quantity above the stock is lowered without an error.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.updateLineItemsInCurrentCart`.
   */
  updateCurrentCartLineItemQuantity(lineItems: LineItemQuantityUpdate[]): Promise<Cart>
  /** @deprecated Removed on 2027-02-01. Use `currentCartV2.removeCouponFromCurrentCart`. */
  removeCouponFromCurrentCart(): Promise<Cart>
  /**
   * A second call updates the same checkout. Pass its id to `redirects.createRedirectSession`.
   * @deprecated Removed on 2027-02-01. A V2 cart needs no checkout: pass the cart's id instead.
   */
  createCheckoutFromCurrentCart(
    options: CreateCheckoutFromCurrentCartOptions,
  ): Promise<{ checkoutId: string }>
  /**
   * Works out discounts, shipping and tax, and leaves the cart as it is.
   * @deprecated Removed on 2027-02-01. Use `currentCartV2.estimateCurrentCart`.
   */
  estimateCurrentCartTotals(options?: EstimateCurrentCartTotalsOptions): Promise<CartTotalsEstimate>
  /** @deprecated Removed on 2027-02-01. Use `currentCartV2.deleteCurrentCart`. */
  deleteCurrentCart(): Promise<void>
}

const CART = '/ecom/v1/carts/current'

export const currentCart: Module<CurrentCartMethods> = ({ service }) => {
  const ecom = service<{ cart: Cart }>('ecom')
  const edit = (action: string, body?: object): Promise<Cart> =>
    ecom.post(`${CART}/${action}`, { body, unwrap: 'cart' })

  return {
    getCurrentCart: () => ecom.get(CART, { unwrap: 'cart' }),
    updateCurrentCart: (options) =>
      ecom.patch(CART, {
        // In JSON a field mask is one comma-separated string.
        body: { ...options, cartFieldmask: options?.cartFieldmask?.toString() },
        unwrap: 'cart',
      }),
    addToCurrentCart: (options) => edit('add-to-cart', options),
    removeLineItemsFromCurrentCart: (lineItemIds) => edit('remove-line-items', { lineItemIds }),
    updateCurrentCartLineItemQuantity: (lineItems) =>
      edit('update-line-items-quantity', { lineItems }),
    removeCouponFromCurrentCart: () => edit('remove-coupon'),
    createCheckoutFromCurrentCart: (body) => ecom.post(`${CART}/create-checkout`, { body }),
    estimateCurrentCartTotals: (body) => ecom.read(`${CART}/estimate-totals`, { body }),
    deleteCurrentCart: () => ecom.delete(CART, { unwrap: null }),
  }
}
