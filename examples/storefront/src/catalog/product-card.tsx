import type { CatalogProductSummary } from '@handcart/core/storefront'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { Picture } from '../ui/picture'
import { PriceTag } from './price-tag'

export function productUrl(slug: string): string {
  return `/products/${encodeURIComponent(slug)}`
}

interface ProductCardProps {
  product: CatalogProductSummary
  as: 'h2' | 'h3'
  /** For a picture that is in view when the page opens. */
  eager?: boolean
}

export function ProductCard({ product, as: Heading, eager }: ProductCardProps): ReactElement {
  const sale = product.compareAtPrice && 'Sale'
  const badge = product.available ? (product.ribbon ?? sale) : 'Sold out'
  return (
    <li>
      <Link href={productUrl(product.slug)} className="card">
        <span className="card-picture">
          <Picture
            image={product.image}
            alt=""
            width={400}
            sizes="(min-width: 64rem) 300px, (min-width: 44rem) 33vw, 50vw"
            loading={eager ? 'eager' : 'lazy'}
          />
        </span>
        <Heading className="card-name">{product.name}</Heading>
        <PriceTag of={product} />
        {badge && <span className={product.available ? 'badge' : 'badge sold-out'}>{badge}</span>}
      </Link>
    </li>
  )
}
