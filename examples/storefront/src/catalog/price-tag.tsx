import type { CatalogProductSummary } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

type Priced = Pick<CatalogProductSummary, 'price' | 'compareAtPrice' | 'priceVaries'>

export function PriceTag({ of }: { of: Priced }): ReactElement {
  return (
    <p className="price">
      {of.priceVaries && 'From '}
      <Price value={of.price} className={of.compareAtPrice && 'reduced'} />
      {of.compareAtPrice && <span className="visually-hidden">, was </span>}
      <Price as="s" value={of.compareAtPrice} />
    </p>
  )
}
