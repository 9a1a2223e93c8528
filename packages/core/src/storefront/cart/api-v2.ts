import type { AnyClient } from '../../client/types'
import { currentCartV2 } from '../../ecom/current-cart-v2'
import type { CartV2 } from '../../ecom/types/cart-v2'
import { type Cart, type CartApi, NO_CART, noCartOn404 } from './api'
import type { LineAvailability } from './types'
import { moneyIn, type ToMoney, toLines, toTotals } from './wire-lines'

const AVAILABILITY: Record<string, LineAvailability> = {
  PARTIALLY_IN_STOCK: 'partial',
  OUT_OF_STOCK: 'soldOut',
  REMOVED_FROM_CATALOG: 'removed',
}

function moneyOf(cart?: CartV2): ToMoney {
  return moneyIn(cart?.businessInfo?.currencyCode, cart?.customerInfo?.currencyCode)
}

function toCart(cart: CartV2): Cart {
  // The cart that has become an order is nobody's to edit.
  if (cart.orderPlaced) return NO_CART
  const money = moneyOf(cart)
  const coupon = cart.coupons?.[0]
  return {
    id: cart.id,
    lines: toLines(
      (cart.lineItems ?? []).map(({ quantityInfo, attributes, pricing, ...line }) => ({
        id: line.id,
        reference: line.source?.catalogReference,
        name: line.name,
        descriptions: attributes?.descriptionLines,
        image: attributes?.image,
        quantity: quantityInfo?.requestedQuantity ?? quantityInfo?.confirmedQuantity ?? 0,
        unitPrice: money(pricing?.unitPrice),
        total: money(pricing?.totalPrice),
        availability: AVAILABILITY[line.status ?? ''] ?? 'available',
        availableQuantity: quantityInfo?.availableQuantity,
      })),
    ),
    subtotal: money(cart.subtotal),
    coupon: coupon && { code: coupon.code },
    couponId: coupon?.id,
    note: cart.note,
    hasAddress: !!cart.deliveryInfo?.address,
  }
}

export function cartApiV2(client: AnyClient): CartApi {
  const calls = client.use(currentCartV2)
  const addCoupon = (code: string): Promise<Cart> =>
    calls.addCouponToCurrentCart({ code }).then(toCart)
  const removeCoupon = ({ couponId = '' }: Cart): Promise<Cart> =>
    calls.removeCouponFromCurrentCart(couponId).then(toCart)

  return {
    read: () => calls.getCurrentCart().then(toCart, noCartOn404),
    recheck: () => calls.refreshCurrentCart().then(toCart, noCartOn404),
    add: (catalogItems) => calls.addLineItemsToCurrentCart({ catalogItems }).then(toCart),
    setQuantities: (quantities) =>
      calls
        .updateLineItemsInCurrentCart({
          lineItems: quantities.map(([lineItemId, newQuantity]) => ({
            lineItemId,
            quantity: { newQuantity },
          })),
        })
        .then(toCart),
    remove: (lineIds) => calls.removeLineItemsFromCurrentCart(lineIds).then(toCart),
    async applyCoupon(code, cart) {
      if (!cart.coupon) return addCoupon(code)
      // The cart holds one coupon, so the old one has to make room, and comes back on a refusal.
      try {
        await removeCoupon(cart)
        return await addCoupon(code)
      } catch (error) {
        await addCoupon(cart.coupon.code).catch(() => {})
        throw error
      }
    },
    removeCoupon,
    setNote: (note, { id }) =>
      (id ? calls.updateCurrentCart({ note }) : calls.createCurrentCart({ cart: { note } })).then(
        toCart,
      ),
    clear: calls.deleteCurrentCart,
    async estimate(known, address) {
      if (address) {
        await calls.updateCurrentCart({ deliveryInfo: { address } })
        known.hasAddress = true
      }
      const located = !!known.hasAddress
      const { cart, summary } = await calls.estimateCurrentCart({
        calculateDelivery: located,
        calculateTax: located,
        calculateAdditionalFees: true,
      })
      return toTotals(summary?.priceSummary, moneyOf(cart))
    },
    checkoutId: async ({ id = '' }) => id,
  }
}
