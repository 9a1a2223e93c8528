import { useCart, useCartTotals } from '@handcart/react'
import type { ReactElement } from 'react'
import { Problem } from './problem'
import { Totals } from './totals'

/** Wix's estimate of the totals, which can only price delivery and tax once it has an address. */
export function Estimate(): ReactElement {
  const { data: totals, error, isPlaceholderData } = useCartTotals()
  const pending = useCart((cart) => cart.pending)
  if (!totals) return error ? <Problem error={error} /> : <p>Working out your total…</p>
  const extras = totals.taxIncluded ? 'delivery' : 'delivery and tax'
  return (
    <div aria-busy={pending || isPlaceholderData}>
      <Totals totals={totals} hasDelivery={totals.deliveryPriced} />
      <p className="muted">
        {totals.deliveryPriced
          ? `Checkout confirms ${extras} for your full address.`
          : `Checkout adds any ${extras}.`}
      </p>
    </div>
  )
}
