import { type Handler, Hono, type Context as HonoContext, type MiddlewareHandler } from 'hono'
import { type Input, optionalBoolean, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { plainError } from '../../kernel/errors'
import { type Locale, readLocale } from '../../kernel/locale'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { currentCart, deleteCart, editCart, newCart } from '../cart/storage'
import type { CheckoutSessions } from '../checkout/sessions'
import { askingCarrier, withQuote } from '../plugins/quote'
import { refusal } from '../refusals'
import { type Edit, type Shop, visibleTo } from '../shop'
import { cartV1 } from './cart-view'
import { checkoutV1Routes } from './checkout-routes'
import { createCheckout } from './checkouts'
import * as edits from './edits'
import { estimateV1 } from './totals-view'

/** Every call takes `current` or a cart's id. */
const CART = '/ecom/v1/carts/:cartId'

function findCart(shop: Shop, id: string, caller: Caller, create: boolean): Cart {
  if (id === 'current') {
    const cart = currentCart(shop, caller.id) ?? (create ? newCart(shop, caller) : undefined)
    if (!cart) throw refusal('OWNED_CART_NOT_FOUND', 'The caller has no current cart.')
    return cart
  }
  const cart = visibleTo(caller, shop.carts.get(id))
  // V1 deletes a cart once it is bought.
  if (!cart || cart.orderId) throw refusal('CART_NOT_FOUND', 'The cart does not exist.')
  return cart
}

export function v1Routes(shop: Shop, sessions: CheckoutSessions): Hono {
  const { context } = shop
  const routes = new Hono()

  const localeOf = (c: HonoContext): Locale => readLocale(c, shop.currency.code)

  /** Guess: V1 shows present prices and stock on every call, as it has no call to refresh them. */
  function ownedCart(c: HonoContext, { create = false } = {}): Cart {
    const caller = context.authenticate(c)
    const cart = findCart(shop, c.req.param('cartId') ?? '', caller, create)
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

  const unlessRemoved: MiddlewareHandler = (_c, next) => {
    if (!context.settings.cartV1) throw plainError(404, 'Not found')
    return next()
  }
  routes.use('/ecom/v1/carts/*', unlessRemoved)
  routes.use('/ecom/v1/checkouts/*', unlessRemoved)

  // Guess: a cart from `createCart` stands beside the caller's current one, as on V2.
  routes.post('/ecom/v1/carts', async (c) => {
    const caller = context.authenticate(c)
    const input = await readInput(c)
    const blank = { ...newCart(shop, caller), separate: true, locale: localeOf(c) }
    const cart = editCart(shop, blank, caller, (draft) => {
      edits.updateCart(shop, draft, input, caller)
      if (draft.lines.length > 0) return
      throw refusal('CANT_CREATE_CART_WITHOUT_ITEMS', 'A new cart needs a line.')
    })
    return c.json({ cart: cartV1(shop, cart) })
  })

  routes.get(CART, (c) => c.json({ cart: cartV1(shop, ownedCart(c)) }))
  routes.patch(CART, editing(edits.updateCart))
  routes.post(`${CART}/add-to-cart`, editing(edits.addToCart, { create: true }))
  routes.post(`${CART}/remove-line-items`, editing(edits.removeLineItems))
  routes.post(`${CART}/update-line-items-quantity`, editing(edits.updateQuantities))
  routes.post(`${CART}/remove-coupon`, editing(edits.removeCoupon))

  routes.delete(CART, (c) => {
    deleteCart(shop, ownedCart(c), context.authenticate(c))
    return c.json({})
  })

  routes.post(`${CART}/estimate-totals`, async (c) => {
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

  routes.post(`${CART}/create-checkout`, async (c) =>
    c.json({ checkoutId: await withCart(c, (...call) => createCheckout(shop, ...call)) }),
  )

  routes.route('/', checkoutV1Routes(shop, sessions))
  return routes
}
