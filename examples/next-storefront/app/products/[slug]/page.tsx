import { productQuery } from '@handcart/react/queries'
import { dehydrate, HydrationBoundary, QueryClient } from '@tanstack/react-query'
import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache, type ReactElement } from 'react'
import { ProductDetails } from '../../../components/product-details'
import { publicClient } from '../../../lib/store'

interface ProductPageProps {
  params: Promise<{ slug: string }>
}

/** Cached, so that the title and the page share one read. */
const loadProduct = cache(async (slug: string) => {
  const queries = new QueryClient()
  const product = await queries.fetchQuery(productQuery(publicClient, { slug }))
  return product ? { name: product.name, state: dehydrate(queries) } : notFound()
})

export async function generateMetadata({ params }: ProductPageProps): Promise<Metadata> {
  return { title: (await loadProduct((await params).slug)).name }
}

export default async function ProductPage({ params }: ProductPageProps): Promise<ReactElement> {
  // Next decodes the parameter for `generateMetadata`, but not for a page.
  const slug = decodeURIComponent((await params).slug)
  const { state } = await loadProduct(slug)
  return (
    <HydrationBoundary state={state}>
      <ProductDetails slug={slug} />
    </HydrationBoundary>
  )
}
