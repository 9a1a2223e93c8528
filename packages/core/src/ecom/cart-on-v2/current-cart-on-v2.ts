import type { Module } from '../../http/module'
import type { CurrentCartMethods } from '../current-cart'
import { cartOnV2 } from './cart-calls'

/** The methods of `currentCart`, which are not deprecated here. */
export type CurrentCartOnV2Methods = {
  [Name in `${keyof CurrentCartMethods}`]: (
    ...args: Parameters<CurrentCartMethods[Name]>
  ) => ReturnType<CurrentCartMethods[Name]>
}

export const currentCartOnV2: Module<CurrentCartOnV2Methods> = (context) =>
  cartOnV2(context, 'current')
