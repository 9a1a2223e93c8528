'use client'

import type { CatalogProduct } from '@handcart/core/storefront'
import { ProductImage, useBuyNow, useCart, useProduct, useVariantSelection } from '@handcart/react'
import { type FormEvent, type ReactElement, useState } from 'react'
import { CHECKOUT_URLS } from '../lib/paths'
import { PriceTag } from './price-tag'
import { Problem } from './problem'
import { ProductChoices } from './product-choices'

export function ProductDetails({ slug }: { slug: string }): ReactElement {
  const { data: product, error } = useProduct({ slug })
  if (product === null) return <h1>This product is no longer sold</h1>
  return product ? <Offer product={product} /> : <Problem error={error} />
}

function Offer({ product }: { product: CatalogProduct }): ReactElement {
  const selection = useVariantSelection(product)
  const { cartItem, missing, available, variant } = selection
  const add = useCart((cart) => cart.add)
  const { buyNow, pending, error } = useBuyNow()
  const [outcome, setOutcome] = useState<{ status?: string; error?: Error }>({})

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!cartItem) return
    setOutcome({ status: 'Adding…' })
    add(cartItem).then(
      () => setOutcome({ status: 'Added to your cart.' }),
      (error: Error) => setOutcome({ error }),
    )
  }

  let action = variant?.preorder ? 'Preorder' : 'Add to cart'
  if (missing.length) action = `Choose ${missing.join(' and ')}`
  if (!available) action = 'Sold out'

  return (
    <article className="product">
      <ProductImage image={selection.image} width={560} height={560} loading="eager" />
      <form onSubmit={submit}>
        <h1>{product.name}</h1>
        <PriceTag offer={selection} />
        <ProductChoices product={product} selection={selection} />
        {variant?.preorder && <p>{variant.preorderMessage}</p>}
        <button type="submit" disabled={!cartItem}>
          {action}
        </button>
        {available && (
          <button
            type="button"
            className="secondary"
            disabled={!cartItem || pending}
            onClick={() => cartItem && buyNow(cartItem, CHECKOUT_URLS)}
          >
            Buy now
          </button>
        )}
        <p role="status">{outcome.status}</p>
        <Problem error={outcome.error ?? error} />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the catalog's HTML is safe for a page */}
        <div className="prose" dangerouslySetInnerHTML={{ __html: product.description ?? '' }} />
      </form>
    </article>
  )
}
