import { createHash } from 'node:crypto'
import { Hono } from 'hono'
import { PlatformError } from '../../kernel/errors'
import type { Cart } from '../cart/model'
import { placeOrder } from '../orders/place-order'
import type { Shop } from '../shop'
import { type CheckoutForm, prefilledForm, submittedForm, withForm } from './form'
import { type CheckoutView, checkoutPage, confirmationPage, notFoundPage } from './pages'
import { CHECKOUT_PATH, type CheckoutSessions, type CheckoutVisit, urlAfterOrder } from './sessions'

/** Changes with anything that the shopper is asked to pay for. */
function fingerprintOf({ lines, coupon }: Cart): string {
  const parts = lines.map(({ id, requested, item }) => `${id} ${requested} ${item.price}`)
  return createHash('sha256')
    .update([...parts, coupon?.code].join())
    .digest('base64url')
}

function messageOf(error: unknown): string {
  if (error instanceof PlatformError) return error.message
  throw error
}

/** The page for a form, priced with its details if they are valid. */
function viewOf({ purchase, callbacks }: CheckoutVisit, form: CheckoutForm): CheckoutView {
  const view = { purchase, callbacks, form, fingerprint: fingerprintOf(purchase) }
  try {
    return { ...view, purchase: withForm(purchase, form) }
  } catch (error) {
    return { ...view, error: messageOf(error) }
  }
}

export function checkoutRoutes(shop: Shop, sessions: CheckoutSessions): Hono {
  const routes = new Hono()
  const path = `${CHECKOUT_PATH}/:sessionId` as const

  routes.get(path, (c) => {
    // Going back after paying must not show the form again.
    c.header('Cache-Control', 'no-store')
    const visit = sessions.open(c.req.param('sessionId'))
    if (!visit) return c.html(notFoundPage(), 404)
    const order = shop.orders.get(visit.purchase.orderId ?? '')
    if (order) return c.html(confirmationPage(order, visit.callbacks))
    return c.html(checkoutPage(shop, viewOf(visit, prefilledForm(shop, visit.purchase))))
  })

  routes.post(path, async (c) => {
    const fields = Object.fromEntries(new URLSearchParams(await c.req.text()))
    // Nothing is awaited from here on, so a second submission finds the first one's order.
    const visit = sessions.open(c.req.param('sessionId'))
    if (!visit) return c.html(notFoundPage(), 404)
    const { orderId } = visit.purchase
    if (orderId) return c.redirect(urlAfterOrder(visit, orderId), 303)

    const view = viewOf(visit, submittedForm(shop, visit.purchase, fields))
    if (view.error) return c.html(checkoutPage(shop, view), 400)
    if (fields.intent === 'review') return c.html(checkoutPage(shop, view))
    if (fields.fingerprint && fields.fingerprint !== view.fingerprint) {
      const error = 'The cart or its prices have changed. Check the order and place it again.'
      return c.html(checkoutPage(shop, { ...view, error }), 409)
    }
    try {
      return c.redirect(urlAfterOrder(visit, placeOrder(shop, view.purchase).id), 303)
    } catch (error) {
      return c.html(checkoutPage(shop, { ...view, error: messageOf(error) }), 409)
    }
  })

  return routes
}
