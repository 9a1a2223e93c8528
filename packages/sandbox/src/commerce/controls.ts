import { refreshed } from './cart/lines'
import type { Cart } from './cart/model'
import { deleteCart } from './cart/storage'
import { checkForm, submittedForm, withForm } from './checkout/form'
import { type CheckoutSessions, urlAfterOrder } from './checkout/sessions'
import type { Order } from './orders/model'
import { placeOrder } from './orders/place-order'
import type { Shop } from './shop'

/** A cart in brief, the same whichever API filled it. */
export interface CartSnapshot {
  id: string
  /** The id of the visitor or member. */
  ownerId: string
  /** `quantity` is what was asked for. A custom line has no `productId`. */
  lines: { id: string; productId?: string; variantId?: string; quantity: number }[]
  couponCode?: string
  note?: string
  giftCardCode?: string
  /** The delivery method that was chosen. */
  deliveryCode?: string
}

export interface CompletedCheckout {
  orderId: string
  /** Where the hosted page would send the browser. */
  redirectUrl: string
}

export interface ShopControls {
  /** Copies of the carts that have not been ordered or deleted. */
  carts(): CartSnapshot[]
  /** Copies of all orders, oldest first. */
  orders(): Order[]
  /**
   * Submits the hosted checkout page at `url` without a browser. A second call gives the same order.
   * Rejects, naming the line, if something is out of stock.
   */
  completeCheckout(url: string, details?: { email?: string }): Promise<CompletedCheckout>
  /** Orders an open cart, as if its owner had paid in another tab. Rejects as `completeCheckout` does. */
  payCart(cartId: string, details?: { email?: string }): Promise<{ orderId: string }>
  /** Deletes an open cart, as if its owner had cleared it in another tab. */
  deleteCart(cartId: string): void
}

function snapshot(shop: Shop, cart: Cart): CartSnapshot {
  const { id, owner, lines, coupon, note, giftCard, deliveryCode } = cart
  return {
    id,
    ownerId: owner.id,
    lines: lines.map((line) => ({
      id: line.id,
      productId: line.item.productId,
      variantId: line.item.variantId,
      quantity: line.requested,
    })),
    couponCode: coupon?.code,
    note,
    ...(giftCard && { giftCardCode: shop.giftCard.code }),
    ...(deliveryCode && { deliveryCode }),
  }
}

export function createControls(shop: Shop, sessions: CheckoutSessions): ShopControls {
  function openCart(id: string): Cart {
    const cart = shop.carts.get(id)
    if (!cart || cart.orderId) throw new Error(`No open cart of this sandbox has the id ${id}`)
    return cart
  }

  function order(cart: Cart, details: { email?: string }): string {
    const form = submittedForm(shop, cart, details)
    const purchase = withForm(cart, form)
    checkForm(shop, purchase, form)
    return placeOrder(shop, purchase).id
  }

  return {
    carts: () =>
      [...shop.carts.values()].filter((cart) => !cart.orderId).map((cart) => snapshot(shop, cart)),
    orders: () => structuredClone([...shop.orders.values()]),
    async completeCheckout(url, details = {}) {
      const sessionId = URL.canParse(url) ? new URL(url).pathname.split('/').pop() : undefined
      const visit = sessions.open(sessionId ?? '')
      if (!visit) throw new Error(`No checkout of this sandbox is open at ${url}`)
      const { purchase } = visit
      const orderId = purchase.orderId ?? order(purchase, details)
      return { orderId, redirectUrl: urlAfterOrder(visit, orderId) }
    },
    payCart: async (cartId, details = {}) => ({
      orderId: order(refreshed(shop, openCart(cartId)), details),
    }),
    deleteCart(cartId) {
      const cart = openCart(cartId)
      deleteCart(shop, cart, cart.owner)
    },
  }
}
