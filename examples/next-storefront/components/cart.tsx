'use client'

import type { CartLine } from '@handcart/core/storefront'
import { useCart, useCheckout } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { CHECKOUT_URLS } from '../lib/paths'
import { CartRow } from './cart-row'
import { Problem } from './problem'
import { Totals } from './totals'

/** Shows the lines that the server read until the browser has read the cart too. */
export function Cart({ renderedLines }: { renderedLines?: CartLine[] }): ReactElement {
  const cart = useCart()
  // A checkout's failure is the cart's `error` too.
  const { checkout, pending } = useCheckout()
  const live = cart.status === 'ready'
  const lines = live ? cart.lines : renderedLines

  return (
    <section className="narrow">
      <h1>Your cart</h1>
      <ul className="rows">
        {lines?.map((line) => (
          <CartRow key={line.key} line={line} disabled={!live} />
        ))}
      </ul>
      <Problem error={cart.error} />
      {cart.status === 'error' && (
        <button type="button" onClick={() => cart.refresh()}>
          Try again
        </button>
      )}
      {!lines && !cart.error && <p>Loading…</p>}
      {lines?.length === 0 && (
        <p>
          Your cart is empty. <Link href="/">Browse the shop</Link>
        </p>
      )}
      {cart.lines.length > 0 && (
        <>
          {cart.lines.every(({ availability }) => availability === 'available') ? (
            <Totals />
          ) : (
            <p>Reduce or remove the marked items to see your total.</p>
          )}
          <button type="button" disabled={pending} onClick={() => checkout(CHECKOUT_URLS)}>
            Check out
          </button>
        </>
      )}
    </section>
  )
}
