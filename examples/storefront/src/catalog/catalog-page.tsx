import { useCategories } from '@handcart/react'
import type { ReactElement } from 'react'
import { NotFoundPage } from '../layout/not-found-page'
import { HEADLINE, TAGLINE } from '../settings'
import { Failure } from '../ui/failure'
import { useTitle } from '../ui/use-title'
import { Breadcrumbs } from './breadcrumbs'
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
      {category && <Breadcrumbs to={category} />}
      <div className="intro">
        <h1>{category?.name ?? HEADLINE}</h1>
        <p>{category ? category.description : TAGLINE}</p>
      </div>
      <Toolbar filters={filters} />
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
