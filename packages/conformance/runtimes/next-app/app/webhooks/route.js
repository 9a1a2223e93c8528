import { createWebhooks, onCatalogChange } from '@handcart/core/webhooks'
import { revalidateTag } from 'next/cache'
import { publicKey } from '../../../settings.js'
import { taggedCatalog } from '../../store.js'

const webhooks = createWebhooks({ publicKey })
webhooks.on('wix.ecom.v1.order_created', ({ entity }) => {
  // Routes are separate bundles, which share only the global object.
  globalThis.ordered = [...(globalThis.ordered ?? []), entity.priceSummary.subtotal.amount]
})
onCatalogChange(webhooks, () => {
  taggedCatalog.forget()
  revalidateTag('catalog', { expire: 0 })
})

export const POST = webhooks.handle
