import { AppStrategy, createClient } from '@wix/sdk'
import { expect, it } from 'vitest'
import { officialEvents } from '../events/official-events'
import { officialClient } from '../requests/clients'
import { findProduct, lineFor, officialShop, pay } from './official-shop'

it("the official SDK accepts the sandbox's webhooks, and calls back as the app", async () => {
  const shop = await officialShop()
  const { sandbox, shopper, merchant } = shop
  const { appId, appSecret, publicKey } = sandbox
  const receiver = createClient({ auth: AppStrategy({ appId, publicKey }) })
  const received = new Map()
  for (const [type, definition] of officialEvents) {
    receiver.use(definition)((event) => received.set(type, event))
  }
  sandbox.webhooks.subscribe(
    async (request) => {
      await receiver.webhooks.processRequest(request)
      return new Response()
    },
    // The official SDK loads its JWT library during the first delivery.
    { timeoutMs: 60_000 },
  )

  const tote = await findProduct(shopper, 'canvas-tote')
  await merchant.products.updateProduct(tote._id, { ribbon: 'New' })
  await shopper.currentCart.addToCurrentCart({ lineItems: [lineFor(tote._id, 1)] })
  const { checkoutId } = await shopper.currentCart.createCheckoutFromCurrentCart({
    channelType: 'WEB',
  })
  const orderId = await pay(shop, checkoutId)
  await sandbox.webhooks.flush()

  const sent = new Set(sandbox.webhooks.deliveries.map(({ type }) => type))
  expect(new Set(received.keys())).toEqual(sent)
  expect(Object.fromEntries(received)).toMatchObject({
    'com.wix.ecommerce.catalog.api.v1.ProductChanged': { data: { productId: tote._id } },
    'com.wix.ecommerce.inventory.api.v1.InventoryVariantsChanged': {
      data: { productId: tote._id },
    },
    'wix.ecom.v1.checkout_completed': { data: { checkout: { _id: checkoutId } } },
    'wix.ecom.v1.order_approved': { data: { order: { _id: orderId } } },
    'wix.ecom.v1.order_created': { entity: { _id: orderId, _createdDate: expect.any(Date) } },
  })

  const { instanceId } = received.get('wix.ecom.v1.order_created').metadata
  const app = officialClient(AppStrategy({ appId, appSecret, instanceId }))
  expect((await app.orders.getOrder(orderId)).number).toBe('10001')
})
