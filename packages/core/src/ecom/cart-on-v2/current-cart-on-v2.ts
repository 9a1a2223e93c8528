import type { Module } from '../../http/module'
import type { CurrentCartMethods } from '../current-cart'
import { cartOnV2 } from './cart-calls'

/** The methods of `currentCart`, which are not deprecated here. */
export type CurrentCartOnV2Methods = {
  [Name in `${keyof CurrentCartMethods}`]: (
    ...args: Parameters<CurrentCartMethods[Name]>
  ) => ReturnType<CurrentCartMethods[Name]>
}

/**
 * The nine calls of `currentCart`, with V1's arguments, results and error codes, over Cart V2
 * alone. It keeps V1 code working after Wix removes Cart V1 on 2027-02-01.
 *
 * An update of several parts is not atomic. An argument that V2 has no place for rejects with the
 * code `NOT_ON_CART_V2`.
 *
 * @example
 * const shop = createClient({ auth, modules: { currentCart: currentCartOnV2 } })
 * await shop.currentCart.addToCurrentCart({ lineItems })
 */
export const currentCartOnV2: Module<CurrentCartOnV2Methods> = (context) =>
  cartOnV2(context, 'current')
