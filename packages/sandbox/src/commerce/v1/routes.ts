import { type Handler, Hono, type Context as HonoContext, type MiddlewareHandler } from 'hono'
import { type Input, optionalBoolean, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { plainError } from '../../kernel/errors'
import { type Locale, readLocale } from '../../kernel/locale'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { currentCart, deleteCart, editCart, newCart } from '../cart/storage'
import { askingCarrier, withQuote } from '../plugins/quote'
import { refusal } from '../refusals'
import { type Edit, type Shop, visibleTo } from '../shop'
import type { Wire } from '../wire'
import { cartV1 } from './cart-view'
import { createCheckout, createLoneCheckout } from './checkouts'
import * as edits from './edits'
import { checkoutV1, estimateV1 } from './totals-view'

const CURRENT = '/ecom/v1/carts/current'

export function v1Routes(shop: Shop): Hono {
  const { context } = shop
  const routes = new Hono()

  const localeOf = (c: HonoContext): Locale => readLocale(c, shop.currency.code)

  /** Guess: V1 shows present prices and stock on every call, as it has no call to refresh them. */
  function ownedCart(c: HonoContext, { create = false } = {}): Cart {
    const caller = context.authenticate(c)
    const cart = currentCart(shop, caller.id) ?? (create ? newCart(shop, caller) : undefined)
    if (!cart) throw refusal('OWNED_CART_NOT_FOUND', 'The caller has no current cart.')
    return { ...refreshed(shop, cart), locale: localeOf(c) }
  }

  async function withCart<Result>(
    c: HonoContext,
    work: (cart: Cart, input: Input, caller: Caller) => Result,
    options?: { create: boolean },
  ): Promise<Result> {
    const caller = context.authenticate(c)
    const input = await readInput(c)
    return askingCarrier(
      shop,
      () => ownedCart(c, options),
      (cart) => work(cart, input, caller),
    )
  }

  function editing(edit: Edit, options?: { create: boolean }): Handler {
    const apply = (cart: Cart, input: Input, caller: Caller): Cart =>
      editCart(shop, cart, caller, (draft) => edit(shop, draft, input, caller))
    return async (c) => c.json({ cart: cartV1(shop, await withCart(c, apply, options)) })
  }

  async function showCheckout(checkout: Cart): Promise<Wire> {
    if (checkout.orderId) return { checkout: checkoutV1(shop, checkout) }
    const quoted = await withQuote(shop, refreshed(shop, checkout), { validate: 'CHECKOUT' })
    return { checkout: checkoutV1(shop, quoted) }
  }

  const unlessRemoved: MiddlewareHandler = (_c, next) => {
    if (!context.settings.cartV1) throw plainError(404, 'Not found')
    return next()
  }
  routes.use('/ecom/v1/carts/*', unlessRemoved)
  routes.use('/ecom/v1/checkouts/*', unlessRemoved)

  routes.get(CURRENT, (c) => c.json({ cart: cartV1(shop, ownedCart(c)) }))
  routes.patch(CURRENT, editing(edits.updateCart))
  routes.post(`${CURRENT}/add-to-cart`, editing(edits.addToCart, { create: true }))
  routes.post(`${CURRENT}/remove-line-items`, editing(edits.removeLineItems))
  routes.post(`${CURRENT}/update-line-items-quantity`, editing(edits.updateQuantities))
  routes.post(`${CURRENT}/remove-coupon`, editing(edits.removeCoupon))

  routes.delete(CURRENT, (c) => {
    deleteCart(shop, ownedCart(c), context.authenticate(c))
    return c.json({})
  })

  routes.post(`${CURRENT}/estimate-totals`, async (c) => {
    const { cart, addressed, components } = await withCart(c, (cart, input) => ({
      cart,
      addressed: edits.withDestination(shop, cart, input),
      components: {
        tax: optionalBoolean(input.calculateTax, 'calculateTax'),
        delivery: optionalBoolean(input.calculateShipping, 'calculateShipping'),
        fees: optionalBoolean(input.calculateAdditionalFees, 'calculateAdditionalFees'),
      },
    }))
    const estimate = estimateV1(shop, await withQuote(shop, addressed, components), components)
    return c.json({ cart: cartV1(shop, cart), ...estimate })
  })

  routes.post(`${CURRENT}/create-checkout`, async (c) =>
    c.json({ checkoutId: await withCart(c, (...call) => createCheckout(shop, ...call)) }),
  )

  routes.post('/ecom/v1/checkouts', async (c) => {
    const blank = { ...newCart(shop, context.authenticate(c)), locale: localeOf(c) }
    return c.json(await showCheckout(createLoneCheckout(shop, blank, await readInput(c))))
  })

  routes.get('/ecom/v1/checkouts/:id', async (c) => {
    const checkout = visibleTo(context.authenticate(c), shop.checkouts.get(c.req.param('id')))
    if (!checkout) throw refusal('CHECKOUT_NOT_FOUND', 'There is no checkout with this id.')
    return c.json(await showCheckout({ ...checkout, locale: localeOf(c) }))
  })

  return routes
}
