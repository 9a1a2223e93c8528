import type { CartLine } from '@handcart/core/storefront'
import { Price, ProductImage, useCart } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { productPath } from '../lib/paths'
import { LineDetails } from './line-details'

export function CartRow({ line, disabled }: { line: CartLine; disabled: boolean }): ReactElement {
  const { key, name, slug, image, quantity, availability, availableQuantity } = line
  const setQuantity = useCart((cart) => cart.setQuantity)
  const unsaved = useCart((cart) => cart.unsaved) && line.pending
  const shortage = {
    available: undefined,
    partial: `Only ${line.stock ?? 'some'} in stock`,
    soldOut: 'Sold out',
    removed: 'No longer sold',
  }[availability]
  // Wix refuses any quantity above the stock, even a lower one than before.
  const fewer = Math.min(quantity - 1, shortage ? (availableQuantity ?? 0) : quantity)

  return (
    <li>
      <ProductImage image={image} width={80} height={80} alt="" />
      <div>
        <h2>
          {slug ? (
            <Link href={productPath(slug)} prefetch={false}>
              {name}
            </Link>
          ) : (
            name
          )}
        </h2>
        <LineDetails line={line} />
        {unsaved && <p className="muted">Not saved yet</p>}
        {shortage && <p className="problem">{shortage}</p>}
      </div>
      <fieldset className="stepper" disabled={disabled} aria-label={`Quantity of ${name}`}>
        <button
          type="button"
          className="secondary"
          aria-label="Fewer"
          disabled={fewer < 1}
          onClick={() => setQuantity(key, fewer)}
        >
          −
        </button>
        <output>{quantity}</output>
        <button
          type="button"
          className="secondary"
          aria-label="More"
          disabled={!!shortage}
          onClick={() => setQuantity(key, quantity + 1)}
        >
          +
        </button>
        <button
          type="button"
          className="link"
          // The second click of a double click lands on the line that has moved up.
          onClick={({ detail: clicks }) => clicks < 2 && setQuantity(key, 0)}
        >
          Remove
        </button>
      </fieldset>
      <span className="amount">
        {!shortage && (
          <>
            <Price as="s" className="muted" value={line.totalBeforeDiscounts} />{' '}
            <Price value={line.total} />
          </>
        )}
      </span>
    </li>
  )
}
