import * as core from '@handcart/core'
import * as context from '@handcart/core/context'
import * as ecom from '@handcart/core/ecom'
import * as identity from '@handcart/core/identity'
import * as merchant from '@handcart/core/merchant'
import * as redirects from '@handcart/core/redirects'
import * as server from '@handcart/core/server'
import * as storefront from '@handcart/core/storefront'
import * as stores from '@handcart/core/stores'
import * as webhooks from '@handcart/core/webhooks'
import * as queries from '@handcart/react/queries'
import { createSandbox } from '@handcart/sandbox'
import { Shop } from './shop'

const ENTRIES = [
  core,
  context,
  ecom,
  identity,
  merchant,
  redirects,
  server,
  storefront,
  stores,
  webhooks,
  queries,
]

export default async function Page() {
  const { clientId, fetch } = await createSandbox({ catalog: 'v3' })
  const client = core.createClient({ auth: core.oauthStrategy({ clientId }), fetch })
  const mug = await storefront.createCatalog(client).getProduct({ slug: 'stoneware-mug' })
  return (
    <main data-exports={ENTRIES.flatMap(Object.keys).length}>
      <Shop clientId={clientId} product={mug} />
    </main>
  )
}
