import { type Handler, Hono } from 'hono'
import { type Input, optionalBoolean, optionalEnum, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readLocale } from '../../kernel/locale'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { assertNotOrdered, currentCart, deleteCart, editCart, newCart } from '../cart/storage'
import type { CheckoutSessions } from '../checkout/sessions'
import { placeOrder } from '../orders/place-order'
import { askingCarrier, withQuote } from '../plugins/quote'
import { refusal } from '../refusals'
import { type Edit, type Shop, visibleTo } from '../shop'
import type { Wire } from '../wire'
import * as cartEdits from './cart-edits'
import { cartV2 } from './cart-view'
import * as lineEdits from './line-edits'
import { summaryV2 } from './summary-view'

/** Every call takes `current` or a cart's id. */
const CART = '/ecom/v2/carts/:cartId'

const actions: Record<string, Edit> = {
  'update-line-items': lineEdits.updateLineItems,
  'remove-line-items': lineEdits.removeLineItems,
  'add-coupon': cartEdits.addCoupon,
  'remove-coupon': cartEdits.removeCoupon,
  'set-delivery-method': cartEdits.setDeliveryMethod,
  'remove-delivery-method': cartEdits.removeDeliveryMethod,
  'add-gift-card': cartEdits.addGiftCard,
  'remove-gift-card': cartEdits.removeGiftCard,
  refresh: cartEdits.refreshCart,
}

/** Guess: an estimate that names no kind of validation is validated as a `CART`. */
const VALIDATIONS = {
  SKIP_VALIDATIONS: false,
  PRE_CHECKOUT_VALIDATIONS: 'CART',
  CHECKOUT_VALIDATIONS: 'CHECKOUT',
} as const
const VALIDATION_NAMES = Object.keys(VALIDATIONS) as (keyof typeof VALIDATIONS)[]

interface Call {
  cart: Cart
  input: Input
  caller: Caller
}

type Finder = (cartId: string, caller: Caller) => Cart

export function v2Routes(shop: Shop, sessions: CheckoutSessions): Hono {
  const { context } = shop
  const routes = new Hono()

  const existingCart: Finder = (id, caller) => {
    const isCurrent = id === 'current'
    const cart = isCurrent ? currentCart(shop, caller.id) : visibleTo(caller, shop.carts.get(id))
    if (cart) return cart
    throw refusal(
      isCurrent ? 'CURRENT_CART_NOT_FOUND' : 'CART_NOT_FOUND',
      'The cart does not exist.',
    )
  }

  const existingOrNewCart: Finder = (id, caller) =>
    id === 'current' && !currentCart(shop, caller.id)
      ? newCart(shop, caller)
      : existingCart(id, caller)

  // Guess: a cart from `createCart` stands beside the caller's current one, and leaves it alone.
  const separateCart: Finder = (_id, caller) => ({ ...newCart(shop, caller), separate: true })

  /** Nothing is awaited between finding the cart and saving it, so calls cannot interleave. */
  function withCart(
    answer: (call: Call) => Wire | Promise<Wire>,
    find: Finder = existingCart,
  ): Handler {
    return async (c) => {
      const caller = context.authenticate(c)
      const input = await readInput(c)
      const locale = readLocale(c, shop.currency.code)
      const findCart = (): Cart => ({ ...find(c.req.param('cartId') ?? 'current', caller), locale })
      return c.json(await askingCarrier(shop, findCart, (cart) => answer({ cart, input, caller })))
    }
  }

  function apply(edit: Edit, { cart, input, caller }: Call): Cart {
    return editCart(shop, cart, caller, (draft) => edit(shop, draft, input, caller))
  }

  function editing(edit: Edit): (call: Call) => Wire {
    return (call) => ({ cart: cartV2(shop, apply(edit, call)) })
  }

  /**
   * An add answers without pictures. Guess: the answer to an add lacks the pictures of the cart's
   * earlier lines too.
   */
  function add(call: Call): Wire {
    return { cart: cartV2(shop, apply(lineEdits.addLineItems, call), { pictures: false }) }
  }

  function cartToPrice(call: Call): Cart {
    assertNotOrdered(call.cart)
    const refresh = optionalBoolean(call.input.refreshCart, 'refreshCart')
    return refresh ? apply(cartEdits.refreshCart, call) : call.cart
  }

  function create(call: Call): Wire {
    // Guess: a second current cart is refused, rather than replacing the first.
    if (call.cart.revision > 0) {
      throw refusal('CURRENT_CART_ALREADY_EXISTS', 'The caller already has a current cart.')
    }
    return editing(cartEdits.createCart)(call)
  }

  /** Guess: a read shows the prices and stock of the last refresh. */
  function read({ cart }: Call): Wire {
    return { cart: cartV2(shop, cart) }
  }

  function remove({ cart, caller }: Call): Wire {
    deleteCart(shop, cart, caller)
    return {}
  }

  async function estimate(call: Call): Promise<Wire> {
    const flag = (name: string): boolean => optionalBoolean(call.input[name], name) ?? false
    const components = {
      delivery: flag('calculateDelivery'),
      tax: flag('calculateTax'),
      fees: flag('calculateAdditionalFees'),
      giftCard: flag('calculateGiftCards'),
    }
    const validate =
      VALIDATIONS[
        optionalEnum(call.input.validationConfig, 'validationConfig', VALIDATION_NAMES) ??
          'PRE_CHECKOUT_VALIDATIONS'
      ]
    const cart = await withQuote(shop, cartToPrice(call), { ...components, validate })
    return { cart: cartV2(shop, cart), summary: summaryV2(shop, cart, components) }
  }

  async function calculate(call: Call): Promise<Wire> {
    const cart = await withQuote(shop, cartToPrice(call), { validate: 'CHECKOUT' })
    const summary = summaryV2(shop, cart, {})
    context.emit({
      type: 'wix.ecom.v2.cart_calculated',
      kind: 'action',
      entityId: cart.id,
      payload: summary,
      caller: call.caller,
    })
    return { cart: cartV2(shop, cart), summary }
  }

  function getCheckoutUrl({ cart, caller }: Call): Wire {
    if (!context.settings.published) throw refusal('SITE_NOT_PUBLISHED', 'Publish the site first.')
    return {
      checkoutUrl: sessions.start({ checkoutId: cart.id, caller, language: cart.locale.language }),
    }
  }

  /** Guess: placing an order without a payment leaves it unpaid. */
  function order({ cart }: Call): Wire {
    assertNotOrdered(cart)
    return { orderId: placeOrder(shop, refreshed(shop, cart), 'offline').id, completed: false }
  }

  routes.get(CART, withCart(read))
  routes.post('/ecom/v2/carts/current', withCart(create, existingOrNewCart))
  routes.post('/ecom/v2/carts', withCart(create, separateCart))
  routes.patch(CART, withCart(editing(cartEdits.updateCart)))
  routes.delete(CART, withCart(remove))
  routes.post(`${CART}/add-line-items`, withCart(add, existingOrNewCart))
  for (const [action, edit] of Object.entries(actions)) {
    routes.post(`${CART}/${action}`, withCart(editing(edit)))
  }
  routes.post(`${CART}/estimate`, withCart(estimate))
  routes.post(`${CART}/calculate`, withCart(calculate))
  routes.post(`${CART}/get-checkout-url`, withCart(getCheckoutUrl))
  routes.post(`${CART}/place-order`, withCart(order))
  return routes
}
