'use client'

import { useRelatedProducts } from '@handcart/react'
import type { ReactElement } from 'react'
import { ProductGrid } from './product-grid'

/** Read in the browser, so that the page neither waits for these nor fails with them. */
export function RelatedProducts({ productId }: { productId: string }): ReactElement | null {
  const { data: products } = useRelatedProducts(productId)
  return products?.length ? (
    <section className="related">
      <h2>You may also like</h2>
      <ProductGrid products={products} />
    </section>
  ) : null
}
