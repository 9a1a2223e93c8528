import type { AnyClient } from '../../../client/types'
import { absoluteUrl } from '../../../http/url'
import { redirects } from '../../../redirects/redirects'
import { refuseUnknown } from '../../../values/arguments'
import type { CartCheckoutOptions } from '../store-types'

/**
 * Validates the options before any request is sent. Returns a function that gets the hosted
 * checkout's URL for a cart's id.
 */
export function checkoutRedirect(
  client: AnyClient,
  options: CartCheckoutOptions = {},
): (cartId: string) => Promise<{ url: string }> {
  refuseUnknown(options, { returnUrl: true, thankYouUrl: true, cartUrl: true, preferences: true })
  const { returnUrl = globalThis.location?.href, thankYouUrl, cartUrl, preferences } = options
  const callbacks = {
    postFlowUrl: returnUrl && absoluteUrl(returnUrl, 'returnUrl'),
    thankYouPageUrl: thankYouUrl && absoluteUrl(thankYouUrl, 'thankYouUrl'),
    cartPageUrl: cartUrl && absoluteUrl(cartUrl, 'cartUrl'),
  }
  return async (cartId) => {
    const { fullUrl } = await client
      .use(redirects)
      .createRedirectSession({ ecomCheckout: { checkoutId: cartId }, callbacks, preferences })
    return { url: fullUrl }
  }
}
