import { Hono } from 'hono'
import { html } from 'hono/html'
import { type Html, page } from '../../pages/layout'
import type { Mail } from '../mailbox'

export const MAILBOX_PATH = '/sandbox/mailbox'

function mailCard({ subject, to, sentAt, code, link }: Mail): Html {
  return html`<article class="card">
    <h2>${subject}</h2>
    <p class="muted">To ${to} · <time datetime="${sentAt}">${sentAt.slice(11, 19)} UTC</time></p>
    ${code && html`<p><code class="large">${code}</code></p>`}
    ${link && html`<a class="button secondary" href="${link}">Choose a password</a>`}
  </article>`
}

export function mailboxRoutes(mails: readonly Mail[]): Hono {
  return new Hono().get(MAILBOX_PATH, (c) => {
    const summary = mails.length > 0 ? 'Newest first.' : 'Nothing yet. Codes and links arrive here.'
    const body = html`<p class="row muted">${summary} <a href="${MAILBOX_PATH}">Refresh</a></p>
      ${mails.map(mailCard).reverse()}`
    return c.html(page('Mailbox', body), 200, { 'Cache-Control': 'no-store' })
  })
}
