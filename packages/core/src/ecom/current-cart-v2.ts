import type { Module, ModuleContext } from '../http/module'
import type { CartV2 } from './types/cart-v2'
import type {
  AddLineItemsToCurrentCartOptions,
  CalculateCurrentCartOptions,
  CartV2Input,
  CouponInput,
  CreateCurrentCartOptions,
  DeliveryMethodInput,
  EstimateCurrentCartOptions,
  GiftCardInput,
  UpdateLineItemsInCurrentCartOptions,
} from './types/cart-v2-inputs'
import type { CartV2WithSummary } from './types/cart-v2-summary'

export interface CurrentCartV2Methods {
  /** Rejects with status 404 until there is a cart. */
  getCurrentCart(): Promise<CartV2>
  /** Only needed to set up a cart in one call: adding lines creates one too. */
  createCurrentCart(options?: CreateCurrentCartOptions): Promise<CartV2>
  /** Changes the given parts of the cart and keeps the rest. */
  updateCurrentCart(cart: CartV2Input): Promise<CartV2>
  deleteCurrentCart(): Promise<void>
  /**
   * Creates the cart if there is none. Rejects with the code `ITEM_NOT_FOUND_IN_CATALOG` or
   * `INSUFFICIENT_INVENTORY` when an item cannot be had.
   */
  addLineItemsToCurrentCart(options: AddLineItemsToCurrentCartOptions): Promise<CartV2>
  /** A quantity above the stock rejects with the code `INSUFFICIENT_INVENTORY`. */
  updateLineItemsInCurrentCart(options: UpdateLineItemsInCurrentCartOptions): Promise<CartV2>
  /** Takes at most 100 line ids. */
  removeLineItemsFromCurrentCart(lineItemIds: string[]): Promise<CartV2>
  /** A cart holds one coupon. An unknown one rejects with the code `INVALID_COUPON_CODE`. */
  addCouponToCurrentCart(coupon: CouponInput): Promise<CartV2>
  /** Takes the `id` from `cart.coupons`, not the code. */
  removeCouponFromCurrentCart(couponId: string): Promise<CartV2>
  setDeliveryMethodForCurrentCart(deliveryMethod: DeliveryMethodInput): Promise<CartV2>
  removeDeliveryMethodFromCurrentCart(): Promise<CartV2>
  addGiftCardToCurrentCart(giftCard: GiftCardInput): Promise<CartV2>
  /** Takes the `id` from `cart.paymentInfo.giftCards`, not the code. */
  removeGiftCardFromCurrentCart(giftCardId: string): Promise<CartV2>
  /** Reads prices and stock from the catalog again. Call it before checkout. */
  refreshCurrentCart(): Promise<CartV2>
  /**
   * Works out the parts of the total that the options ask for. Delivery and tax go by the address
   * on the cart, so store that first with `updateCurrentCart`.
   */
  estimateCurrentCart(options?: EstimateCurrentCartOptions): Promise<CartV2WithSummary>
  /** Works out the whole total, as the checkout would. */
  calculateCurrentCart(options?: CalculateCurrentCartOptions): Promise<CartV2WithSummary>
}

const CART = '/ecom/v2/carts/{cartId}'

/** Wix has the same calls for a cart by its id as for the one that it calls `current`. */
export function callsOnCart({ service }: ModuleContext, cartId: string): CurrentCartV2Methods {
  const ecom = service<{ cart: CartV2 }>('ecom')
  const params = { cartId }
  const id = cartId === 'current' ? undefined : cartId
  const edit = (action: string, body?: object): Promise<CartV2> =>
    ecom.post(`${CART}/${action}`, { params, body, unwrap: 'cart' })
  return {
    getCurrentCart: () => ecom.get(CART, { params, unwrap: 'cart' }),
    createCurrentCart: (body) => ecom.post(CART, { params, body, unwrap: 'cart' }),
    updateCurrentCart: (cart) =>
      ecom.patch(CART, { params, body: { cart: id ? { ...cart, id } : cart }, unwrap: 'cart' }),
    deleteCurrentCart: () => ecom.delete(CART, { params, unwrap: null }),
    addLineItemsToCurrentCart: (options) => edit('add-line-items', options),
    updateLineItemsInCurrentCart: (options) => edit('update-line-items', options),
    removeLineItemsFromCurrentCart: (lineItemIds) => edit('remove-line-items', { lineItemIds }),
    addCouponToCurrentCart: (coupon) => edit('add-coupon', { coupon }),
    removeCouponFromCurrentCart: (couponId) => edit('remove-coupon', { couponId }),
    setDeliveryMethodForCurrentCart: (deliveryMethod) =>
      edit('set-delivery-method', { deliveryMethod }),
    removeDeliveryMethodFromCurrentCart: () => edit('remove-delivery-method'),
    addGiftCardToCurrentCart: (giftCard) => edit('add-gift-card', { giftCard }),
    removeGiftCardFromCurrentCart: (giftCardId) => edit('remove-gift-card', { giftCardId }),
    // The last three can be repeated without harm, so they are retried like reads.
    refreshCurrentCart: () => ecom.read(`${CART}/refresh`, { params, unwrap: 'cart' }),
    estimateCurrentCart: (body) => ecom.read(`${CART}/estimate`, { params, body }),
    calculateCurrentCart: (body) => ecom.read(`${CART}/calculate`, { params, body }),
  }
}

export const currentCartV2: Module<CurrentCartV2Methods> = (context) =>
  callsOnCart(context, 'current')
