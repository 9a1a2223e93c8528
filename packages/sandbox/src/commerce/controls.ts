import type { Cart } from './cart/model'
import { submittedForm, withForm } from './checkout/form'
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
}

function snapshot({ id, owner, lines, coupon, note }: Cart): CartSnapshot {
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
  }
}

export function createControls(shop: Shop, sessions: CheckoutSessions): ShopControls {
  return {
    carts: () => [...shop.carts.values()].filter((cart) => !cart.orderId).map(snapshot),
    orders: () => structuredClone([...shop.orders.values()]),
    async completeCheckout(url, details = {}) {
      const sessionId = URL.canParse(url) ? new URL(url).pathname.split('/').pop() : undefined
      const visit = sessions.open(sessionId ?? '')
      if (!visit) throw new Error(`No checkout of this sandbox is open at ${url}`)
      const { purchase } = visit
      const form = submittedForm(shop, purchase, details)
      const orderId = purchase.orderId ?? placeOrder(shop, withForm(purchase, form)).id
      return { orderId, redirectUrl: urlAfterOrder(visit, orderId) }
    },
  }
}
