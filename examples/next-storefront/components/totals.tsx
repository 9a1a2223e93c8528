import type { Money } from '@handcart/core/storefront'
import { Price, useCartTotals } from '@handcart/react'
import type { ReactElement } from 'react'
import { Problem } from './problem'

/** The platform's estimate, which can only price delivery and tax once it has an address. */
export function Totals(): ReactElement {
  const { data: totals, error, isPlaceholderData } = useCartTotals()
  if (!totals) return error ? <Problem error={error} /> : <p>Working out your total…</p>
  const { taxIncluded, deliveryPriced } = totals
  return (
    <>
      <dl className="totals" aria-busy={isPlaceholderData}>
        <dt>Subtotal</dt>
        <Price as="dd" value={totals.subtotal} />
        <Adjustment label="Discount" value={totals.discount} sign="−" />
        <Adjustment label="Delivery" value={totals.delivery} />
        <Adjustment label="Fees" value={totals.additionalFees} />
        <Adjustment label={taxIncluded ? 'Included tax' : 'Tax'} value={totals.tax} />
        <Adjustment label="Gift card" value={totals.giftCard} sign="−" />
        <dt>
          <strong>Estimated total</strong>
        </dt>
        <dd>
          <Price as="strong" value={totals.due ?? totals.total} />
        </dd>
      </dl>
      {!deliveryPriced && <p>Checkout adds any {taxIncluded ? 'delivery' : 'delivery and tax'}.</p>}
    </>
  )
}

interface AdjustmentProps {
  label: string
  value?: Money
  sign?: string
}

function Adjustment({ label, value, sign }: AdjustmentProps): ReactElement | null {
  return Number(value?.amount) ? (
    <>
      <dt>{label}</dt>
      <dd>
        {sign}
        <Price value={value} />
      </dd>
    </>
  ) : null
}
