import { createAppClients, type TransportOptions } from '@handcart/core'
import {
  createServicePlugins,
  createWebhooks,
  type DeliveryStore,
  type WebHandler,
} from '@handcart/core/webhooks'
import type { BookParcel } from './courier'
import { shipIfPaid } from './ship'
import { getShippingRates } from './shipping-rates'

export interface FunctionOptions extends Pick<TransportOptions, 'baseUrl' | 'fetch'> {
  publicKey: string
  appId: string
  appSecret: string
  /** With several instances, one that they share: `redisDeliveryStore`. */
  store?: DeliveryStore
  bookParcel: BookParcel
  log: (line: string) => void
}

/** Serves plugin calls under `/plugins/`, and webhooks at any other path. */
export function createFunction(options: FunctionOptions): WebHandler {
  const { publicKey, appId, appSecret, baseUrl, fetch, store, bookParcel, log } = options
  const clientFor = createAppClients({ appId, appSecret, baseUrl, fetch })
  const webhooks = createWebhooks({ publicKey, store })

  // An order can ship once it is both approved and paid, and either may come last.
  webhooks.on(
    ['wix.ecom.v1.order_approved', 'wix.ecom.v1.order_payment_status_updated'],
    async ({ instanceId, data: { order } }) => {
      const trackingNumber = await shipIfPaid(clientFor(instanceId), order.id, bookParcel)
      if (trackingNumber) log(`Order ${order.number} shipped as ${trackingNumber}`)
    },
  )
  webhooks.on('AppInstalled', ({ instanceId }) => log(`Installed as ${instanceId}`))
  webhooks.on('AppRemoved', ({ instanceId }) => log(`Removed as ${instanceId}`))

  const plugins = createServicePlugins({ publicKey, appId })
  plugins.provide('ECOM_SHIPPING_RATES', { getShippingRates })

  return (request) =>
    new URL(request.url).pathname.includes('/plugins/')
      ? plugins.handle(request)
      : webhooks.handle(request)
}
