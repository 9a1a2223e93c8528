import { createClient, oauthStrategy } from '@handcart/core'
import { currentCartV2 } from '@handcart/core/ecom'
import { redirects } from '@handcart/core/redirects'
import type { Sandbox } from '@handcart/sandbox'

const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

export function findMug(sandbox: Sandbox): string {
  const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
  if (!mug) throw new Error('The sandbox has no stoneware mug')
  return mug.id
}

/** Buys two mugs as a guest, through the cart and the hosted checkout. */
export async function buyMugs(sandbox: Sandbox): Promise<void> {
  const client = createClient({
    auth: oauthStrategy({ clientId: sandbox.clientId }),
    fetch: sandbox.fetch,
    modules: { currentCartV2, redirects },
  })
  const catalogReference = { appId: STORES_APP_ID, catalogItemId: findMug(sandbox) }
  const cart = await client.currentCartV2.addLineItemsToCurrentCart({
    catalogItems: [{ catalogReference, quantity: 2 }],
  })
  const { fullUrl } = await client.redirects.createRedirectSession({
    ecomCheckout: { checkoutId: cart.id },
  })
  await sandbox.shop.completeCheckout(fullUrl)
}
