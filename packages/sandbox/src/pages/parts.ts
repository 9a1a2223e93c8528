import type { Context as HonoContext } from 'hono'
import { html } from 'hono/html'
import { type Html, page } from './layout'

/** The fields of a submitted form. */
export type Form = Partial<Record<string, string>>

export async function readForm(c: HonoContext): Promise<Form> {
  return Object.fromEntries(new URLSearchParams(await c.req.text()))
}

export function errorNote(message: string | undefined): Html | undefined {
  return message ? html`<p class="error" role="alert">${message}</p>` : undefined
}

/** The caller has checked that `url` is allowed. */
export function backToShop(url: string | undefined): Html | undefined {
  return url ? html`<a class="button" href="${url}">Back to the shop</a>` : undefined
}

export function messagePage(title: string, message: Html | string, returnUrl?: string): Html {
  return page(title, html`<div class="card"><p>${message}</p></div>${backToShop(returnUrl)}`)
}

export function expiredPage(): Html {
  const advice = 'It has expired or has been used. Go back to the shop and start again.'
  return messagePage('This link no longer works', advice)
}
