import type { ReactElement } from 'react'
import type { List } from '../lib/read-list'
import { Filters } from './filters'
import { PageLinks } from './page-links'
import { ProductGrid } from './product-grid'

export function ProductList({ path, list }: { path: string; list: List }): ReactElement {
  const { filter, items, total, page, lastPage } = list
  return (
    <>
      <Filters key={JSON.stringify(filter)} path={path} filter={filter} />
      <p role="status" className="muted">
        {total || 'No'} {total === 1 ? 'product' : 'products'}
        {total > 0 && !items.length && ', but none on this page'}
      </p>
      <ProductGrid products={items} />
      <PageLinks path={path} page={page} last={lastPage} query={filter} />
    </>
  )
}
