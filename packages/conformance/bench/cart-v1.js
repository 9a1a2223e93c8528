import { keepCartV1 } from '@handcart/core/ecom'
import { createSandbox } from '@handcart/sandbox'
import { checkout, currentCart } from '@wix/ecom'
import { createClient, OAuthStrategy } from '@wix/sdk'
import { bundle } from './bundles.js'
import { check } from './measure.js'

const channelType = 'WEB'
const shippingAddress = { country: 'GB' }

/** The requests of each V1 call through `keepCartV1`, which Cart V1 took in one, and its size. */
export async function keptCartV1() {
  const sandbox = await createSandbox({ catalog: 'v1', cartV1: false })
  globalThis.fetch = keepCartV1(sandbox.fetch)
  const auth = OAuthStrategy({ clientId: sandbox.clientId })
  const wix = createClient({ auth, modules: { cart: currentCart, checkout } })
  const tote = sandbox.catalog.products().find(({ slug }) => slug === 'canvas-tote')
  const catalogReference = { appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e', catalogItemId: tote.id }
  const totes = (quantity) => ({ lineItems: [{ catalogReference, quantity }] })

  const rows = []
  async function count(call, send) {
    sandbox.clearRequests()
    const result = await send()
    const requests = sandbox.requests.filter(({ path }) => path.startsWith('/ecom/')).length
    check(requests > 0, `${call} sent nothing`)
    rows.push({ call, requests })
    return result
  }

  const { cart } = await count('add', () => wix.cart.addToCurrentCart(totes(1)))
  const { _id } = cart.lineItems[0]
  await count('add beyond the stock', () => wix.cart.addToCurrentCart(totes(9)))
  await count('read', () => wix.cart.getCurrentCart())
  await count('quantity', () => wix.cart.updateCurrentCartLineItemQuantity([{ _id, quantity: 2 }]))
  await count('note', () => wix.cart.updateCurrentCart({ cartInfo: { buyerNote: 'Ring' } }))
  await count('estimate', () => wix.cart.estimateCurrentCartTotals())
  await count('estimate for an unsaved address', () =>
    wix.cart.estimateCurrentCartTotals({ shippingAddress }),
  )
  await count('apply a coupon', () => wix.cart.updateCurrentCart({ couponCode: 'SAVE10' }))
  await count('read, with a coupon', () => wix.cart.getCurrentCart())
  await count('remove the coupon', () => wix.cart.removeCouponFromCurrentCart())
  await count('checkout from the cart', () =>
    wix.cart.createCheckoutFromCurrentCart({ channelType }),
  )
  await count('the same, with an address', () =>
    wix.cart.createCheckoutFromCurrentCart({ channelType, shippingAddress }),
  )
  await count('estimate, with a saved address', () => wix.cart.estimateCurrentCartTotals())
  await count('remove a line', () => wix.cart.removeLineItemsFromCurrentCart([_id]))
  await count('delete', () => wix.cart.deleteCurrentCart())
  const made = await count('createCheckout', () =>
    wix.checkout.createCheckout({ channelType, ...totes(1) }),
  )
  await count('getCheckout', () => wix.checkout.getCheckout(made._id))

  const { bytes } = await bundle("export { keepCartV1 } from '@handcart/core/ecom'")
  return [...rows, { call: 'keepCartV1 itself', 'gzipped bytes': bytes }]
}
