'use client'

import type { CatalogProduct } from '@handcart/core/storefront'
import { ProductImage, useCart, useProduct, useVariantSelection } from '@handcart/react'
import { type FormEvent, type ReactElement, useState } from 'react'
import { PriceTag } from './price-tag'
import { Problem } from './problem'

export function ProductDetails({ slug }: { slug: string }): ReactElement {
  const { data: product, error } = useProduct({ slug })
  if (product === null) return <h1>This product is no longer sold</h1>
  return product ? <Offer product={product} /> : <Problem error={error} />
}

function Offer({ product }: { product: CatalogProduct }): ReactElement {
  const selection = useVariantSelection(product)
  const { cartItem, missing, available, variant } = selection
  const add = useCart((cart) => cart.add)
  const [outcome, setOutcome] = useState<{ added?: boolean; error?: Error }>({})

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!cartItem) return
    setOutcome({})
    add(cartItem).then(
      () => setOutcome({ added: true }),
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
        {selection.options.map(({ name, required, choices }) => (
          <fieldset key={name}>
            <legend>{name}</legend>
            {choices.map((choice) => (
              <button
                key={choice.name}
                type="button"
                className={choice.available ? 'choice' : 'choice unavailable'}
                aria-pressed={choice.selected}
                onClick={() =>
                  selection.select(name, choice.selected && !required ? undefined : choice.name)
                }
              >
                {choice.color && (
                  <span className="swatch" style={{ backgroundColor: choice.color }} />
                )}
                {choice.name}
              </button>
            ))}
          </fieldset>
        ))}
        {product.textFields.map(({ name, minLength, maxLength }) => (
          <label key={name}>
            {name}
            <input
              minLength={minLength}
              maxLength={maxLength}
              value={selection.customText[name] ?? ''}
              onChange={(event) => selection.setCustomText(name, event.target.value)}
            />
          </label>
        ))}
        <button type="submit" disabled={!cartItem}>
          {action}
        </button>
        <p role="status">{outcome.added && 'Added to your cart.'}</p>
        <Problem error={outcome.error} />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: only the store's own staff write this */}
        <div className="prose" dangerouslySetInnerHTML={{ __html: product.description ?? '' }} />
      </form>
    </article>
  )
}
