import type { CatalogProductSummary, ListProductsOptions } from '@handcart/core/storefront'
import { useProducts } from '@handcart/react'
import { type ReactElement, useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Failure, Message } from '../ui/message'
import { Picture } from '../ui/picture'
import { plural } from '../ui/plural'
import { PriceTag } from './price-tag'

const PAGE_SIZE = 12
const FIRST_ROW = 4

function Card({
  product,
  eager,
}: {
  product: CatalogProductSummary
  eager: boolean
}): ReactElement {
  const sale = product.compareAtPrice && 'Sale'
  const badge = product.available ? (product.ribbon ?? sale) : 'Sold out'
  return (
    <Link href={`/products/${encodeURIComponent(product.slug)}`} className="card">
      <span className="card-picture">
        <Picture
          image={product.image}
          alt=""
          width={400}
          sizes="(min-width: 64rem) 300px, (min-width: 44rem) 33vw, 50vw"
          loading={eager ? 'eager' : 'lazy'}
        />
      </span>
      <h2>{product.name}</h2>
      <PriceTag of={product} />
      {badge && <span className={product.available ? 'badge' : 'badge sold-out'}>{badge}</span>}
    </Link>
  )
}

export function GridSkeleton(): ReactElement {
  return (
    <div className="grid" role="status">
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

export function ProductGrid(options: ListProductsOptions): ReactElement {
  const query = useProducts({ ...options, limit: PAGE_SIZE }, { keepPrevious: true })
  const { data: products, error } = query
  const list = useRef<HTMLUListElement>(null)
  const firstNew = useRef<number>(undefined)

  // The keyboard goes on from the first new product, and not from below the last.
  useEffect(() => {
    if (firstNew.current === undefined || !products?.[firstNew.current]) return
    list.current?.querySelectorAll('a')[firstNew.current]?.focus()
    firstNew.current = undefined
  }, [products])

  if (!products) {
    if (!error) return <GridSkeleton />
    return <Failure title="The products did not load" error={error} onRetry={query.refetch} />
  }

  async function showMore(): Promise<void> {
    firstNew.current = products?.length
    if ((await query.fetchNextPage()).isError) firstNew.current = undefined
  }

  return (
    <>
      <p className="visually-hidden" role="status">
        {!query.isPlaceholderData && `Showing ${plural(products.length, 'product')}`}
      </p>
      {products.length ? (
        <ul ref={list} className="grid" aria-label="Products" aria-busy={query.isPlaceholderData}>
          {products.map((product, index) => (
            <li key={product.id}>
              <Card product={product} eager={index < FIRST_ROW} />
            </li>
          ))}
        </ul>
      ) : (
        <Message
          icon="search"
          title={options.search ? `Nothing matches “${options.search}”` : 'Nothing here yet'}
        >
          <p>Try another word or another category.</p>
          <Link href="/" className="button secondary">
            Show everything
          </Link>
        </Message>
      )}
      {query.hasNextPage && (
        <div className="more">
          <Alert error={query.isFetchNextPageError ? error : null} />
          <Button
            className="button secondary"
            inactive={query.isFetchingNextPage}
            onClick={showMore}
          >
            {query.isFetchingNextPage ? 'Loading…' : 'Show more'}
          </Button>
        </div>
      )}
    </>
  )
}
