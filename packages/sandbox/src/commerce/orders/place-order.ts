import { type Cart, type Line, shortLines } from '../cart/model'
import { editCart } from '../cart/storage'
import { calculateTotals } from '../pricing/totals'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { checkoutV1 } from '../v1/totals-view'
import type { Order, PaymentMethod } from './model'
import { buildOrder } from './order-view'

/** Why a line cannot be bought, in words for the shopper. */
export function shortage({ item, available, removed }: Line): string {
  if (removed) return `${item.name} is no longer sold.`
  return available ? `${item.name} has only ${available} left.` : `${item.name} is out of stock.`
}

/** Orders a cart or V1 checkout that has just been refreshed: takes its stock and ends the cart. */
export function placeOrder(shop: Shop, purchase: Cart, payment: PaymentMethod = 'online'): Order {
  if (purchase.lines.length === 0) throw refusal('EMPTY_CART', 'The cart is empty.')
  const short = shortLines(purchase)
  if (short.length > 0) throw refusal('LINE_ITEMS_OUT_OF_STOCK', short.map(shortage).join(' '))

  const totals = calculateTotals(shop, purchase)
  const order = buildOrder(shop, purchase, totals)
  if (payment !== 'online') order.paymentStatus = payment === 'offline' ? 'NOT_PAID' : 'PENDING'
  if (payment === 'pending') order.status = 'PENDING'
  shop.orders.set(order.id, order)
  announceOrder(shop, order, purchase)
  close(shop, { ...purchase, orderId: order.id })
  shop.giftCard.balance -= totals.giftCard
  shop.catalog.takeStock(
    purchase.lines.flatMap(({ reference, requested }) =>
      reference ? [{ catalogReference: reference, quantity: requested }] : [],
    ),
  )
  return order
}

/** Marks both the cart and its V1 checkout, so that neither can be ordered again. */
function close(shop: Shop, ordered: Cart): void {
  const { context } = shop
  const cart = shop.carts.get(ordered.cartId ?? ordered.id)
  const checkout = shop.checkouts.get(ordered.cartId ? ordered.id : (ordered.checkoutId ?? ''))
  if (cart) {
    const { id, checkoutId, revision, createdAt } = cart
    editCart(shop, cart, ordered.owner, (draft) => {
      Object.assign(draft, ordered, { id, checkoutId, revision, createdAt, cartId: undefined })
    })
  }
  if (!checkout) return
  const { id, cartId, createdAt } = checkout
  const completed = { ...ordered, id, cartId, createdAt, updatedAt: context.clock.now() }
  shop.checkouts.set(id, completed)
  if (!context.settings.cartV1) return
  context.emit({
    type: 'wix.ecom.v1.checkout_completed',
    kind: 'action',
    entityId: id,
    payload: { checkout: checkoutV1(shop, completed) },
    caller: ordered.owner,
  })
}

/** Guess: a paid order raises these three events, in this order, each with the finished order. */
function announceOrder({ context }: Shop, order: Order, { owner }: Cart): void {
  const about = { entityId: order.id, caller: owner }
  const action = { ...about, kind: 'action' } as const
  context.emit({ ...about, type: 'wix.ecom.v1.order_created', kind: 'created', payload: order })
  if (order.status !== 'APPROVED') return
  if (order.paymentStatus === 'PAID')
    context.emit({
      ...action,
      type: 'wix.ecom.v1.order_payment_status_updated',
      payload: { order, previousPaymentStatus: 'NOT_PAID' },
    })
  context.emit({ ...action, type: 'wix.ecom.v1.order_approved', payload: { order } })
}
