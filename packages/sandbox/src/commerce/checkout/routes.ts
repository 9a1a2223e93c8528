import { createHash } from 'node:crypto'
import { Hono } from 'hono'
import { PlatformError } from '../../kernel/errors'
import { type Cart, shortLines } from '../cart/model'
import { placeOrder, shortage } from '../orders/place-order'
import { calculateTotals } from '../pricing/totals'
import type { Shop } from '../shop'
import { type CheckoutForm, checkForm, prefilledForm, submittedForm, withForm } from './form'
import { type CheckoutView, checkoutPage, confirmationPage, notFoundPage } from './pages'
import { CHECKOUT_PATH, type CheckoutSessions, type CheckoutVisit, urlAfterOrder } from './sessions'

/** Changes with anything that the shopper is asked to pay for, and with the amount. */
function fingerprintOf(shop: Shop, purchase: Cart): string {
  const { total, giftCard } = calculateTotals(shop, purchase)
  const parts = purchase.lines.map(({ id, requested, item }) => `${id} ${requested} ${item.price}`)
  return createHash('sha256')
    .update([...parts, purchase.coupon?.code, total, giftCard].join())
    .digest('base64url')
}

function changedTotal(shop: Shop, purchase: Cart): string {
  const { total, giftCard } = calculateTotals(shop, purchase)
  const due = shop.currency.format(total - giftCard)
  return `The order has changed, and its total is now ${due}. Check it and place it again.`
}

function messageOf(error: unknown): string {
  if (error instanceof PlatformError) return error.message
  throw error
}

/** The page for a form, priced with its details. */
function viewOf(shop: Shop, visit: CheckoutVisit, form: CheckoutForm): CheckoutView {
  const purchase = withForm(visit.purchase, form)
  const fingerprint = fingerprintOf(shop, purchase)
  const view = { purchase, callbacks: visit.callbacks, form, fingerprint }
  try {
    checkForm(shop, purchase, form)
    return view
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
    return c.html(checkoutPage(shop, viewOf(shop, visit, prefilledForm(shop, visit.purchase))))
  })

  routes.post(path, async (c) => {
    const fields = Object.fromEntries(new URLSearchParams(await c.req.text()))
    // Nothing is awaited from here on, so a second submission finds the first one's order.
    const visit = sessions.open(c.req.param('sessionId'))
    if (!visit) return c.html(notFoundPage(), 404)
    const { orderId } = visit.purchase
    if (orderId) return c.redirect(urlAfterOrder(visit, orderId), 303)

    const view = viewOf(shop, visit, submittedForm(shop, visit.purchase, fields))
    if (view.error) return c.html(checkoutPage(shop, view), 400)
    if (fields.intent === 'review') return c.html(checkoutPage(shop, view))
    if (fields.fingerprint && fields.fingerprint !== view.fingerprint) {
      // A shortage changes the total too, and is the better explanation.
      const error =
        shortLines(view.purchase).map(shortage).join(' ') || changedTotal(shop, view.purchase)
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
