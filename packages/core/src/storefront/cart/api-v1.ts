import type { AnyClient } from '../../client/types'
import { currentCart } from '../../ecom/current-cart'
import type { Cart as CartV1 } from '../../ecom/types/cart'
import { type Cart, type CartApi, NO_CART, noCartOn404 } from './api'
import type { LineAvailability } from './types'
import { moneyIn, toLines, toTotals } from './wire-lines'

const MAX_LINES_PER_ADD = 100

const AVAILABILITY: Record<string, LineAvailability> = {
  PARTIALLY_AVAILABLE: 'partial',
  NOT_AVAILABLE: 'soldOut',
  NOT_FOUND: 'removed',
}

function toCart(cart: CartV1): Cart {
  const money = moneyIn(cart.currency, cart.conversionCurrency)
  const code = cart.appliedDiscounts?.find(({ coupon }) => coupon)?.coupon?.code
  return {
    id: cart.id,
    lines: toLines(
      (cart.lineItems ?? []).map((line) => ({
        id: line.id,
        reference: line.catalogReference,
        name: line.productName,
        descriptions: line.descriptionLines,
        image: line.image,
        quantity: line.quantity ?? 0,
        unitPrice: money(line.price),
        total: money(line.lineItemPrice),
        availability: AVAILABILITY[line.availability?.status ?? ''] ?? 'available',
        availableQuantity: line.availability?.quantityAvailable,
      })),
    ),
    coupon: code ? { code } : undefined,
    note: cart.buyerNote,
  }
}

export function cartApiV1(client: AnyClient): CartApi {
  const calls = client.use(currentCart)
  const read = (): Promise<Cart> => calls.getCurrentCart().then(toCart, noCartOn404)

  return {
    lowersSilently: true,
    read,
    recheck: read,
    async add(additions) {
      let cart = NO_CART
      for (let start = 0; start < additions.length; start += MAX_LINES_PER_ADD) {
        const lineItems = additions.slice(start, start + MAX_LINES_PER_ADD)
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
    setNote: (buyerNote) => calls.updateCurrentCart({ cartInfo: { buyerNote } }).then(toCart),
    clear: calls.deleteCurrentCart,
    async estimate(_, shippingAddress) {
      const { cart, currency, priceSummary } = await calls.estimateCurrentCartTotals({
        shippingAddress,
      })
      const money = moneyIn(currency ?? cart?.currency, cart?.conversionCurrency)
      return toTotals({ ...priceSummary, delivery: priceSummary?.shipping }, money)
    },
    checkoutId: async () =>
      (await calls.createCheckoutFromCurrentCart({ channelType: 'WEB' })).checkoutId,
  }
}
