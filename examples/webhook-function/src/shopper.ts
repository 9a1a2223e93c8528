import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import type { CheckoutDetails, Sandbox } from '@handcart/sandbox'

/** Puts two mugs in a new guest's cart, and gives the URL of its hosted checkout. */
export async function checkOutMugs(site: Sandbox): Promise<string> {
  const auth = oauthStrategy({ clientId: site.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: site.fetch })
  const mug = await createCatalog(client).getProduct({ slug: 'stoneware-mug' })
  const item = mug && selectVariant(mug, {}).cartItem
  if (!item) throw new Error('The store has no stoneware mug for sale')

  const cart = createCartStore(client)
  await cart.add({ ...item, quantity: 2 })
  const { url } = await cart.checkout({ returnUrl: 'https://shop.example/' })
  cart.dispose()
  return url
}

/** Gives the order's id, once the app has heard of it. */
export async function buyMugs(site: Sandbox, details?: CheckoutDetails): Promise<string> {
  const { orderId } = await site.shop.completeCheckout(await checkOutMugs(site), details)
  await site.webhooks.flush()
  return orderId
}
