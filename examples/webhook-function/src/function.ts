import { createServicePlugins, createWebhooks, type WebHandler } from '@handcart/core/webhooks'
import { getShippingRates } from './shipping-rates'

export interface FunctionOptions {
  publicKey: string
  appId: string
  /** Stands in for your database or queue. When it fails, the platform sends the event again. */
  record: (line: string) => unknown
}

/** Serves plugin calls under `/plugins/`, and webhooks at any other path. */
export function createFunction({ publicKey, appId, record }: FunctionOptions): WebHandler {
  const webhooks = createWebhooks({ publicKey })

  // An order exists before it is paid for, so approval is the moment to act on it.
  webhooks.on('wix.ecom.v1.order_approved', ({ data: { order } }) => {
    const lines = (order.lineItems ?? []).map(
      (line) => `${line.quantity} x ${line.productName?.original}`,
    )
    const total = `${order.priceSummary?.total?.amount} ${order.currency}`
    return record(`Order ${order.number}: ${lines.join(', ')} for ${total}`)
  })

  webhooks.on(
    [
      'com.wix.ecommerce.catalog.api.v1.ProductCreated',
      'com.wix.ecommerce.catalog.api.v1.ProductChanged',
      'com.wix.ecommerce.catalog.api.v1.ProductDeleted',
      'wix.stores.catalog.v3.product_created',
      'wix.stores.catalog.v3.product_updated',
      'wix.stores.catalog.v3.product_deleted',
    ],
    ({ entityId }) => record(`Product ${entityId} changed: its page is stale`),
  )

  const plugins = createServicePlugins({ publicKey, appId })
  plugins.provide('ECOM_SHIPPING_RATES', { getShippingRates })

  return (request) =>
    new URL(request.url).pathname.includes('/plugins/')
      ? plugins.handle(request)
      : webhooks.handle(request)
}
