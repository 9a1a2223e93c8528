import { currentCart } from '../../ecom/current-cart'
import type { CartLineItem, Cart as CartV1 } from '../../ecom/types/cart'
import { usageError } from '../../errors/error'
import type { Module } from '../../http/module'
import { type Cart, type CartApi, MAX_BATCH, NO_CART, noCartOn404 } from './api'
import { totalsOfV1 } from './sending/totals'
import { moneyIn, toLines, type WireLine } from './wire-lines'

function toWireLine(line: CartLineItem): WireLine {
  const { descriptionLines, image, url } = line
  const { quantity = 0, availability: { status, quantityAvailable } = {} } = line
  // A sold-out line can have a quantity of 0 and no status.
  const soldOut = !quantity || status === 'NOT_AVAILABLE'
  const partial = status === 'PARTIALLY_AVAILABLE'
  return {
    id: line.id,
    name: line.productName,
    reference: line.catalogReference,
    attributes: { descriptionLines, image, url, subscriptionInfo: line.subscriptionOptionInfo },
    quantity,
    unitPrice: line.price,
    fullPrice: line.fullPrice,
    total: line.lineItemPrice,
    availableQuantity: soldOut ? 0 : (quantityAvailable ?? (partial ? quantity : undefined)),
    short: soldOut || partial,
    removed: status === 'NOT_FOUND',
  }
}

function toCart(cart: CartV1): Cart {
  const money = moneyIn(cart.currency, cart.conversionCurrency)
  const code = cart.appliedDiscounts?.find(({ coupon }) => coupon)?.coupon?.code
  const address = cart.contactInfo?.address
  const option = cart.selectedShippingOption
  return {
    id: cart.id,
    revision: cart.revision,
    lines: toLines(cart.id, (cart.lineItems ?? []).map(toWireLine), money),
    coupon: code ? { code } : undefined,
    delivery: address && {
      address,
      method: option?.code ? { code: option.code, appId: option.carrierId } : undefined,
    },
    note: cart.buyerNote,
  }
}

export const callsV1: Module<CartApi> = (context) => {
  const calls = currentCart(context)
  const read = (): Promise<Cart> => calls.getCurrentCart().then(toCart, noCartOn404)
  const refuseGiftCard = (): Promise<never> =>
    Promise.reject(
      usageError("A Cart V1 holds no gift card. Use api: 'v2', or enter it at checkout"),
    )

  return {
    isV1: true,
    read,
    recheck: read,
    async add(additions) {
      let cart = NO_CART
      for (let start = 0; start < additions.length; start += MAX_BATCH) {
        const lineItems = additions.slice(start, start + MAX_BATCH)
        cart = toCart(await calls.addToCurrentCart({ lineItems }))
      }
      return cart
    },
    setQuantities: (quantities) =>
      calls
        .updateCurrentCartLineItemQuantity(quantities.map(([id, quantity]) => ({ id, quantity })))
        .then(toCart),
    remove: (lineIds) => calls.removeLineItemsFromCurrentCart(lineIds).then(toCart),
    applyCoupon: (couponCode) => calls.updateCurrentCart({ couponCode }).then(toCart),
    removeCoupon: () => calls.removeCouponFromCurrentCart().then(toCart),
    applyGiftCard: refuseGiftCard,
    removeGiftCard: refuseGiftCard,
    setDelivery({ address, method }) {
      const cartInfo = {
        contactInfo: address && { address },
        selectedShippingOption: method && { code: method.code, carrierId: method.appId },
      }
      return calls.updateCurrentCart({ cartInfo }).then(toCart)
    },
    setNote: (buyerNote) => calls.updateCurrentCart({ cartInfo: { buyerNote } }).then(toCart),
    clear: calls.deleteCurrentCart,
    async estimate(known, shippingAddress) {
      const answer = await calls.estimateCurrentCartTotals({ shippingAddress })
      const { cart, currency } = answer
      const money = moneyIn(currency ?? cart?.currency, cart?.conversionCurrency)
      return { cart: cart ? toCart(cart) : known, totals: totalsOfV1(answer, money) }
    },
    checkoutId: async () =>
      (await calls.createCheckoutFromCurrentCart({ channelType: 'WEB' })).checkoutId,
  }
}
