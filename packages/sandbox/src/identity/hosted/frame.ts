import { html } from 'hono/html'
import { type Html, page } from '../../pages/layout'
import { messagePage } from '../../pages/parts'
import { isAllowedOrigin } from '../../redirects/allowed'
import type { AuthRequest, LoginVisit, Realm } from '../realm'
import { authorizationResponse, type Outcome } from './outcome'

/** The origin of the page that embeds a login frame, and whether it may be told the outcome. */
export function frameOrigin(
  { context }: Realm,
  oauth: AuthRequest,
  referrer: string | undefined,
): { origin: string; allowed: boolean } {
  const asker = oauth.redirectUri ?? oauth.origin ?? referrer ?? ''
  const origin = URL.canParse(asker) ? new URL(asker).origin : 'unknown'
  return { origin, allowed: isAllowedOrigin(context.settings, origin) }
}

/** The page that ends a `web_message` login by posting to the page that embeds or opened it. */
export function framePage(
  realm: Realm,
  visit: LoginVisit & { oauth: AuthRequest },
  outcome: Outcome,
  referrer: string | undefined,
): Html {
  const { origin, allowed } = frameOrigin(realm, visit.oauth, referrer)
  // As on Wix, the app hears nothing and times out.
  if (!allowed) {
    const reason = `The app's origin (${origin}) is not that of an allowed redirect URI.`
    return messagePage('The login cannot finish', reason)
  }
  const message = JSON.stringify(authorizationResponse(realm, visit, outcome))
  // The values travel in attributes, where they are escaped, and never as script.
  const body = html`<p>You can close this page.</p>
    <script data-origin="${origin}" data-message="${message}">
      const data = document.currentScript.dataset;
      (window.opener || window.parent).postMessage(JSON.parse(data.message), data.origin);
    </script>`
  return page('Returning to the shop', body)
}
