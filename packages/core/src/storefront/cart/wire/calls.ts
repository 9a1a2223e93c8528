import type { CartV2 } from '../../../ecom/types/cart-v2'
import type { HandcartError } from '../../../errors/error'
import type { Module, ModuleContext } from '../../../http/module'
import type { CartDelivery } from '../types'
import { type Addition, type Cart, NO_CART, noCartOn404 } from './cart'
import { toCart } from './to-cart'

export const CURRENT = '/ecom/v2/carts/current'

/** The functions in `ecom` that the store shares take what a module is given. */
export const moduleContext: Module<ModuleContext> = (context) => context

/** The cart store's calls to Cart V2. */
export interface CartCalls {
  read(): Promise<Cart>
  /** Reads the cart with up-to-date prices and stock. */
  recheck(): Promise<Cart>
  /** Makes an empty cart, which a coupon, a gift card, an address and a note all need. */
  create(): Promise<Cart>
  add(additions: Addition[]): Promise<Cart>
  setQuantities(quantities: [lineId: string, quantity: number][], cart: Cart): Promise<Cart>
  remove(lineIds: string[], cart: Cart): Promise<Cart>
  /** Without `cartId`, the coupon goes on the current cart. */
  applyCoupon(code: string, cartId?: string): Promise<Cart>
  removeCoupon(cart: Cart): Promise<Cart>
  applyGiftCard(code: string): Promise<Cart>
  removeGiftCard(cart: Cart): Promise<Cart>
  setDelivery(delivery: CartDelivery, onStep: (cart: Cart) => void): Promise<Cart>
  setNote(note: string): Promise<Cart>
  clear(cart: Cart): Promise<Cart>
}

// Declared here and not taken from `currentCartV2`, which cannot address a cart by its id.
export const cartCalls: Module<CartCalls> = (context) => {
  const ecom = context.service<{ cart: CartV2 }>('ecom')
  const read = (): Promise<Cart> => ecom.get(CURRENT, { unwrap: 'cart' }).then(toCart, noCartOn404)
  const update = (cart: object): Promise<Cart> =>
    ecom.patch(CURRENT, { body: { cart }, unwrap: 'cart' }).then(toCart)
  const post = (action: string, body: object, id = 'current'): Promise<Cart> =>
    ecom
      .post('/ecom/v2/carts/{id}/{action}', { params: { id, action }, body, unwrap: 'cart' })
      .then(toCart)

  /** Names the cart by its id, so that the request cannot change a newer cart of this shopper. */
  const inCart = ({ id }: Cart, send: (id?: string) => Promise<Cart>): Promise<Cart> =>
    send(id).catch(async (error: HandcartError) => {
      // A site may let shoppers use only the current cart. Then check that it is still this one.
      if (error?.status !== 403 || !error.details) throw error
      const current = await read()
      return current.id === id ? send() : current
    })
  const postToCart = (action: string, body: object, cart: Cart): Promise<Cart> =>
    inCart(cart, (id) => post(action, body, id))

  return {
    read,
    recheck: () => ecom.read(`${CURRENT}/refresh`, { unwrap: 'cart' }).then(toCart, noCartOn404),
    create: () => ecom.post(CURRENT, { body: { cart: {} }, unwrap: 'cart' }).then(toCart),
    add: (catalogItems) => post('add-line-items', { catalogItems }),
    setQuantities(quantities, cart) {
      const lineItems = quantities.map(([lineItemId, newQuantity]) => ({
        lineItemId,
        quantity: { newQuantity },
      }))
      return postToCart('update-line-items', { lineItems }, cart)
    },
    remove: (lineItemIds, cart) => postToCart('remove-line-items', { lineItemIds }, cart),
    applyCoupon(code, id) {
      const body = { coupon: { code } }
      return id ? postToCart('add-coupon', body, { ...NO_CART, id }) : post('add-coupon', body)
    },
    removeCoupon: ({ couponId }) => post('remove-coupon', { couponId }),
    applyGiftCard: (code) => post('add-gift-card', { giftCard: { code } }),
    removeGiftCard: ({ giftCardId }) => post('remove-gift-card', { giftCardId }),
    async setDelivery({ address, method }, onStep) {
      if (!method) return update({ deliveryInfo: { address } })
      if (address) onStep(await update({ deliveryInfo: { address } }))
      return post('set-delivery-method', { deliveryMethod: method })
    },
    setNote: (note) => update({ note }),
    clear: (cart) =>
      inCart(cart, (id = 'current') =>
        ecom.delete('/ecom/v2/carts/{id}', { params: { id }, unwrap: null }).then(() => NO_CART),
      ),
  }
}
