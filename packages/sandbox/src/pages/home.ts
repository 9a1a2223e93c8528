import { Hono } from 'hono'
import { html } from 'hono/html'
import type { Context, Site } from '../kernel/context'
import { credentials, seedMember } from '../kernel/credentials'
import { page } from './layout'

/** What someone needs to point an app at the sandbox, as labels and values. */
function connectionDetails(baseUrl: string, site: Site): [label: string, value: string][] {
  return [
    ['Base URL', baseUrl],
    ['Client id', credentials.clientId],
    ['API key', credentials.apiKey],
    ['Site id', site.siteId],
    ['App id', credentials.appId],
    ['App secret', credentials.appSecret],
    ['Instance id', site.instanceId],
    ['Member', `${seedMember.email} / ${seedMember.password}`],
  ]
}

export function homeRoutes({ origin, settings, site }: Context): Hono {
  return new Hono().get('/', (c) => {
    const details = connectionDetails(origin(), site).map(
      ([label, value]) => html`<dt>${label}</dt><dd><code>${value}</code></dd>`,
    )
    const body = html`<p>A local stand-in for a Wix store on Catalog ${settings.catalog.toUpperCase()}.
        It forgets everything when it stops.</p>
      <div class="card"><dl>${details}</dl></div>
      <a class="button secondary" href="/sandbox/orders">See the orders</a>
      <a class="button secondary" href="/sandbox/mailbox">Open the mailbox</a>`
    return c.html(page('Handcart Sandbox', body))
  })
}
