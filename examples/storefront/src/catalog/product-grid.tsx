import { useProductPage } from '@handcart/react'
import { type ReactElement, useRef } from 'react'
import { Link, Redirect } from 'wouter'
import { Failure } from '../ui/failure'
import { Message } from '../ui/message'
import { plural } from '../ui/plural'
import { Pagination } from './pagination'
import { ProductCard } from './product-card'
import { catalogUrl, LAST_PAGE, PAGE_SIZE, useFilters } from './use-filters'

const FIRST_ROW = 4

export function GridSkeleton(): ReactElement {
  return (
    <div className="grid grid-loading" role="status">
      <span className="visually-hidden">Loading products</span>
      {[...Array(FIRST_ROW * 2).keys()].map((slot) => (
        <div key={slot} className="skeleton">
          <span className="picture" />
          <span />
          <span />
        </div>
      ))}
    </div>
  )
}

export function ProductGrid({ categoryId }: { categoryId?: string }): ReactElement {
  const { filters, page } = useFilters()
  const { category, ...options } = filters
  const { data, error, isPlaceholderData } = useProductPage(
    { ...options, categoryId, page, limit: PAGE_SIZE },
    { keepPrevious: true },
  )
  const top = useRef<HTMLParagraphElement>(null)

  if (!data) {
    return error ? <Failure title="The products did not load" error={error} /> : <GridSkeleton />
  }
  const { items, total = items.length } = data
  const pages = Math.min(Math.ceil(total / PAGE_SIZE) || 1, LAST_PAGE)
  if (page > pages && !isPlaceholderData)
    return <Redirect to={catalogUrl(filters, pages)} replace />

  function startFromTop(): void {
    top.current?.focus({ preventScroll: true })
    top.current?.scrollIntoView()
  }

  return (
    <>
      <p ref={top} tabIndex={-1} className="hint matches" role="status">
        {plural(total, 'product')}
        {pages > 1 && `, page ${page} of ${pages}`}
      </p>
      {items.length ? (
        <ul className="grid" aria-label="Products" aria-busy={isPlaceholderData}>
          {items.map((product, index) => (
            <ProductCard key={product.id} product={product} as="h2" eager={index < FIRST_ROW} />
          ))}
        </ul>
      ) : (
        <Message
          icon="search"
          title={filters.search ? `Nothing matches “${filters.search}”` : 'Nothing here'}
        >
          <p>Try another word, another category or fewer filters.</p>
          <Link href="/" className="button secondary">
            Show everything
          </Link>
        </Message>
      )}
      {pages > 1 && (
        <Pagination filters={filters} page={page} pages={pages} onTurn={startFromTop} />
      )}
    </>
  )
}
