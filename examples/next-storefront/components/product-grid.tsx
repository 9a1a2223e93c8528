'use client'

import type { ListProductsOptions } from '@handcart/core/storefront'
import { ProductImage, useProducts } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { PriceTag } from './price-tag'
import { Problem } from './problem'

export function ProductGrid({ options }: { options: ListProductsOptions }): ReactElement {
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useProducts(options)
  return (
    <>
      {data?.length === 0 && <p>No product matches.</p>}
      <ul className="grid">
        {data?.map((product) => {
          const ribbon = product.available ? product.ribbon : 'Sold out'
          return (
            <li key={product.id}>
              <Link href={`/products/${encodeURIComponent(product.slug)}`} prefetch={false}>
                <ProductImage image={product.image} width={280} height={280} alt="" />
                <h2>{product.name}</h2>
                <PriceTag offer={product} />
                {ribbon && <span className="ribbon">{ribbon}</span>}
              </Link>
            </li>
          )
        })}
      </ul>
      <Problem error={error} />
      {hasNextPage && (
        <button
          type="button"
          className="more"
          disabled={isFetchingNextPage}
          onClick={() => fetchNextPage()}
        >
          Show more
        </button>
      )}
    </>
  )
}
