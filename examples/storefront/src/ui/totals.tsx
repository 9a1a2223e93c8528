import type { CartTotals, Money } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

interface RowProps {
  label: string
  value?: Money
  sign?: string
  /** Shown in place of an amount of zero. Without it, the row is then left out. */
  ifZero?: string
  className?: string
}

function Row({ label, value, sign, ifZero, className }: RowProps): ReactElement | null {
  const isZero = !Number(value?.amount)
  if (isZero && !ifZero) return null
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>
        {isZero ? ifZero : sign}
        {!isZero && <Price value={value} />}
      </dd>
    </div>
  )
}

interface TotalsProps {
  of: Partial<CartTotals>
  /** True for a cart, whose delivery and tax are settled at checkout. */
  estimate?: boolean
  /** True while newer figures are on their way. */
  busy?: boolean
}

/** The sums of a cart or an order. What is not known yet is never shown as zero. */
export function Totals({ of, estimate, busy }: TotalsProps): ReactElement {
  const later = estimate ? 'At checkout' : undefined
  const differs = of.due && Number(of.due.amount) !== Number(of.total?.amount)
  return (
    <dl className="totals" aria-busy={busy}>
      <Row label="Subtotal" value={of.subtotal} />
      <Row label="Discount" value={of.discount} sign="−" />
      <Row label="Delivery" value={of.delivery} ifZero={of.deliveryPriced ? 'Free' : later} />
      <Row label="Fees" value={of.additionalFees} />
      {!of.taxIncluded && <Row label="Tax" value={of.tax} ifZero={later} />}
      <div className="total">
        <dt>{estimate ? 'Estimated total' : 'Total'}</dt>
        <dd>{of.total ? <Price value={of.total} /> : busy ? '…' : later}</dd>
      </div>
      {of.taxIncluded && <Row label="Of which tax" value={of.tax} ifZero={later} />}
      <Row label="Gift card" value={of.giftCard} sign="−" />
      {differs && <Row label="Left to pay" value={of.due} ifZero="Nothing" className="due" />}
    </dl>
  )
}
