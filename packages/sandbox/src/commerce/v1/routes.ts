import { type Handler, Hono, type MiddlewareHandler } from 'hono'
import { optionalBoolean, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { plainError } from '../../kernel/errors'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { currentCart, deleteCart, editCart, newCart } from '../cart/storage'
import { refusal } from '../refusals'
import { type Edit, type Shop, visibleTo } from '../shop'
import { cartV1 } from './cart-view'
import { createCheckout } from './checkouts'
import * as edits from './edits'
import { checkoutV1, estimateV1 } from './totals-view'

const CURRENT = '/ecom/v1/carts/current'

export function v1Routes(shop: Shop): Hono {
  const { context } = shop
  const routes = new Hono()

  /** Guess: V1 shows present prices and stock on every call, as it has no call to refresh them. */
  function ownedCart(caller: Caller, { create = false } = {}): Cart {
    const cart = currentCart(shop, caller.id) ?? (create ? newCart(shop, caller) : undefined)
    if (!cart) throw refusal('OWNED_CART_NOT_FOUND', 'The caller has no current cart.')
    return refreshed(shop, cart)
  }

  function editing(edit: Edit, options?: { create: boolean }): Handler {
    return async (c) => {
      const caller = context.authenticate(c)
      const input = await readInput(c)
      const change = (draft: Cart): void => edit(shop, draft, input, caller)
      const cart = editCart(shop, ownedCart(caller, options), caller, change)
      return c.json({ cart: cartV1(shop, cart) })
    }
  }

  const unlessRemoved: MiddlewareHandler = (_c, next) => {
    if (!context.settings.cartV1) throw plainError(404, 'Not found')
    return next()
  }
  routes.use('/ecom/v1/carts/*', unlessRemoved)
  routes.use('/ecom/v1/checkouts/*', unlessRemoved)

  routes.get(CURRENT, (c) => c.json({ cart: cartV1(shop, ownedCart(context.authenticate(c))) }))
  routes.patch(CURRENT, editing(edits.updateCart))
  routes.post(`${CURRENT}/add-to-cart`, editing(edits.addToCart, { create: true }))
  routes.post(`${CURRENT}/remove-line-items`, editing(edits.removeLineItems))
  routes.post(`${CURRENT}/update-line-items-quantity`, editing(edits.updateQuantities))
  routes.post(`${CURRENT}/remove-coupon`, editing(edits.removeCoupon))

  routes.delete(CURRENT, (c) => {
    const caller = context.authenticate(c)
    deleteCart(shop, ownedCart(caller), caller)
    return c.json({})
  })

  routes.post(`${CURRENT}/estimate-totals`, async (c) => {
    const caller = context.authenticate(c)
    const input = await readInput(c)
    const cart = ownedCart(caller)
    const estimate = estimateV1(shop, edits.withDestination(shop, cart, input), {
      tax: optionalBoolean(input.calculateTax, 'calculateTax'),
      delivery: optionalBoolean(input.calculateShipping, 'calculateShipping'),
    })
    return c.json({ cart: cartV1(shop, cart), ...estimate })
  })

  routes.post(`${CURRENT}/create-checkout`, async (c) => {
    const caller = context.authenticate(c)
    const input = await readInput(c)
    return c.json({ checkoutId: createCheckout(shop, ownedCart(caller), input, caller) })
  })

  routes.get('/ecom/v1/checkouts/:id', (c) => {
    const checkout = visibleTo(context.authenticate(c), shop.checkouts.get(c.req.param('id')))
    if (!checkout) throw refusal('CHECKOUT_NOT_FOUND', 'There is no checkout with this id.')
    const shown = checkout.orderId ? checkout : refreshed(shop, checkout)
    return c.json({ checkout: checkoutV1(shop, shown) })
  })

  return routes
}
