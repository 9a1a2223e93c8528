import type { AnyClient } from '../../client/types'
import type { CartV2, CartV2LineItem } from '../../ecom/types/cart-v2'
import type { CartV2WithSummary } from '../../ecom/types/cart-v2-summary'
import type { HandcartError } from '../../http/error'
import { lazy } from '../../http/lazy'
import type { Module } from '../../http/module'
import { type Cart, type CartApi, NO_CART, noCartOn404 } from './api'
import { moneyIn, type ToMoney, toLines, type WireLine } from './wire-lines'

const CURRENT = '/ecom/v2/carts/current'

const loadTotals = /* @__PURE__ */ lazy('totals', () => import('./totals'))

function moneyOf(cart?: CartV2): ToMoney {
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
    ...attributes,
    id,
    name,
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
  // The cart that has become an order is nobody's to edit.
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

// Declared here and not taken from `currentCartV2`, which cannot address a cart by its id.
const calls: Module<CartApi> = ({ service }) => {
  const ecom = service<{ cart: CartV2 }>('ecom')
  const read = (): Promise<Cart> => ecom.get(CURRENT, { unwrap: 'cart' }).then(toCart, noCartOn404)
  const update = (cart: object): Promise<Cart> =>
    ecom.patch(CURRENT, { body: { cart }, unwrap: 'cart' }).then(toCart)
  const post = (action: string, body: object, id = 'current'): Promise<Cart> =>
    ecom
      .post('/ecom/v2/carts/{id}/{action}', { params: { id, action }, body, unwrap: 'cart' })
      .then(toCart)

  /** Line ids repeat between carts, so these go to the cart that the ids come from. */
  const postToCart = (action: string, body: object, { id }: Cart): Promise<Cart> =>
    post(action, body, id).catch(async (error: HandcartError) => {
      // A site may open only the current cart to shoppers. Then a read has to vouch for the ids.
      if (error?.status !== 403 || !error.details) throw error
      const current = await read()
      return current.id === id ? post(action, body) : current
    })

  return {
    read,
    recheck: () => ecom.read(`${CURRENT}/refresh`, { unwrap: 'cart' }).then(toCart, noCartOn404),
    add: (catalogItems) => post('add-line-items', { catalogItems }),
    setQuantities(quantities, cart) {
      const lineItems = quantities.map(([lineItemId, newQuantity]) => ({
        lineItemId,
        quantity: { newQuantity },
      }))
      return postToCart('update-line-items', { lineItems }, cart)
    },
    remove: (lineItemIds, cart) => postToCart('remove-line-items', { lineItemIds }, cart),
    applyCoupon: (code) => post('add-coupon', { coupon: { code } }),
    removeCoupon: ({ couponId }) => post('remove-coupon', { couponId }),
    applyGiftCard: (code) => post('add-gift-card', { giftCard: { code } }),
    removeGiftCard: ({ giftCardId }) => post('remove-gift-card', { giftCardId }),
    async setDelivery({ address, method }, onStep) {
      if (!method) return update({ deliveryInfo: { address } })
      if (address) onStep(await update({ deliveryInfo: { address } }))
      return post('set-delivery-method', { deliveryMethod: method })
    },
    setNote: (note) =>
      update({ note }).catch((error: HandcartError) => {
        noCartOn404(error)
        return ecom.post(CURRENT, { body: { cart: { note } }, unwrap: 'cart' }).then(toCart)
      }),
    clear: () => ecom.delete(CURRENT, { unwrap: null }),
    async estimate(known, address) {
      const located = !!(address ? await update({ deliveryInfo: { address } }) : known).delivery
      const body = {
        calculateDelivery: located,
        calculateTax: located,
        calculateAdditionalFees: true,
        calculateGiftCards: true,
      }
      const answering: Promise<CartV2WithSummary> = ecom.read(`${CURRENT}/estimate`, { body })
      const [answer, { totalsOfV2 }] = await Promise.all([answering, loadTotals()])
      const cart = answer.cart ? toCart(answer.cart) : known
      return { cart, totals: totalsOfV2(answer, moneyOf(answer.cart)) }
    },
    checkoutId: async ({ id = '' }) => id,
  }
}

export function cartApiV2(client: AnyClient): CartApi {
  return client.use(calls)
}
