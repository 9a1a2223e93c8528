import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { toNodeHandler } from '@handcart/core/webhooks'
import { createSandbox, type Sandbox } from '@handcart/sandbox'
import { buyMugs } from './shopper'

const sandbox = await createSandbox()
const platform = await sandbox.listen()

// The function reads its settings as it loads, as it does on a host.
process.env.WIX_PUBLIC_KEY = sandbox.publicKey
process.env.WIX_APP_ID = sandbox.appId
process.env.WIX_APP_SECRET = sandbox.appSecret
process.env.WIX_BASE_URL = platform.url
const { POST } = await import('./index')

const server = createServer(toNodeHandler(POST)).listen(0, '127.0.0.1')
await once(server, 'listening')
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
sandbox.webhooks.subscribe(`${url}/webhooks`, { timeoutMs: 30_000 })
sandbox.shop.addPlugin('ECOM_SHIPPING_RATES', `${url}/plugins/`)

async function post(body?: string): Promise<void> {
  const answer = await fetch(`${url}/webhooks`, { method: 'POST', body })
  console.log(`Answered ${answer.status}`)
}

function showLastOrder({ shop }: Sandbox): void {
  const order = shop.orders().at(-1)
  const delivery = `${order?.shippingInfo?.title} for ${order?.priceSummary.shipping.formattedAmount}`
  console.log(`${delivery}: ${order?.status}, ${order?.paymentStatus}, ${order?.fulfillmentStatus}`)
}

console.log("> A shopper picks the app's courier, and pays by card")
await buyMugs(sandbox, { deliveryCode: 'courier' })
showLastOrder(sandbox)

console.log('\n> Wix sends that payment again')
await post(sandbox.webhooks.deliveries.find(({ type }) => type.includes('payment_status'))?.token)

console.log('\n> A second site installs the app')
const second = await sandbox.addSite()
await sandbox.webhooks.flush()

console.log('\n> A shopper there will pay by bank transfer')
const orderId = await buyMugs(second, { payment: 'offline' })
showLastOrder(second)

console.log('\n> The money arrives')
second.shop.payOrder(orderId)
await sandbox.webhooks.flush()
showLastOrder(second)

console.log('\n> Somebody posts an unsigned order')
await post('{"eventType":"wix.ecom.v1.order_approved"}')

server.close()
await platform.close()
