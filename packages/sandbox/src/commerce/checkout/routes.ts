import { Hono } from 'hono'
import { readForm } from '../../pages/parts'
import type { Shop } from '../shop'
import { checkoutPage, confirmationPage, notFoundPage } from './pages'
import { orderReviewed, quoteForm, reviewPurchase } from './review'
import { CHECKOUT_PATH, type CheckoutSessions, urlAfterOrder } from './sessions'

export function checkoutRoutes(shop: Shop, sessions: CheckoutSessions): Hono {
  return new Hono().on(['GET', 'POST'], `${CHECKOUT_PATH}/:sessionId`, async (c) => {
    // Going back after paying must not show the form again.
    c.header('Cache-Control', 'no-store')
    const submitted = c.req.method === 'POST'
    const fields = submitted ? await readForm(c) : {}
    const open = (): ReturnType<CheckoutSessions['open']> =>
      sessions.open(c.req.param('sessionId'), c.req.query('lang'))
    const before = open()?.purchase
    const quote = before?.orderId ? before.quote : before && (await quoteForm(shop, before, fields))

    // Nothing is awaited from here on, so a second submission finds the first one's order.
    const visit = open()
    if (!visit || !quote) return c.html(notFoundPage(), 404)
    const order = shop.orders.get(visit.purchase.orderId ?? '')
    if (order && submitted) return c.redirect(urlAfterOrder(visit, order.id), 303)
    if (order) return c.html(confirmationPage(shop, order, visit.callbacks))

    const review = reviewPurchase(shop, visit.purchase, fields, quote)
    if (submitted && fields.intent !== 'review' && !review.obstacle) {
      return c.redirect(urlAfterOrder(visit, orderReviewed(shop, review)), 303)
    }
    const status = (submitted && review.obstacle?.status) || 200
    return c.html(checkoutPage(shop, review, visit.callbacks), status)
  })
}
