import type { CartV2 } from '../../../ecom/types/cart-v2'
import type { CartV2WithSummary } from '../../../ecom/types/cart-v2-summary'
import type { HandcartError } from '../../../errors/error'
import type { Module } from '../../../http/module'
import { type Cart, type CartApi, noCartOn404 } from '../api'
import { CURRENT, moneyOf, readsV2, toCart } from '../api-v2'
import { totalsOfV2 } from './totals'

// Declared here and not taken from `currentCartV2`, which cannot address a cart by its id.
export const callsV2: Module<CartApi> = (context) => {
  const ecom = context.service<{ cart: CartV2 }>('ecom')
  const reads = readsV2(context)
  const update = (cart: object): Promise<Cart> =>
    ecom.patch(CURRENT, { body: { cart }, unwrap: 'cart' }).then(toCart)
  const post = (action: string, body: object, id = 'current'): Promise<Cart> =>
    ecom
      .post('/ecom/v2/carts/{id}/{action}', { params: { id, action }, body, unwrap: 'cart' })
      .then(toCart)

  /** Addresses the cart by its id, because a line id could also match a line of a newer cart. */
  const postToCart = (action: string, body: object, { id }: Cart): Promise<Cart> =>
    post(action, body, id).catch(async (error: HandcartError) => {
      // A site may let shoppers use only the current cart. Then check that it is still this one.
      if (error?.status !== 403 || !error.details) throw error
      const current = await reads.read()
      return current.id === id ? post(action, body) : current
    })

  return {
    ...reads,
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
      const answer: CartV2WithSummary = await ecom.read(`${CURRENT}/estimate`, { body })
      const cart = answer.cart ? toCart(answer.cart) : known
      return { cart, totals: totalsOfV2(answer, moneyOf(answer.cart)) }
    },
  }
}
