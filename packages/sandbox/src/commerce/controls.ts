import { readAddress } from './cart/input'
import { refreshed } from './cart/lines'
import type { Address, Cart } from './cart/model'
import { deleteCart } from './cart/storage'
import { orderReviewed, quoteForm, reviewPurchase } from './checkout/review'
import { type CheckoutSessions, type CheckoutVisit, urlAfterOrder } from './checkout/sessions'
import { type OrderControls, orderControls } from './orders/controls'
import type { Order, PaymentMethod } from './orders/model'
import type { PluginControls } from './plugins/registry'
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

/** What the shopper enters. The cart's own details, and then sample ones, fill in the rest. */
export interface CheckoutDetails {
  email?: string
  firstName?: string
  lastName?: string
  /** Needs a `country`. */
  address?: Address
  /** `standard`, `express`, `pickup` or a code of the shipping plugin. Default: the first on offer. */
  deliveryCode?: string
  /** Default `'online'`, which pays at once. */
  payment?: PaymentMethod
}

export interface CompletedCheckout {
  orderId: string
  /** Where the hosted page would send the browser. */
  redirectUrl: string
}

export interface ShopControls extends OrderControls, PluginControls {
  /** Copies of the carts that have not been ordered or deleted. */
  carts(): CartSnapshot[]
  /** Copies of all orders, oldest first. */
  orders(): Order[]
  /**
   * Submits the hosted checkout page at `url` without a browser. A second call gives the same order.
   * Rejects with the page's own message, as for a line that is out of stock or a plugin's objection.
   */
  completeCheckout(url: string, details?: CheckoutDetails): Promise<CompletedCheckout>
  /** Orders an open cart, as if its owner had paid in another tab. Rejects as `completeCheckout` does. */
  payCart(cartId: string, details?: CheckoutDetails): Promise<{ orderId: string }>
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

  /** Asks the plugins first and then reads the cart again, so that two calls make one order. */
  async function order(find: () => Cart, { address, ...fields }: CheckoutDetails): Promise<string> {
    const given = readAddress(address, 'address')
    if (given && !given.country) throw new TypeError('An address needs a country, such as US')
    const addressed = (cart: Cart): Cart => ({ ...cart, address: given ?? cart.address })
    const before = find()
    if (before.orderId) return before.orderId
    const quote = await quoteForm(shop, addressed(before), fields)
    const cart = find()
    return cart.orderId ?? orderReviewed(shop, reviewPurchase(shop, addressed(cart), fields, quote))
  }

  function openVisit(url: string): CheckoutVisit {
    const page = URL.canParse(url) ? new URL(url) : undefined
    const sessionId = page?.pathname.split('/').pop() ?? ''
    const visit = sessions.open(sessionId, page?.searchParams.get('lang') ?? undefined)
    if (!visit) throw new Error(`No checkout of this sandbox is open at ${url}`)
    return visit
  }

  return {
    ...orderControls(shop),
    ...shop.plugins.controls,
    carts: () =>
      [...shop.carts.values()].filter((cart) => !cart.orderId).map((cart) => snapshot(shop, cart)),
    orders: () => structuredClone([...shop.orders.values()]),
    async completeCheckout(url, details = {}) {
      const orderId = await order(() => openVisit(url).purchase, details)
      return { orderId, redirectUrl: urlAfterOrder(openVisit(url), orderId) }
    },
    payCart: async (cartId, details = {}) => ({
      orderId: await order(() => refreshed(shop, openCart(cartId)), details),
    }),
    deleteCart(cartId) {
      const cart = openCart(cartId)
      deleteCart(shop, cart, cart.owner)
    },
  }
}
