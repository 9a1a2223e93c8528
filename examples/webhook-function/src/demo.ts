import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { apiKeyStrategy, createClient } from '@handcart/core'
import { products } from '@handcart/core/stores'
import { toNodeHandler } from '@handcart/core/webhooks'
import { createSandbox, createSigner } from '@handcart/sandbox'
import { buyMugs } from './shopper'

const sandbox = await createSandbox()

// The function reads its settings as it loads, as it does on a host.
process.env.WIX_PUBLIC_KEY = sandbox.publicKey
process.env.WIX_APP_ID = sandbox.appId
const { POST } = await import('./index')

const server = createServer(toNodeHandler(POST)).listen(0, '127.0.0.1')
await once(server, 'listening')
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
sandbox.webhooks.subscribe(`${url}/webhooks`)

async function post(path: string, body?: string): Promise<void> {
  const answer = await fetch(url + path, { method: 'POST', body })
  console.log(`Answered ${answer.status} ${await answer.text()}`.trim())
}

console.log('> A shopper buys two mugs')
const mugId = await buyMugs(sandbox)
await sandbox.webhooks.flush()

console.log('\n> The platform sends that order again')
const approval = sandbox.webhooks.deliveries.find(({ type }) => type.endsWith('order_approved'))
await post('/webhooks', approval?.token)

console.log('\n> The merchant renames the mug')
const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
const merchant = createClient({ auth, fetch: sandbox.fetch, modules: { products } })
await merchant.products.updateProduct(mugId, { name: 'Large Stoneware Mug' })
await sandbox.webhooks.flush()

console.log('\n> A checkout asks for shipping rates')
const signer = await createSigner()
const call = await signer.signPluginCall({
  componentType: 'ECOM_SHIPPING_RATES',
  request: {
    lineItems: [{ quantity: 2 }],
    shippingDestination: { country: 'US', postalCode: '10001' },
  },
  metadata: { currency: 'USD' },
})
await post('/plugins/v1/getRates', call)

console.log('\n> Somebody posts an unsigned order')
await post('/webhooks', '{"eventType":"wix.ecom.v1.order_approved"}')

server.close()
