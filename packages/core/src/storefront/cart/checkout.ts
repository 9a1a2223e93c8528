import type { AnyClient } from '../../client/types'
import { refuseUnknown } from '../../http/arguments'
import { absoluteUrl } from '../../http/url'
import { redirects } from '../../redirects/redirects'
import { type Cart, type CartApi, refusal } from './api'
import type { CartCheckoutOptions } from './types'

function requireOrderable({ lines }: Cart): void {
  if (!lines.length) throw refusal('CART_EMPTY', 'The cart is empty')
  const blocked = lines.filter((line) => line.availability !== 'available')
  if (!blocked.length) return
  const names = blocked.map((line) => line.name).join(', ')
  const lineIds = blocked.map((line) => line.id)
  throw refusal('LINE_UNAVAILABLE', `Not enough in stock: ${names}`, { lineIds })
}

/** Gives the hosted checkout's URL for a cart whose stock has just been checked. */
export async function checkoutUrl(
  client: AnyClient,
  api: CartApi,
  cart: Cart,
  options: CartCheckoutOptions = {},
): Promise<{ url: string }> {
  refuseUnknown(options, 'returnUrl, thankYouUrl, cartUrl, preferences')
  const { returnUrl = globalThis.location?.href, thankYouUrl, cartUrl, preferences } = options
  const callbacks = {
    postFlowUrl: returnUrl && absoluteUrl(returnUrl, 'returnUrl'),
    thankYouPageUrl: thankYouUrl && absoluteUrl(thankYouUrl, 'thankYouUrl'),
    cartPageUrl: cartUrl && absoluteUrl(cartUrl, 'cartUrl'),
  }
  requireOrderable(cart)
  const { fullUrl } = await client.use(redirects).createRedirectSession({
    ecomCheckout: { checkoutId: await api.checkoutId(cart) },
    callbacks,
    preferences,
  })
  return { url: fullUrl }
}
