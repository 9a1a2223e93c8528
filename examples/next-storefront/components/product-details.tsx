'use client'

import type { CatalogProduct } from '@handcart/core/storefront'
import { ProductImage, useBuyNow, useCart, useProduct, useVariantSelection } from '@handcart/react'
import { useSearchParams } from 'next/navigation'
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { CHECKOUT_URLS } from '../lib/paths'
import { PriceTag } from './price-tag'
import { Problem } from './problem'
import { ProductChoices } from './product-choices'

export function ProductDetails({ slug }: { slug: string }): ReactElement {
  const { data: product, error } = useProduct({ slug })
  if (product === null) return <h1>This product is no longer sold</h1>
  return product ? <Offer product={product} /> : <Problem error={error} />
}

/** Keeps the shopper's choices for Back, a reload and a shared link. */
function useChoicesInUrl(query: string): void {
  const written = useRef(query)
  useEffect(() => {
    if (written.current === query) return
    written.current = query
    history.replaceState(null, '', location.pathname + (query && `?${query}`))
  }, [query])
}

function Offer({ product }: { product: CatalogProduct }): ReactElement {
  // The feed and search engines link to each variant by its choices.
  const selection = useVariantSelection(product, useSearchParams())
  const { cartItem, missing, available, variant } = selection
  useChoicesInUrl(selection.query)
  const add = useCart((cart) => cart.add)
  const { buyNow, pending, error } = useBuyNow()
  const [status, setStatus] = useState('')

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!cartItem) return
    setStatus('Adding…')
    // `CartNotices` shows a refusal.
    add(cartItem).then(
      () => setStatus('Added to your cart.'),
      () => setStatus(''),
    )
  }

  let action = variant?.preorder ? 'Preorder' : 'Add to cart'
  if (missing.length) action = `Choose ${missing.join(' and ')}`
  if (!available) action = 'Sold out'

  return (
    <article className="product">
      <ProductImage
        image={selection.image}
        width={560}
        height={560}
        loading="eager"
        fallback={<div className="no-picture" />}
      />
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
        <p role="status">{status}</p>
        <Problem error={error} />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the catalog's HTML is safe for a page */}
        <div className="prose" dangerouslySetInnerHTML={{ __html: product.description ?? '' }} />
      </form>
    </article>
  )
}
