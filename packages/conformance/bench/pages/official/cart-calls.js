import { currentCartV2 } from '@wix/ecom'
import { redirects } from '@wix/redirects'
import { createClient, OAuthStrategy } from '@wix/sdk'

export const client = createClient({
  auth: OAuthStrategy({ clientId: window.store.clientId }),
  modules: { currentCartV2, redirects },
})

export async function add(catalogReference) {
  const catalogItems = [{ catalogReference, quantity: 1 }]
  return (await client.currentCartV2.addLineItemsToCurrentCart({ catalogItems })).cart
}

export async function checkOut(cart) {
  const ecomCheckout = { checkoutId: cart._id }
  const { redirectSession } = await client.redirects.createRedirectSession({ ecomCheckout })
  location.assign(redirectSession.fullUrl)
}
