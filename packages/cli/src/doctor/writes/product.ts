import { isHandcartError } from '@handcart/core'
import type { ProductV3Input } from '@handcart/core/merchant'
import type { Product, ProductV3 } from '@handcart/core/stores'
import { need, skip } from '../check'
import { PATIENCE } from './patience'
import { type Trial, waitFor } from './trial'

/** Has each piece of HTML that Wix is reported to rewrite. */
export const DESCRIPTION =
  '<p><strong>A test</strong> by <a href="https://example.com/">Handcart</a></p>\n<ul><li>Safe to delete</li></ul>'
export const TAG_CONTENT = '{"handle":"doctor"}'
export const STOCK = 7

export const seoData = {
  tags: [
    {
      type: 'meta',
      props: { name: 'handcart', content: TAG_CONTENT },
      custom: true,
      disabled: true,
    },
  ],
}

const FIELDS = ['PLAIN_DESCRIPTION', 'MEDIA_ITEMS_INFO', 'MERCHANT_DATA'] as const

export function isMissing(error: unknown): boolean {
  return isHandcartError(error) && error.status === 404 && Boolean(error.code)
}

function unlessMissing(error: unknown): undefined {
  if (isMissing(error)) return undefined
  throw error
}

/** The product as a read by its id finds it, which may be behind. */
export async function getV3({ client, made }: Trial): Promise<ProductV3 | undefined> {
  const id = need(made.productId, 'the product')
  return client.productsV3Admin.getProduct(id, { fields: [...FIELDS] }).catch(unlessMissing)
}

export async function getV1({ client, made }: Trial): Promise<Product | undefined> {
  return client.products.getProduct(need(made.productId, 'the product')).catch(unlessMissing)
}

/** The product's id, by the query with which the catalog manager finds hidden products. */
export async function findListed({ client, name, version }: Trial): Promise<string | undefined> {
  const [path, body] =
    version === 'v3'
      ? ['/stores/v3/products/query', { query: { filter: { handle: name } } }]
      : [
          '/stores-reader/v1/products/query',
          { query: { filter: JSON.stringify({ name }) }, includeHiddenProducts: true },
        ]
  const { products = [] } = await client.request<{ products?: { id: string; name: string }[] }>({
    method: 'POST',
    path,
    body,
    read: true,
  })
  // The cleanup deletes this, so it does not rest on the filter alone.
  return products.find((product) => product.name === name)?.id
}

export function needV3(trial: Trial): void {
  if (need(trial.version, 'the catalog version') !== 'v3') skip('Catalog V3 only')
  need(trial.isReadable, 'the product')
}

/** The V3 product, once a read shows the latest write. */
export async function readBack(trial: Trial): Promise<ProductV3> {
  const product = await waitFor(
    async () => {
      const found = await getV3(trial)
      return Number(found?.revision) >= Number(trial.revision) && found
    },
    PATIENCE.lag,
    trial.signal,
  )
  if (!product) throw new Error(`No read showed a write within ${PATIENCE.lag / 1000} s`)
  return product
}

/** Updates the V3 product, and resolves to Wix's answer. */
export async function update(
  trial: Trial,
  changesTo: (product: ProductV3) => ProductV3Input,
): Promise<ProductV3> {
  const product = await readBack(trial)
  trial.signal.throwIfAborted()
  // Without `visible`, an update may publish the product.
  const changes = { ...changesTo(product), revision: product.revision ?? '', visible: false }
  const answer = await trial.client.productsV3Admin.updateProduct(product.id ?? '', changes)
  trial.revision = answer.revision
  return answer
}
