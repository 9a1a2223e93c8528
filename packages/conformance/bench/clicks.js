import { setTimeout } from 'node:timers/promises'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { currentCart } from '@wix/ecom'
import * as wix from '@wix/sdk'
import { check, row } from './measure.js'

const LATENCY_MS = 150
const CLICK_INTERVAL_MS = 100

export async function clicks() {
  const sandbox = await createSandbox({ latency: LATENCY_MS })
  globalThis.fetch = sandbox.fetch
  const { clientId } = sandbox
  const client = createClient({ auth: oauthStrategy({ clientId, storage: memoryStorage() }) })
  const cart = createCartStore(client)
  await cart.add({
    productId: sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug').id,
  })
  const [{ id }] = cart.getState().lines
  const auth = wix.OAuthStrategy({ clientId, tokens: await client.auth.getTokens() })
  const official = wix.createClient({ auth, modules: { currentCart } }).currentCart

  async function requestsFor(setQuantity) {
    await cart.setQuantity(id, 1)
    sandbox.clearRequests()
    const edits = []
    for (let quantity = 2; quantity <= 11; quantity++) {
      edits.push(setQuantity(quantity))
      await setTimeout(CLICK_INTERVAL_MS)
    }
    await Promise.all(edits)
    check(sandbox.shop.carts()[0].lines[0].quantity === 11, 'a click was lost')
    return sandbox.requests.length
  }
  const ours = await requestsFor((quantity) => cart.setQuantity(id, quantity))
  const theirs = await requestsFor((quantity) =>
    official.updateCurrentCartLineItemQuantity([{ _id: id, quantity }]),
  )
  return [
    row('Ten quantity clicks', { official: theirs, ours, unit: 'requests', atMost: 2 / theirs }),
  ]
}
