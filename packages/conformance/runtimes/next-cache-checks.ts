import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { type AnyClient, apiKeyStrategy, createClient } from '@handcart/core'
import { productsV3Admin } from '@handcart/core/merchant'
import { productsV3 } from '@handcart/core/stores'
import type { Check, Site } from './checks'

function merchantOf({ sandbox }: Site): AnyClient {
  const { apiKey, siteId, fetch } = sandbox
  sandbox.configure({ readLag: 0 })
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
}

function idOf({ sandbox }: Site, slug: string): string {
  return sandbox.catalog.products().find((product) => product.slug === slug)?.id ?? ''
}

async function setPrice(site: Site, slug: string, amount: string): Promise<void> {
  const [merchant, id] = [merchantOf(site), idOf(site, slug)]
  const { revision = '', variantsInfo } = await merchant.use(productsV3).getProduct(id)
  const price = { actualPrice: { amount } }
  const variants = variantsInfo?.variants?.map(({ id, choices }) => ({ id, choices, price })) ?? []
  await merchant.use(productsV3Admin).updateProduct(id, { revision, variantsInfo: { variants } })
}

async function headingAt({ url }: Site, path: string): Promise<string | undefined> {
  return /<h1>(.*?)<\/h1>/.exec(await (await fetch(url + path)).text())?.[1]
}

/** Next renews a static page in the background. */
async function expectSoon(site: Site, path: string, heading: string): Promise<void> {
  for (let tries = 0; tries < 20 && (await headingAt(site, path)) !== heading; tries++) {
    await setTimeout(250)
  }
  assert.equal(await headingAt(site, path), heading)
}

const expiry: Check = {
  name: 'without fetchOptions, a new price shows after a minute, and a deleted product goes',
  async run(site) {
    const [built, unvisited, deleted] = [
      '/products/watering-can',
      '/prices/porcelain-teapot',
      '/prices/oak-wall-clock',
    ]
    const headings = (): Promise<unknown[]> =>
      Promise.all([built, unvisited, deleted].map((path) => headingAt(site, path)))
    const slugs = ['watering-can', 'porcelain-teapot', 'oak-wall-clock']
    for (const slug of slugs) await setPrice(site, slug, '10')
    const before = ['Watering Can at 10', 'Porcelain Teapot at 10', 'Oak Wall Clock at 10']
    assert.deepEqual(await headings(), before)

    for (const slug of slugs) await setPrice(site, slug, '25')
    await merchantOf(site).use(productsV3Admin).deleteProduct(idOf(site, 'oak-wall-clock'))
    assert.deepEqual(await headings(), before)

    await setTimeout(61_000)
    await expectSoon(site, built, 'Watering Can at 25')
    // By now even the first visitor gets nothing old.
    await setTimeout(30_000)
    assert.deepEqual(await headings(), ['Watering Can at 25', 'Porcelain Teapot at 25', 'Gone'])
  },
}

const purge: Check = {
  name: "onCatalogChange clears Next's cache and the page's own catalog",
  async run(site) {
    const { webhooks } = site.sandbox
    const path = '/sorted?search=stoneware'
    await setPrice(site, 'stoneware-mug', '10')
    assert.equal(await headingAt(site, path), 'Stoneware Mug at 10')
    await setPrice(site, 'stoneware-mug', '15')
    assert.equal(await headingAt(site, path), 'Stoneware Mug at 10')

    const unsubscribe = webhooks.subscribe(`${site.url}/webhooks`, { timeoutMs: 30_000 })
    await setPrice(site, 'stoneware-mug', '25')
    await webhooks.flush()
    unsubscribe()
    assert.equal(await headingAt(site, path), 'Stoneware Mug at 25')
  },
}

export const CACHE_CHECKS = [expiry, purge]
