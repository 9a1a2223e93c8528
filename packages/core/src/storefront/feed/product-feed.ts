import { usageError } from '../../errors/error'
import { outlastRateLimit } from '../../http/rate-limit'
import { refuseUnknown } from '../../values/arguments'
import type { CatalogProduct, CatalogVariant } from '../catalog/product-types'
import { type CatalogReader, readerOf } from '../catalog/reader'
import type { Catalog } from '../catalog/types'
import { breadcrumbs } from '../navigation'
import { variantAttributes } from './attributes'
import { wholeProducts } from './whole-products'
import { type FeedAttributes, toXml } from './xml'

export interface ProductFeedOptions {
  /** The absolute URL of a product's page. A variant's choices are added to it as parameters. */
  url(product: CatalogProduct): string | URL
  /** The feed's name. Defaults to the host of the pages. */
  title?: string
  /** Adds attributes, or replaces them by name. `null` leaves the variant out of the feed. */
  attributes?(product: CatalogProduct, variant: CatalogVariant): FeedAttributes | null | undefined
  signal?: AbortSignal
}

function pageUrl(product: CatalogProduct, { url }: ProductFeedOptions): URL {
  const given = String(url(product))
  if (/^https?:\/\/[^/\s]/i.test(given)) return new URL(given)
  throw usageError(`url must give an absolute http(s) URL, not "${given}"`)
}

function opening(title?: string, page?: URL): string {
  const name = title ?? page?.host ?? 'Products'
  const channel = toXml({ title: name, link: page?.origin, description: name })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>${channel}\n`
}

async function* feedParts(
  catalog: Catalog,
  read: CatalogReader,
  options: ProductFeedOptions,
): AsyncGenerator<string, void> {
  const { title, signal } = options
  const all = await outlastRateLimit(() => catalog.listCategories({ signal }), signal)
  let hasOpened = false
  for await (const product of wholeProducts(read, signal)) {
    // Its price is that of a single purchase, which nobody can make.
    if (product.planRequired) continue
    const url = pageUrl(product, options)
    if (!hasOpened) yield opening(title, url)
    hasOpened = true
    const categories = breadcrumbs(product, all)
      .slice(0, -1)
      .map(({ name }) => name)
    for (const variant of product.variants) {
      const own = options.attributes?.(product, variant)
      if (own === null) continue
      const item = { ...variantAttributes(product, variant, { url: url.href, categories }), ...own }
      item.identifier_exists ??= item.gtin || item.mpn || item.brand ? undefined : 'no'
      yield `<item>${toXml(item, 'g:')}</item>\n`
    }
  }
  yield `${hasOpened ? '' : opening(title)}</channel></rss>\n`
}

/**
 * A Google Merchant Center feed in RSS 2.0, with an item for each variant. It reads 100 products at
 * a time, as the stream is read. If a read fails, so does the stream, and the XML stays unclosed, so
 * that Google cannot take a part for the whole.
 *
 * @example
 * ```ts
 * const feed = productFeed(catalog, { url: ({ slug }) => `https://shop.example/products/${slug}` })
 * return new Response(feed, { headers: { 'content-type': 'application/xml' } })
 * ```
 */
export function productFeed(
  catalog: Catalog,
  options: ProductFeedOptions,
): ReadableStream<Uint8Array> {
  const read = readerOf(catalog)
  if (!read) throw usageError('productFeed takes a catalog from createCatalog')
  refuseUnknown(options, { url: true, title: true, attributes: true, signal: true })
  if (typeof options?.url !== 'function') {
    throw usageError("url must be a function that gives the URL of a product's page")
  }
  const parts = feedParts(catalog, read, options)
  const encoder = new TextEncoder()
  return new ReadableStream(
    {
      async pull(stream) {
        const { done, value } = await parts.next()
        if (done) stream.close()
        else stream.enqueue(encoder.encode(value))
      },
    },
    { highWaterMark: 0 },
  )
}
