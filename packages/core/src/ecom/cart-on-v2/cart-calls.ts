import type { ModuleContext } from '../../http/module'
import { requireText } from '../../values/arguments'
import type { CurrentCartMethods } from '../current-cart'
import { type CurrentCartV2Methods as Calls, callsOnCart } from '../current-cart-v2'
import type { Cart } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import { toCart } from './cart-view'
import { ignoreFailure, refusalOfV1, throwingAsV1 } from './errors'
import { estimateTotals } from './estimate'
import { addToCart, removeLines, setQuantities } from './lines'
import { removeCoupon, storeFields, updateCart } from './update'

export async function showCart(calls: Calls, cart: CartV2): Promise<Cart> {
  if (!cart.coupons?.length) return toCart(cart)
  const options = { validationConfig: 'SKIP_VALIDATIONS' } as const
  const estimate = await calls.estimateCurrentCart(options).catch(ignoreFailure)
  const shown = toCart(cart, estimate?.summary)
  // Without the estimate, the amount after the coupon is not known.
  return estimate ? shown : { ...shown, subtotalAfterDiscounts: undefined }
}

/** Cart V1's calls over Cart V2, on the cart with this id or on the `current` one. */
export function cartOnV2(context: ModuleContext, cartId: string): CurrentCartMethods {
  const calls = callsOnCart(context, cartId)
  const notFound = cartId === 'current' ? 'OWNED_CART_NOT_FOUND' : 'CART_NOT_FOUND'
  const throwAsV1 = throwingAsV1({
    CURRENT_CART_NOT_FOUND: notFound,
    CART_NOT_FOUND: notFound,
    // V1 deleted a cart once it was bought.
    CART_ALREADY_ORDERED: notFound,
  })
  const asV1 = async (work: () => Promise<CartV2>): Promise<Cart> =>
    showCart(calls, await work().catch(throwAsV1))

  return {
    // A plain V2 read shows the prices and stock of the last refresh.
    getCurrentCart: () => asV1(calls.refreshCurrentCart),
    updateCurrentCart: (options = {}) => asV1(() => updateCart(calls, options)),
    addToCurrentCart: (options = {}) => asV1(() => addToCart(calls, options)),
    removeLineItemsFromCurrentCart: (ids) => asV1(() => removeLines(calls, [ids].flat())),
    updateCurrentCartLineItemQuantity: (updates) =>
      asV1(() => setQuantities(calls, [updates ?? []].flat())),
    removeCouponFromCurrentCart: () => asV1(() => removeCoupon(calls)),
    async createCheckoutFromCurrentCart(options) {
      requireText(options?.channelType, 'channelType')
      const { channelType, email, shippingAddress, billingAddress } = options
      const cart = await calls.refreshCurrentCart().catch(throwAsV1)
      if (!cart.lineItems?.length) throw refusalOfV1('EMPTY_CART', 'The cart is empty')
      await storeFields(calls, {
        source: cart.source?.channelType === channelType ? undefined : { channelType },
        buyerInfo: { email },
        contactInfo: { address: shippingAddress },
        billingInfo: { address: billingAddress },
        selectedShippingOption: options.selectedShippingOption,
      }).catch(throwAsV1)
      return { checkoutId: cart.id }
    },
    estimateCurrentCartTotals: (options = {}) =>
      estimateTotals(context, calls, options).catch(throwAsV1),
    deleteCurrentCart: () => calls.deleteCurrentCart().catch(throwAsV1),
  }
}
