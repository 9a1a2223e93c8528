import { useProduct } from '@handcart/react'
import type { ReactElement } from 'react'
import { NotFoundPage } from '../layout/not-found-page'
import { Failure } from '../ui/failure'
import { ProductDetails } from './product-details'

export function ProductPage({ slug }: { slug: string }): ReactElement {
  const { data: product, error } = useProduct({ slug })

  if (product) return <ProductDetails key={product.id} product={product} />
  if (product === null) return <NotFoundPage />
  if (error) {
    return <Failure as="h1" title="The product did not load" error={error} />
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
