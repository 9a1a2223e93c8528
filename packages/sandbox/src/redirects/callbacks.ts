import { Hono } from 'hono'
import { html } from 'hono/html'
import { type Input, optionalObject, optionalString } from '../kernel/body'
import type { Context } from '../kernel/context'
import { messagePage } from '../pages/parts'
import { checkCallback, isAllowedCallback, webUrl } from './allowed'

const REFUSED_PATH = '/sandbox/callback-refused'

const NAMES = [
  'postFlowUrl',
  'thankYouPageUrl',
  'cartPageUrl',
  'loginUrl',
  'bookingsServiceListUrl',
  'planListUrl',
] as const

/** Where the hosted pages send the shopper. */
export type Callbacks = Partial<Record<(typeof NAMES)[number], string>>

/** A domain that is not allowed passes here, and fails only when the shopper returns to it. */
export function readCallbacks({ settings, origin }: Context, input: Input): Callbacks {
  const given = optionalObject(input.callbacks, 'callbacks') ?? {}
  const callbacks: Callbacks = {}
  for (const name of NAMES) {
    const url = optionalString(given[name], `callbacks.${name}`)
    if (!url) continue
    const host = webUrl(url)?.hostname
    // Guess: a callback that is no web address fails the call, with 400.
    if (!host) checkCallback(settings, url, `callbacks.${name}`)
    callbacks[name] =
      host && !isAllowedCallback(settings, url)
        ? `${origin()}${REFUSED_PATH}?${new URLSearchParams({ host })}`
        : new URL(url).href
  }
  return callbacks
}

export function refusedCallbackRoutes(): Hono {
  return new Hono().get(REFUSED_PATH, (c) => {
    const advice = html`<code>${c.req.query('host')}</code> is not an allowed redirect domain. Add
      it to the sandbox's <code>redirectDomains</code> option, and on a real site to the OAuth app.`
    return c.html(messagePage('You cannot return to the shop', advice), 403)
  })
}
