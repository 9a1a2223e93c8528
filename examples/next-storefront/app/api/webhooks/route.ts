import { createWebhooks, onCatalogChange } from '@handcart/core/webhooks'
import { revalidateTag } from 'next/cache'
import { after } from 'next/server'
import { CATALOG_TAG, catalog } from '../../../lib/store'

/** For some seconds after an event, Wix can still answer with the old data. */
const READ_LAG_MS = 10_000

function expireCatalog(): void {
  catalog.forget()
  revalidateTag(CATALOG_TAG, { expire: 0 })
}

function receiveEvents(publicKey: string): (request: Request) => Promise<Response> {
  const webhooks = createWebhooks({ publicKey })
  onCatalogChange(webhooks, () => {
    expireCatalog()
    after(() => new Promise((resolve) => setTimeout(resolve, READ_LAG_MS)).then(expireCatalog))
  })
  return webhooks.handle
}

const publicKey = process.env.WIX_PUBLIC_KEY

export const POST = publicKey
  ? receiveEvents(publicKey)
  : () => new Response('Set WIX_PUBLIC_KEY to receive webhooks', { status: 503 })
