import type { CartV2 } from '../../../ecom/types/cart-v2'
import { type Cart, NO_CART } from './cart'
import { moneyIn, type ToMoney, toLines } from './to-lines'

export function moneyOf(cart?: CartV2): ToMoney {
  return moneyIn(cart?.businessInfo?.currencyCode, cart?.customerInfo?.currencyCode)
}

export function toCart(cart: CartV2): Cart {
  // A cart that has become an order cannot be edited, so it counts as no cart.
  if (cart.orderPlaced) return NO_CART
  const money = moneyOf(cart)
  const coupon = cart.coupons?.[0]
  const giftCard = cart.paymentInfo?.giftCards?.[0]
  const { address, method } = cart.deliveryInfo ?? {}
  return {
    id: cart.id,
    revision: cart.revision,
    lines: toLines(cart.id, cart.lineItems ?? [], money),
    subtotal: money(cart.subtotal),
    coupon: coupon && { code: coupon.code },
    couponId: coupon?.id,
    giftCard: giftCard && { code: giftCard.obfuscatedCode ?? '' },
    giftCardId: giftCard?.id,
    delivery: address && {
      address,
      method: method?.code ? { code: method.code, appId: method.appId } : undefined,
    },
    note: cart.note,
  }
}
