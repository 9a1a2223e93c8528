import { type Cart, lineTotal } from '../cart/model'
import type { Shop } from '../shop'
import { sum } from './money'

/** The coupon's minimum subtotal in minor units, if the cart is below it. */
export function missedMinimum(shop: Shop, cart: Cart, coupon = cart.coupon): bigint | undefined {
  const minimum = shop.currency.fromNumber(coupon?.minimumSubtotal ?? 0)
  return sum(cart.lines.map(lineTotal)) < minimum ? minimum : undefined
}
