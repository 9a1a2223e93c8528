import { Hono } from 'hono'
import { html } from 'hono/html'
import { type Html, page } from '../../pages/layout'
import { errorNote } from '../../pages/parts'
import type { Shop } from '../shop'
import { orderControls, whyNotPayable } from './controls'
import type { Ledger } from './model'
import { receipt } from './receipt'

export const ORDERS_PATH = '/sandbox/orders'

function whyNoButton(shop: Shop, ledger: Ledger): string | undefined {
  const { status, number } = ledger.order
  return status === 'CANCELED' ? `Order ${number} was cancelled` : whyNotPayable(shop, ledger)
}

function orderCard(shop: Shop, ledger: Ledger): Html {
  const { id, number, buyerInfo, ...order } = ledger.order
  const tracking = ledger.fulfillments.flatMap((each) => each.trackingInfo?.trackingNumber ?? [])
  const payForm = html`<form method="post" action="${ORDERS_PATH}/${id}/pay">
    <button>Mark paid</button>
  </form>`
  return html`<article class="card" id="order-${number}">
    <h2>Order ${number}</h2>
    ${receipt(shop, ledger)}
    <dl class="facts">
      <div><dt>E-mail</dt><dd>${buyerInfo.email}</dd></div>
      <div><dt>Status</dt><dd><code>${order.status}</code></dd></div>
      <div><dt>Payment</dt><dd><code>${order.paymentStatus}</code></dd></div>
      <div><dt>Fulfilment</dt><dd><code>${order.fulfillmentStatus}</code></dd></div>
    </dl>
    <dl>
      ${tracking.length > 0 ? html`<dt>Tracking numbers</dt>` : ''}
      ${tracking.map((trackingNumber) => html`<dd><code>${trackingNumber}</code></dd>`)}
      <dt>Id</dt><dd><code>${id}</code></dd>
    </dl>
    ${whyNoButton(shop, ledger) ? '' : payForm}
  </article>`
}

function ordersPage(shop: Shop, problem?: string): Html {
  const ledgers = [...shop.ledgers.values()].reverse()
  const summary = ledgers.length > 0 ? 'Newest first.' : 'Nothing yet. Placed orders appear here.'
  const body = html`${errorNote(problem)}
    <p class="row muted">${summary} <a href="${ORDERS_PATH}">Refresh</a></p>
    ${ledgers.map((ledger) => orderCard(shop, ledger))}`
  return page('Orders', body)
}

export function ordersPageRoutes(shop: Shop): Hono {
  const { payOrder } = orderControls(shop)
  return new Hono()
    .get(ORDERS_PATH, (c) => c.html(ordersPage(shop), 200, { 'Cache-Control': 'no-store' }))
    .post(`${ORDERS_PATH}/:id/pay`, (c) => {
      const ledger = shop.ledgers.get(c.req.param('id'))
      if (!ledger) return c.html(ordersPage(shop, 'There is no order with this id.'), 404)
      const problem = whyNoButton(shop, ledger)
      if (problem) return c.html(ordersPage(shop, `${problem}.`), 409)
      payOrder(ledger.order.id)
      return c.redirect(`${ORDERS_PATH}#order-${ledger.order.number}`, 303)
    })
}
