import { createWebhooks } from '@handcart/core/webhooks'
import { publicKey } from '../../../settings.js'

const webhooks = createWebhooks({ publicKey })
webhooks.on('wix.ecom.v1.order_created', ({ entity }) => {
  // Routes are separate bundles, which share only the global object.
  globalThis.ordered = [...(globalThis.ordered ?? []), entity.priceSummary.subtotal.amount]
})

export const POST = webhooks.handle
