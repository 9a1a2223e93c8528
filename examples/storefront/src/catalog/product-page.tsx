import { useProduct } from '@handcart/react'
import type { ReactElement } from 'react'
import { NotFoundPage } from '../layout/not-found-page'
import { Failure } from '../ui/message'
import { ProductDetails } from './product-details'

interface ProductPageProps {
  slug: string
  onAdd(): void
}

export function ProductPage({ slug, onAdd }: ProductPageProps): ReactElement {
  const { data: product, error, refetch } = useProduct({ slug })

  if (product) return <ProductDetails key={product.id} product={product} onAdd={onAdd} />
  if (product === null) return <NotFoundPage />
  if (error) {
    return <Failure as="h1" title="The product did not load" error={error} onRetry={refetch} />
  }
  return (
    <div className="product product-loading" role="status">
      <span className="visually-hidden">Loading the product</span>
      <div className="skeleton">
        <span className="picture" />
      </div>
      <div className="skeleton">
        <span />
        <span />
      </div>
    </div>
  )
}
