import { type ListProductsOptions, ProductSort } from '@handcart/core/storefront'
import { categoriesQuery, productsQuery } from '@handcart/react/queries'
import { dehydrate, HydrationBoundary, QueryClient } from '@tanstack/react-query'
import type { ReactElement } from 'react'
import { Filters } from '../components/filters'
import { ProductGrid } from '../components/product-grid'
import { publicClient } from '../lib/store'

interface CatalogPageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>
}

export default async function CatalogPage({
  searchParams,
}: CatalogPageProps): Promise<ReactElement> {
  const { search = '', category = '', sort, login_error } = await searchParams
  const options: ListProductsOptions = {
    search: String(search).slice(0, 100),
    categoryId: String(category),
    sort: Object.values(ProductSort).find((known) => known === sort),
    limit: 12,
  }
  const queries = new QueryClient()
  await Promise.all([
    queries.fetchInfiniteQuery(productsQuery(publicClient, options)),
    queries.fetchQuery(categoriesQuery(publicClient)),
  ])

  return (
    <HydrationBoundary state={dehydrate(queries)}>
      {login_error && (
        <p role="alert" className="problem">
          You could not be logged in. Please try again.
        </p>
      )}
      <h1>Well-made things for every day</h1>
      <Filters key={JSON.stringify(options)} options={options} />
      <ProductGrid options={options} />
    </HydrationBoundary>
  )
}
