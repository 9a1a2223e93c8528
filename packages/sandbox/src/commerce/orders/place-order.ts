import { type Cart, type Line, shortLines } from '../cart/model'
import { editCart } from '../cart/storage'
import { calculateTotals } from '../pricing/totals'
import type { Totals } from '../pricing/totals-model'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { checkoutV1 } from '../v1/totals-view'
import type { Ledger, Order, Payment, PaymentMethod } from './model'
import { buildOrder } from './order-view'
import { newPayment } from './payments'
import { deriveStatuses, emitAction } from './statuses'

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
  const payments = paymentsFor(shop, totals, payment)
  const ledger: Ledger = {
    order,
    totals,
    couponCode: purchase.coupon?.code,
    payments,
    refunds: [],
    refundedCharges: new Map(),
    fulfillments: [],
  }
  order.status = payment === 'pending' ? 'PENDING' : 'APPROVED'
  deriveStatuses(shop, ledger)
  shop.orders.set(order.id, order)
  shop.ledgers.set(order.id, ledger)
  announceOrder(shop, ledger, purchase)
  close(shop, { ...purchase, orderId: order.id })
  shop.giftCard.balance -= totals.giftCard
  shop.catalog.takeStock(
    purchase.lines.flatMap(({ reference, requested }) =>
      reference ? [{ catalogReference: reference, quantity: requested }] : [],
    ),
  )
  return order
}

/** Guess: an offline order has no record of its payment until the money arrives. */
function paymentsFor(shop: Shop, { total, giftCard }: Totals, method: PaymentMethod): Payment[] {
  const online = method === 'offline' ? 0n : total - giftCard
  const status = method === 'pending' ? 'PENDING' : 'APPROVED'
  return [
    newPayment(shop, { kind: 'giftCard', status: 'APPROVED', amount: giftCard }),
    newPayment(shop, { kind: 'online', method: 'CreditCard', status, amount: online }),
  ].filter(({ amount }) => amount > 0n)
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

/**
 * Guess: a new order raises its creation event and then one for each status that it reached, all
 * with the finished order.
 */
function announceOrder(shop: Shop, ledger: Ledger, { owner }: Cart): void {
  const { order } = ledger
  const type = 'wix.ecom.v1.order_created'
  shop.context.emit({ type, kind: 'created', entityId: order.id, payload: order, caller: owner })
  if (order.paymentStatus !== 'NOT_PAID') {
    const change = { order, previousPaymentStatus: 'NOT_PAID' }
    emitAction(shop, ledger, 'order_payment_status_updated', change, owner)
  }
  if (order.status === 'APPROVED') emitAction(shop, ledger, 'order_approved', { order }, owner)
}
