import { ProductSort } from '@handcart/core/storefront'
import type { ReactElement } from 'react'
import { Filters } from '../components/filters'
import { PageLinks } from '../components/page-links'
import { ProductGrid } from '../components/product-grid'
import { catalog } from '../lib/store'

const PAGE_SIZE = 12
/** Numbered pages reach the first 10,000 products. */
const LAST_PAGE = Math.floor(10_000 / PAGE_SIZE)

interface CatalogPageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>
}

export default async function CatalogPage({
  searchParams,
}: CatalogPageProps): Promise<ReactElement> {
  const query = await searchParams
  // Anyone can edit a URL, and the catalog refuses values that are out of range.
  const search = String(query.search ?? '').slice(0, 100)
  const category = String(query.category ?? '')
  const sort = Object.values(ProductSort).find((known) => known === query.sort)
  const page = Math.min(Math.max(Math.floor(Number(query.page)) || 1, 1), LAST_PAGE)

  const options = { search, categoryId: category, sort }
  const [{ items, total = 0 }, categories] = await Promise.all([
    catalog.listProducts({ ...options, page, limit: PAGE_SIZE, withTotal: true }),
    catalog.listCategories(),
  ])

  return (
    <>
      <h1>Well-made things for every day</h1>
      <Filters key={JSON.stringify(options)} options={options} categories={categories} />
      <p role="status">
        {total || 'No'} {total === 1 ? 'product' : 'products'}
        {total > 0 && !items.length && ', but none on this page'}
      </p>
      <ProductGrid products={items} />
      <PageLinks
        page={page}
        last={Math.min(Math.ceil(total / PAGE_SIZE), LAST_PAGE)}
        query={{ search, category, sort }}
      />
    </>
  )
}
