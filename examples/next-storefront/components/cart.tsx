'use client'

import type { CartState } from '@handcart/core/storefront'
import { Price, ProductImage, useCart, useCheckout } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { Problem } from './problem'

/** Shows the cart that the server read until the browser has read it too. */
export function Cart({ rendered }: { rendered: CartState }): ReactElement {
  const cart = useCart()
  const { checkout, pending, error } = useCheckout()
  const live = cart.status === 'ready'
  const { lines, subtotal } = live ? cart : rendered

  return (
    <section className="narrow">
      <h1>Your cart</h1>
      <ul className="rows">
        {lines.map(({ id, key, name, image, options, quantity, total, availability }) => (
          <li key={key}>
            <ProductImage image={image} width={80} height={80} alt="" />
            <div>
              <h2>{name}</h2>
              <p>{Object.values(options).join(' · ')}</p>
              {availability !== 'available' && <p className="problem">Not enough in stock</p>}
            </div>
            <fieldset className="stepper" disabled={!live} aria-label={`Quantity of ${name}`}>
              <button
                type="button"
                aria-label="Fewer"
                onClick={() => cart.setQuantity(id, quantity - 1)}
              >
                −
              </button>
              <output>{quantity}</output>
              <button
                type="button"
                aria-label="More"
                onClick={() => cart.setQuantity(id, quantity + 1)}
              >
                +
              </button>
            </fieldset>
            <Price value={total} />
          </li>
        ))}
      </ul>
      <Problem error={error ?? cart.error} />
      {lines.length ? (
        <footer>
          <p>
            Subtotal <Price as="strong" value={subtotal} />
          </p>
          <button
            type="button"
            disabled={pending || !live}
            onClick={() => checkout({ thankYouUrl: '/thank-you', cartUrl: '/cart' })}
          >
            Check out
          </button>
        </footer>
      ) : (
        <p>
          Your cart is empty. <Link href="/">Browse the shop</Link>
        </p>
      )}
    </section>
  )
}
