import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { createWebhooks } from '@handcart/core/webhooks'
import { createSandbox, createSigner } from '@handcart/sandbox'
import { orders } from '@wix/ecom'
import * as wix from '@wix/sdk'
import { importSPKI, jwtVerify } from 'jose'
import { check, race, row } from './measure.js'

const TYPE = 'wix.ecom.v1.order_created'
const BATCH = 100

async function placeOrder() {
  const sandbox = await createSandbox()
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const cart = createCartStore(createClient({ auth, fetch: sandbox.fetch }))
  await cart.add({
    productId: sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug').id,
  })
  await sandbox.shop.completeCheckout((await cart.checkout()).url)
  return sandbox.shop.orders()[0]
}

export async function webhooks() {
  const { publicKey, signEvent } = await createSigner()
  const event = { type: TYPE, kind: 'created', payload: await placeOrder() }
  const [warmUp, ...signed] = await Promise.all(
    Array.from({ length: BATCH + 1 }, () => signEvent(event)),
  )
  // As a request body would give them: flat strings, not the pieces that signing joined.
  const tokens = signed.map((token) => Buffer.from(token).toString())
  let handled = 0

  const official = wix.createClient({
    auth: wix.AppStrategy({ appId: 'app', publicKey }),
    modules: { orders },
  })
  official.orders.onOrderCreated(() => void handled++)
  const receivers = {
    official: () => (token) => official.webhooks.process(token),
    async jose() {
      const key = await importSPKI(publicKey, 'RS256')
      return (token) => jwtVerify(token, key).then(() => void handled++)
    },
    // A new receiver for each batch, as one that has seen these events would skip their handlers.
    async ours() {
      const receiver = createWebhooks({ publicKey })
      receiver.on(TYPE, () => void handled++)
      await receiver.verify(warmUp)
      return receiver.process
    },
  }

  async function rate(mode, deliver) {
    const contender = (open) => async () => {
      const receive = await open()
      return async () => {
        handled = 0
        await deliver(receive)
        check(handled === BATCH, 'an event reached no handler')
      }
    }
    const ms = await race(
      Object.fromEntries(Object.entries(receivers).map(([name, open]) => [name, contender(open)])),
      40,
    )
    return row(`Webhooks (${(tokens[0].length / 1000).toFixed(1)} kB), ${mode}`, {
      official: (BATCH * 1000) / ms.official,
      ours: (BATCH * 1000) / ms.ours,
      beside: { jwtVerify: (BATCH * 1000) / ms.jose },
      unit: '/s',
    })
  }
  return [
    await rate('one at a time', async (receive) => {
      for (const token of tokens) await receive(token)
    }),
    await rate(`${BATCH} at once`, (receive) => Promise.all(tokens.map((token) => receive(token)))),
  ]
}
