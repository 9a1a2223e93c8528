import type { CatalogProductSummary } from '@handcart/core/storefront'
import { ProductImage } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { productPath } from '../lib/paths'
import { PriceTag } from './price-tag'

export function ProductGrid({ products }: { products: CatalogProductSummary[] }): ReactElement {
  return (
    <ul className="grid">
      {products.map((product) => {
        const ribbon = product.available ? product.ribbon : 'Sold out'
        return (
          <li key={product.id}>
            <Link href={productPath(product.slug)} prefetch={false}>
              <ProductImage
                image={product.image}
                width={280}
                height={280}
                alt=""
                fallback={<div className="no-picture" />}
              />
              <h2>{product.name}</h2>
              <PriceTag offer={product} />
              {ribbon && <span className="ribbon">{ribbon}</span>}
            </Link>
          </li>
        )
      })}
    </ul>
  )
}
