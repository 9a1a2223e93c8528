import { productFeed } from '@handcart/core/storefront'
import { productPath } from '../../lib/paths'
import { SITE } from '../../lib/site'
import { siteUrl } from '../../lib/site-url'
import { catalog } from '../../lib/store'

/** Give this URL to Google Merchant Center. */
export async function GET({ signal }: Request): Promise<Response> {
  const home = await siteUrl('/')
  const feed = productFeed(catalog, {
    title: SITE.name,
    url: ({ slug }) => new URL(productPath(slug), home),
    signal,
  })
  return new Response(feed, { headers: { 'content-type': 'application/xml; charset=utf-8' } })
}
