import type { Caller } from '../../kernel/context'
import { localeFor } from '../../kernel/locale'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { cartV1 } from '../v1/cart-view'
import { cartV2 } from '../v2/cart-view'
import { type Cart, isCurrent } from './model'

/** Guess: an API key or app has a current cart of its own, as a shopper does. */
export function currentCart(shop: Shop, ownerId: string): Cart | undefined {
  return shop.carts.get(shop.currentCartIds.get(ownerId) ?? '')
}

/** An empty cart, which exists once it is saved. */
export function newCart({ context }: Shop, owner: Caller): Cart {
  const now = context.clock.now()
  return {
    id: crypto.randomUUID(),
    owner,
    lines: [],
    linesNumbered: 0,
    email: context.findMember(owner.id)?.email,
    locale: localeFor(context.settings.currency),
    channelType: 'WEB',
    purchaseFlowId: crypto.randomUUID(),
    revision: 0,
    createdAt: now,
    updatedAt: now,
  }
}

export function assertNotOrdered({ id, orderId }: Cart): void {
  if (!orderId) return
  throw refusal('CART_ALREADY_ORDERED', 'The cart has been ordered.', { cartId: id, orderId })
}

/** Changes a copy and then saves it, so that a change that throws leaves nothing behind. */
export function editCart(
  shop: Shop,
  cart: Cart,
  caller: Caller,
  change: (draft: Cart) => void,
): Cart {
  assertNotOrdered(cart)
  const draft = { ...cart, lines: [...cart.lines] }
  change(draft)
  draft.revision += 1
  draft.updatedAt = shop.context.clock.now()
  shop.carts.set(draft.id, draft)
  if (isCurrent(draft)) shop.currentCartIds.set(draft.owner.id, draft.id)
  else if (isCurrent(cart)) shop.currentCartIds.delete(cart.owner.id)
  announce(shop, draft, draft.revision === 1 ? 'created' : 'updated', caller)
  return draft
}

export function deleteCart(shop: Shop, cart: Cart, caller: Caller): void {
  shop.carts.delete(cart.id)
  if (isCurrent(cart)) shop.currentCartIds.delete(cart.owner.id)
  announce(shop, cart, 'deleted', caller)
}

/**
 * Guess: a change through either cart API raises the events of both. V1 sees an order as a
 * deletion.
 */
function announce(
  shop: Shop,
  cart: Cart,
  kind: 'created' | 'updated' | 'deleted',
  caller: Caller,
): void {
  const { context } = shop
  const about = { entityId: cart.id, caller }
  context.emit({ ...about, type: `wix.ecom.v2.cart_${kind}`, kind, payload: cartV2(shop, cart) })
  if (!context.settings.cartV1 || (cart.orderId && kind === 'deleted')) return
  const v1Kind = cart.orderId ? 'deleted' : kind
  const payload = cartV1(shop, cart)
  context.emit({ ...about, type: `wix.ecom.v1.cart_${v1Kind}`, kind: v1Kind, payload })
}
