import { createClient, oauthStrategy } from '@handcart/core'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import type { Sandbox } from '@handcart/sandbox'

/** Buys two mugs as a guest, through the hosted checkout, and gives the id of the product. */
export async function buyMugs(sandbox: Sandbox): Promise<string> {
  const auth = oauthStrategy({ clientId: sandbox.clientId })
  const client = createClient({ auth, fetch: sandbox.fetch })
  const mug = await createCatalog(client).getProduct({ slug: 'stoneware-mug' })
  const item = mug && selectVariant(mug, {}).cartItem
  if (!item) throw new Error('The store has no stoneware mug for sale')

  const cart = createCartStore(client)
  await cart.add({ ...item, quantity: 2 })
  const { url } = await cart.checkout({ returnUrl: 'https://shop.example/' })
  await sandbox.shop.completeCheckout(url)
  cart.dispose()
  return mug.id
}
