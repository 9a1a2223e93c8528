import { useCategories } from '@handcart/react'
import type { ReactElement } from 'react'
import { NotFoundPage } from '../layout/not-found-page'
import { Failure } from '../ui/failure'
import { useTitle } from '../ui/use-title'
import { Facets } from './facets'
import { GridSkeleton, ProductGrid } from './product-grid'
import { Toolbar } from './toolbar'
import { useFilters } from './use-filters'

export function CatalogPage(): ReactElement {
  const { filters } = useFilters()
  const { data: categories, error } = useCategories()
  const category = categories?.find(({ slug }) => slug === filters.category)
  const isUnknown = !!(filters.category && categories && !category)
  useTitle(isUnknown ? 'Not found' : category?.name)
  if (isUnknown) return <NotFoundPage />

  return (
    <>
      <div className="intro">
        <h1>{category?.name ?? 'Good things, made to be used.'}</h1>
        <p>
          {category
            ? category.description
            : 'Simple, lasting goods for the kitchen, the desk and the garden.'}
        </p>
      </div>
      <Toolbar filters={filters} categories={categories ?? []} />
      {category || !filters.category ? (
        <>
          <Facets filters={filters} categoryId={category?.id} />
          <ProductGrid categoryId={category?.id} />
        </>
      ) : error ? (
        <Failure title="The category did not load" error={error} />
      ) : (
        <GridSkeleton />
      )}
    </>
  )
}
