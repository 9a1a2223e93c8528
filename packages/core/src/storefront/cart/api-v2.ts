import type { CartV2, CartV2LineItem } from '../../ecom/types/cart-v2'
import type { Module } from '../../http/module'
import { type Cart, type CartReads, NO_CART, noCartOn404 } from './api'
import { moneyIn, type ToMoney, toLines, type WireLine } from './wire-lines'

export const CURRENT = '/ecom/v2/carts/current'

export function moneyOf(cart?: CartV2): ToMoney {
  return moneyIn(cart?.businessInfo?.currencyCode, cart?.customerInfo?.currencyCode)
}

function toWireLine(line: CartV2LineItem): WireLine {
  const { id, name, status, quantityInfo = {}, attributes, pricing, source } = line
  const { requestedQuantity, confirmedQuantity, availableQuantity } = quantityInfo
  const quantity = requestedQuantity ?? confirmedQuantity ?? 0
  const inStock =
    status === 'OUT_OF_STOCK'
      ? 0
      : (confirmedQuantity ?? (status === 'PARTIALLY_IN_STOCK' ? availableQuantity : quantity) ?? 0)
  return {
    id,
    name,
    attributes,
    reference: source?.catalogReference,
    quantity,
    unitPrice: pricing?.unitPrice,
    fullPrice: pricing?.breakdown?.fullPrice,
    total: pricing?.totalPrice,
    availableQuantity: inStock < quantity ? inStock : availableQuantity,
    short: inStock < quantity || status === 'PARTIALLY_IN_STOCK',
    removed: status === 'REMOVED_FROM_CATALOG',
  }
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
    lines: toLines(cart.id, (cart.lineItems ?? []).map(toWireLine), money),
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

// Declared here, because importing `currentCartV2` would add all its calls to a page's first load.
export const readsV2: Module<CartReads> = ({ service }) => {
  const ecom = service<{ cart: CartV2 }>('ecom')
  return {
    read: () => ecom.get(CURRENT, { unwrap: 'cart' }).then(toCart, noCartOn404),
    recheck: () => ecom.read(`${CURRENT}/refresh`, { unwrap: 'cart' }).then(toCart, noCartOn404),
    checkoutId: async ({ id = '' }) => id,
  }
}
