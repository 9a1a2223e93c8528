import { walkProducts } from '@handcart/core/storefront'
import type { MetadataRoute } from 'next'
import { categoryPath, productPath } from '../lib/paths'
import { siteUrl } from '../lib/site-url'
import { catalog } from '../lib/store'

// Read on request, so that a build needs no store.
export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const entries: MetadataRoute.Sitemap = [{ url: await siteUrl('/') }]
  for (const { slug, allProducts } of await catalog.listCategories()) {
    if (!allProducts) entries.push({ url: await siteUrl(categoryPath(slug)) })
  }
  for await (const { slug, updatedDate } of walkProducts(catalog)) {
    entries.push({ url: await siteUrl(productPath(slug)), lastModified: updatedDate })
  }
  return entries
}
