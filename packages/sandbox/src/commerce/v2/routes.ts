import { type Handler, Hono, type Context as HonoContext } from 'hono'
import { type Input, optionalBoolean, readInput } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import type { Cart } from '../cart/model'
import { assertNotOrdered, currentCart, deleteCart, editCart, newCart } from '../cart/storage'
import type { CheckoutSessions } from '../checkout/sessions'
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

interface Call {
  cart: Cart
  input: Input
  caller: Caller
}

export function v2Routes(shop: Shop, sessions: CheckoutSessions): Hono {
  const { context } = shop
  const routes = new Hono()

  function findCart(c: HonoContext, caller: Caller, create: boolean): Cart {
    const id = c.req.param('cartId') ?? 'current'
    const cart =
      id === 'current' ? currentCart(shop, caller.id) : visibleTo(caller, shop.carts.get(id))
    if (cart) return cart
    if (id !== 'current') throw refusal('CART_NOT_FOUND', 'The cart does not exist.')
    if (create) return newCart(shop, caller)
    throw refusal('CURRENT_CART_NOT_FOUND', 'The caller has no current cart.')
  }

  /** Nothing is awaited between finding the cart and saving it, so calls cannot interleave. */
  function withCart(answer: (call: Call) => Wire, { create = false } = {}): Handler {
    return async (c) => {
      const caller = context.authenticate(c)
      const input = await readInput(c)
      const cart = findCart(c, caller, create)
      return c.json(answer({ cart, input, caller }))
    }
  }

  function apply(edit: Edit, { cart, input, caller }: Call): Cart {
    return editCart(shop, cart, caller, (draft) => edit(shop, draft, input, caller))
  }

  function editing(edit: Edit): (call: Call) => Wire {
    return (call) => ({ cart: cartV2(shop, apply(edit, call)) })
  }

  /** An add answers without pictures. Guess: that goes for the cart's earlier lines too. */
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

  function estimate(call: Call): Wire {
    const flag = (name: string): boolean => optionalBoolean(call.input[name], name) ?? false
    const components = {
      delivery: flag('calculateDelivery'),
      tax: flag('calculateTax'),
      giftCard: flag('calculateGiftCards'),
    }
    const cart = cartToPrice(call)
    return { cart: cartV2(shop, cart), summary: summaryV2(shop, cart, components) }
  }

  function calculate(call: Call): Wire {
    const cart = cartToPrice(call)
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
    return { checkoutUrl: sessions.start({ checkoutId: cart.id, caller }) }
  }

  routes.get(CART, withCart(read))
  routes.post('/ecom/v2/carts/current', withCart(create, { create: true }))
  routes.post('/ecom/v2/carts', async (c) => {
    const caller = context.authenticate(c)
    // Guess: this cart stands beside the caller's current one, and leaves it alone.
    const cart = { ...newCart(shop, caller), separate: true }
    return c.json(create({ cart, input: await readInput(c), caller }))
  })
  routes.patch(CART, withCart(editing(cartEdits.updateCart)))
  routes.delete(CART, withCart(remove))
  routes.post(`${CART}/add-line-items`, withCart(add, { create: true }))
  for (const [action, edit] of Object.entries(actions)) {
    routes.post(`${CART}/${action}`, withCart(editing(edit)))
  }
  routes.post(`${CART}/estimate`, withCart(estimate))
  routes.post(`${CART}/calculate`, withCart(calculate))
  routes.post(`${CART}/get-checkout-url`, withCart(getCheckoutUrl))
  return routes
}
