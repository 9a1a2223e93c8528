import { breadcrumbs, productJsonLd, productMeta } from '@handcart/core/storefront'
import { productQuery } from '@handcart/react/queries'
import { dehydrate, HydrationBoundary, QueryClient } from '@tanstack/react-query'
import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache, type ReactElement } from 'react'
import { Breadcrumbs } from '../../../components/breadcrumbs'
import { ProductDetails } from '../../../components/product-details'
import { RelatedProducts } from '../../../components/related-products'
import { productPath } from '../../../lib/paths'
import { siteUrl } from '../../../lib/site-url'
import { catalog, publicClient } from '../../../lib/store'

interface ProductPageProps {
  params: Promise<{ slug: string }>
}

/** Cached, so that the metadata and the page share one read. */
const loadProduct = cache(async (slug: string) => {
  if (!slug.trim()) notFound()
  const queries = new QueryClient()
  const [product, categories] = await Promise.all([
    queries.fetchQuery(productQuery(publicClient, { slug }, catalog)),
    catalog.listCategories(),
  ])
  if (!product) notFound()
  const url = await siteUrl(productPath(product.slug))
  return { product, url, trail: breadcrumbs(product, categories), state: dehydrate(queries) }
})

export async function generateMetadata({ params }: ProductPageProps): Promise<Metadata> {
  const { product, url } = await loadProduct((await params).slug)
  return productMeta(product, { url })
}

export default async function ProductPage({ params }: ProductPageProps): Promise<ReactElement> {
  // Next decodes the parameter for `generateMetadata`, but not for a page.
  const slug = decodeURIComponent((await params).slug)
  const { product, url, trail, state } = await loadProduct(slug)
  return (
    <HydrationBoundary state={state}>
      <script type="application/ld+json">{productJsonLd(product, { url })}</script>
      <Breadcrumbs trail={trail} />
      <ProductDetails slug={slug} />
      <RelatedProducts productId={product.id} />
    </HydrationBoundary>
  )
}
