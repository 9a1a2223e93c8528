import { Hono } from 'hono'
import { html } from 'hono/html'
import type { Context } from '../kernel/context'
import { createTickets, MINUTE_MS } from '../kernel/tickets'
import { page } from '../pages/layout'
import { backToShop, expiredPage } from '../pages/parts'

const PATH = '/sandbox/hosted'

export interface Placeholder {
  title: string
  /** What the redirect session said about the flow, by field name. */
  details: [name: string, value: string][]
  returnUrl?: string
}

/** Pages in place of the hosted flows that the sandbox does not play out. `open` gives a URL. */
export function createPlaceholders(context: Context): {
  routes: Hono
  open(placeholder: Placeholder): string
} {
  const visits = createTickets<Placeholder>(context.clock, 60 * MINUTE_MS)
  return {
    open: (placeholder) => `${context.origin()}${PATH}?ticket=${visits.issue(placeholder)}`,
    routes: new Hono().get(PATH, (c) => {
      const visit = visits.find(c.req.query('ticket'))
      if (!visit) return c.html(expiredPage(), 404)
      const details = visit.details.map(
        ([name, value]) => html`<dt>${name}</dt><dd><code>${value}</code></dd>`,
      )
      const body = html`<div class="card">
          <p>A real site shows its own page here. The sandbox books and sells nothing on this one.</p>
          ${details.length > 0 && html`<dl>${details}</dl>`}
        </div>
        ${backToShop(visit.returnUrl)}`
      return c.html(page(visit.title, body))
    }),
  }
}
