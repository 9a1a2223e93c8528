import { apiKeyStrategy, createClient } from '@handcart/core'
import { products } from '@handcart/core/stores'
import { createSandbox } from '@handcart/sandbox'
import * as wix from '@wix/sdk'
import * as wixStores from '@wix/stores'
import { check, race, row } from './measure.js'

const PAGE_BYTES = 350_000

/** 100 of the sandbox's products, with their descriptions lengthened until the page weighs 350 kB. */
async function pageBody(credentials, sandbox) {
  const client = createClient({ auth: apiKeyStrategy(credentials), fetch: sandbox.fetch })
  const { items } = await client.use(products).queryProducts().limit(100).find()
  const encode = (list) =>
    Buffer.from(JSON.stringify({ products: list, metadata: { count: 100, offset: 0, total: 100 } }))
  const padding = 'x'.repeat(Math.max(0, (PAGE_BYTES - encode(items).length) / 100))
  return encode(items.map((item) => ({ ...item, description: (item.description ?? '') + padding })))
}

export async function productPage() {
  const sandbox = await createSandbox({ productCount: 100 })
  const credentials = { apiKey: sandbox.apiKey, siteId: sandbox.siteId }
  const body = await pageBody(credentials, sandbox)
  globalThis.fetch = async () =>
    new Response(body, { headers: { 'content-type': 'application/json' } })

  const reader = (client) => async () =>
    (await client.products.queryProducts().limit(100).find()).items
  const reads = {
    bare: async () => (await (await fetch('http://127.0.0.1/')).json()).products,
    ours: reader(createClient({ auth: apiKeyStrategy(credentials), modules: { products } })),
    official: reader(
      wix.createClient({
        auth: wix.ApiKeyStrategy(credentials),
        modules: { products: wixStores.products },
      }),
    ),
  }
  const contender = (read) => () => async () => check((await read()).length === 100, 'a short page')
  // Each SDK races the bare call apart, so that neither pays for collecting the other's garbage.
  const against = async (name) => {
    const times = await race({ bare: contender(reads.bare), sdk: contender(reads[name]) }, 400)
    return times.sdk / times.bare
  }
  const measure = `Page of 100 products (${Math.round(body.length / 1000)} kB)`
  const ours = await against('ours')
  return [
    row(measure, {
      official: await against('official'),
      ours,
      unit: '× bare',
      base: 1,
      atMost: 1.15,
    }),
  ]
}
