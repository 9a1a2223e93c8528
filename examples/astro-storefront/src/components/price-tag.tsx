import type { CatalogProductSummary } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'
import { LOCALE } from '../lib/site'

interface PriceTagProps {
  offer: Pick<CatalogProductSummary, 'price' | 'compareAtPrice' | 'priceVaries'>
}

export function PriceTag({ offer }: PriceTagProps): ReactElement {
  return (
    <p className="price">
      {offer.priceVaries && 'From '}
      <Price value={offer.price} locale={LOCALE} />{' '}
      {offer.compareAtPrice && <span className="visually-hidden">was </span>}
      <Price as="s" value={offer.compareAtPrice} locale={LOCALE} />
    </p>
  )
}
