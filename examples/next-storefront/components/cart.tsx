'use client'

import type { CartLine } from '@handcart/core/storefront'
import { useCart, useCheckout } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { CHECKOUT_URLS } from '../lib/paths'
import { CartRow } from './cart-row'
import { CodeForm } from './code-form'
import { DeliveryChoice } from './delivery-choice'
import { Estimate } from './estimate'
import { Problem } from './problem'

/** Shows the lines that the server read until the browser has read the cart too. */
export function Cart({ renderedLines }: { renderedLines?: CartLine[] }): ReactElement {
  const cart = useCart()
  const live = cart.status === 'ready'
  const lines = live ? cart.lines : renderedLines
  // `CartNotices` shows the other failures.
  const readError = cart.notices.length ? undefined : cart.error

  return (
    <section className="narrow">
      <h1>Your cart</h1>
      <ul className="rows">
        {lines?.map((line) => (
          <CartRow key={line.key} line={line} disabled={!live} />
        ))}
      </ul>
      <Problem error={readError} />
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
      {cart.lines.length > 0 && <Summary />}
    </section>
  )
}

function Summary(): ReactElement {
  const cart = useCart()
  const { checkout, pending } = useCheckout()

  let totals = <Estimate />
  if (cart.lines.some(({ availability }) => availability !== 'available')) {
    totals = <p>Reduce or remove the marked items to see your total.</p>
  }
  if (cart.unsaved) totals = <p>Your total shows once your changes are saved.</p>

  return (
    <div className="summary">
      <div>
        <DeliveryChoice />
        <CodeForm
          label="Coupon"
          applied={cart.coupon}
          apply={cart.applyCoupon}
          remove={cart.removeCoupon}
        />
        <CodeForm
          label="Gift card"
          applied={cart.giftCard}
          apply={cart.applyGiftCard}
          remove={cart.removeGiftCard}
        />
      </div>
      <div>
        {totals}
        <button
          type="button"
          disabled={pending || cart.unsaved}
          onClick={() => checkout(CHECKOUT_URLS)}
        >
          Check out
        </button>
      </div>
    </div>
  )
}
