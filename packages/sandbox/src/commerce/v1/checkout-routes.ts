import { type Handler, Hono, type Context as HonoContext } from 'hono'
import { readInput } from '../../kernel/body'
import { readLocale } from '../../kernel/locale'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { newCart } from '../cart/storage'
import type { CheckoutSessions } from '../checkout/sessions'
import { placeOrder } from '../orders/place-order'
import { askingCarrier, withQuote } from '../plugins/quote'
import { refusal } from '../refusals'
import { type Edit, type Shop, visibleTo } from '../shop'
import type { Wire } from '../wire'
import { createLoneCheckout, saveCheckout } from './checkouts'
import * as edits from './edits'
import { checkoutV1 } from './totals-view'

const CHECKOUT = '/ecom/v1/checkouts/:id'

const actions: Record<string, Edit> = {
  'add-to-checkout': edits.addToCart,
  'remove-line-items': edits.removeLineItems,
  'update-line-items-quantity': edits.updateQuantities,
  'remove-coupon': edits.removeCoupon,
  'remove-gift-card': edits.removeGiftCard,
}

export function checkoutV1Routes(shop: Shop, sessions: CheckoutSessions): Hono {
  const { context } = shop
  const routes = new Hono()

  /** At present prices and stock, unless it has been ordered. */
  function ownedCheckout(c: HonoContext, id = c.req.param('id')): Cart {
    const found = visibleTo(context.authenticate(c), shop.checkouts.get(id ?? ''))
    if (!found) throw refusal('CHECKOUT_NOT_FOUND', 'There is no checkout with this id.')
    const checkout = { ...found, locale: readLocale(c, shop.currency.code) }
    return checkout.orderId ? checkout : refreshed(shop, checkout)
  }

  async function show(checkout: Cart): Promise<Wire> {
    const shown = checkout.orderId
      ? checkout
      : await withQuote(shop, checkout, { validate: 'CHECKOUT' })
    return { checkout: checkoutV1(shop, shown) }
  }

  function editing(edit: Edit): Handler {
    return async (c) => {
      const caller = context.authenticate(c)
      const input = await readInput(c)
      const apply = (draft: Cart): Cart => {
        if (draft.orderId) throw refusal('CHECKOUT_IS_COMPLETE', 'The checkout has been ordered.')
        edit(shop, draft, input, caller)
        draft.updatedAt = context.clock.now()
        saveCheckout(shop, draft, caller)
        return draft
      }
      return c.json(await show(await askingCarrier(shop, () => ownedCheckout(c), apply)))
    }
  }

  routes.post('/ecom/v1/checkouts', async (c) => {
    const locale = readLocale(c, shop.currency.code)
    const blank = { ...newCart(shop, context.authenticate(c)), locale }
    return c.json(await show(createLoneCheckout(shop, blank, await readInput(c))))
  })

  routes.get('/ecom/v1/checkouts/by-cart-id/:id', async (c) => {
    const checkoutId = shop.carts.get(c.req.param('id'))?.checkoutId ?? ''
    return c.json(await show(ownedCheckout(c, checkoutId)))
  })

  routes.get(CHECKOUT, async (c) => c.json(await show(ownedCheckout(c))))
  routes.patch(CHECKOUT, editing(edits.updateCheckout))
  for (const [action, edit] of Object.entries(actions)) {
    routes.post(`${CHECKOUT}/${action}`, editing(edit))
  }

  routes.get(`${CHECKOUT}/checkout-url`, (c) => {
    const { id, locale } = ownedCheckout(c)
    const request = { checkoutId: id, caller: context.authenticate(c), language: locale.language }
    return c.json({ checkoutUrl: sessions.start(request) })
  })

  // Guess: `create-order` without a payment places the order unpaid.
  routes.post(`${CHECKOUT}/create-order`, (c) => {
    const checkout = ownedCheckout(c)
    if (checkout.orderId) throw refusal('CHECKOUT_ALREADY_PAID', 'The checkout has been ordered.')
    return c.json({ orderId: placeOrder(shop, checkout, 'offline').id })
  })

  return routes
}
