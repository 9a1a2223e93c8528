import type { CatalogProductSummary } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

type Offer = Pick<CatalogProductSummary, 'price' | 'compareAtPrice' | 'priceVaries'>

export function PriceTag({ offer }: { offer: Offer }): ReactElement {
  return (
    <p className="price">
      {offer.priceVaries && 'From '}
      <Price value={offer.price} />{' '}
      {!offer.priceVaries && <Price as="s" value={offer.compareAtPrice} />}
    </p>
  )
}
