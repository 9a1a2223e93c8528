import { createSandbox } from '@handcart/sandbox'
import { ApiKeyStrategy, OAuthStrategy } from '@wix/sdk'
import { onTestFinished, vi } from 'vitest'
import { officialClient } from '../requests/clients'

export const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

/** A sandbox that answers all that the official SDK sends, until the test ends. */
export async function officialShop(options = {}) {
  const sandbox = await createSandbox({ catalog: 'v1', ...options })
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(sandbox.fetch)
  onTestFinished(() => spy.mockRestore())
  const { clientId, apiKey, siteId } = sandbox
  return {
    sandbox,
    shopper: officialClient(OAuthStrategy({ clientId })),
    merchant: officialClient(ApiKeyStrategy({ apiKey, siteId })),
  }
}

export async function findProduct(client, slug) {
  const { items } = await client.products.queryProducts().eq('slug', slug).find()
  return items[0]
}

export function lineFor(productId, quantity, options?) {
  return { catalogReference: { appId: STORES_APP_ID, catalogItemId: productId, options }, quantity }
}

/** Goes through the hosted checkout, and returns the order id that the thank-you page gets. */
export async function pay({ sandbox, shopper }, checkoutId) {
  const { redirectSession } = await shopper.redirects.createRedirectSession({
    ecomCheckout: { checkoutId },
    callbacks: { thankYouPageUrl: 'https://shop.example/thanks' },
  })
  const { redirectUrl } = await sandbox.shop.completeCheckout(redirectSession.fullUrl)
  return new URL(redirectUrl).searchParams.get('orderId')
}
