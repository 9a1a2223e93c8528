import { HandcartError } from '../../errors/error'
import type { Module } from '../../http/module'
import { requireText } from '../../values/arguments'
import type { CurrentCartMethods } from '../current-cart'
import { currentCartV2 } from '../current-cart-v2'
import type { Cart, EstimateCurrentCartTotalsOptions } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import { toCart } from './cart-view'
import { ignoreFailure, throwAsV1 } from './errors'
import { toEstimate } from './estimate-view'
import { type CartFields, refuseUnsupported, toCatalogItem, toCustomItem } from './inputs'
import { addLines, getOrCreate, removeLines, setQuantities } from './lines'
import { storeFields, updateCart } from './update'

/** The methods of `currentCart`, which are not deprecated here. */
export type CurrentCartOnV2Methods = {
  [Name in `${keyof CurrentCartMethods}`]: (
    ...args: Parameters<CurrentCartMethods[Name]>
  ) => ReturnType<CurrentCartMethods[Name]>
}

function destination(options: EstimateCurrentCartTotalsOptions): CartFields {
  const { shippingAddress, billingAddress, selectedShippingOption } = options
  return { contactInfo: { address: shippingAddress }, billingAddress, selectedShippingOption }
}

/**
 * The nine calls of `currentCart`, with V1's arguments, results and error codes, over Cart V2
 * alone. It keeps V1 code working after the platform removes Cart V1 on 2027-02-01.
 *
 * An estimate stores its addresses on the cart, and an update of several parts is not atomic. An
 * argument that V2 has no place for rejects with the code `NOT_ON_CART_V2`.
 *
 * @example
 * const shop = createClient({ auth, modules: { currentCart: currentCartOnV2 } })
 * await shop.currentCart.addToCurrentCart({ lineItems })
 */
export const currentCartOnV2: Module<CurrentCartOnV2Methods> = (context) => {
  const calls = currentCartV2(context)

  async function asV1(work: () => Promise<CartV2>): Promise<Cart> {
    const cart = await work().catch(throwAsV1)
    if (!cart.coupons?.length) return toCart(cart)
    const options = { validationConfig: 'SKIP_VALIDATIONS' } as const
    const estimate = await calls.estimateCurrentCart(options).catch(ignoreFailure)
    const shown = toCart(cart, estimate?.summary)
    // Without the estimate, the amount after the coupon is not known.
    return estimate ? shown : { ...shown, subtotalAfterDiscounts: undefined }
  }

  return {
    // A plain V2 read shows the prices and stock of the last refresh.
    getCurrentCart: () => asV1(calls.refreshCurrentCart),
    updateCurrentCart: (options = {}) => asV1(() => updateCart(calls, options)),
    addToCurrentCart: ({ lineItems = [], customLineItems = [], businessLocationId } = {}) =>
      asV1(async () => {
        const additions = lineItems.map(toCatalogItem)
        if (businessLocationId && !(await getOrCreate(calls)).businessInfo?.locationId) {
          await storeFields(calls, { businessLocationId })
        }
        return addLines(calls, additions, customLineItems.map(toCustomItem))
      }),
    removeLineItemsFromCurrentCart: (ids) => asV1(() => removeLines(calls, [ids].flat())),
    updateCurrentCartLineItemQuantity: (updates) =>
      asV1(() => setQuantities(calls, [updates ?? []].flat())),
    removeCouponFromCurrentCart: () =>
      asV1(async () => {
        const cart = await calls.getCurrentCart()
        const [coupon] = cart.coupons ?? []
        return coupon ? calls.removeCouponFromCurrentCart(coupon.id) : cart
      }),
    async createCheckoutFromCurrentCart(options) {
      requireText(options?.channelType, 'channelType')
      const { channelType, email } = options
      const cart = await calls.refreshCurrentCart().catch(throwAsV1)
      if (!cart.lineItems?.length) {
        const applicationError = { code: 'EMPTY_CART', description: 'The cart is empty' }
        const { code, description } = applicationError
        throw new HandcartError('application', description, { code, details: { applicationError } })
      }
      const source = cart.source?.channelType === channelType ? undefined : { channelType }
      await storeFields(calls, { ...destination(options), source, buyerInfo: { email } }).catch(
        throwAsV1,
      )
      return { checkoutId: cart.id }
    },
    async estimateCurrentCartTotals(options = {}) {
      refuseUnsupported('selectedMemberships', options.selectedMemberships?.memberships)
      await storeFields(calls, destination(options)).catch(throwAsV1)
      // What V1 worked out unless told not to, V2 works out only when asked.
      const estimate = calls.estimateCurrentCart({
        refreshCart: true,
        calculateDelivery: options.calculateShipping ?? true,
        calculateTax: options.calculateTax ?? true,
        calculateAdditionalFees: options.calculateAdditionalFees ?? true,
        calculateGiftCards: true,
      })
      return toEstimate(await estimate.catch(throwAsV1))
    },
    deleteCurrentCart: () => calls.deleteCurrentCart().catch(throwAsV1),
  }
}
