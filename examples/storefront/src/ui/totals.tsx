import type { CartTotals, Money, ReceiptTotals } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

const LATER = 'At checkout'

const unlessZero = (money?: Money): Money | undefined => (Number(money?.amount) ? money : undefined)

interface RowProps {
  label: string
  /** An amount, or words in its place. Without either, the row is left out. */
  value?: Money | string
  sign?: string
  className?: string
}

function Row({ label, value, sign, className }: RowProps): ReactElement | null {
  if (!value) return null
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>
        {sign}
        {typeof value === 'string' ? value : <Price value={value} />}
      </dd>
    </div>
  )
}

interface CostRowsProps extends Partial<Record<'delivery' | 'tax' | 'total', Money | string>> {
  of: Partial<CartTotals | ReceiptTotals>
}

/** The rows that a cart and its receipt share, so that both use the same words. */
function CostRows({ of, delivery, tax, total }: CostRowsProps): ReactElement {
  return (
    <>
      <Row label="Subtotal" value={of.subtotal} />
      {of.discounts?.map(({ name, amount }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two discounts may have one name
        <Row key={index} label={name} value={amount} sign="−" className="discount" />
      ))}
      <Row label="Delivery" value={delivery} />
      <Row label="Fees" value={unlessZero(of.additionalFees)} />
      <Row label={of.taxIncluded ? 'Tax, included in the prices' : 'Tax'} value={tax} />
      <Row label="Total" value={total} className="total" />
      <Row label="Gift card" value={unlessZero(of.giftCard)} sign="−" />
    </>
  )
}

interface CartTotalsListProps {
  totals: Partial<CartTotals>
  /** True while newer figures are on their way. */
  busy: boolean
}

/** What is not known yet is never shown as zero. */
export function CartTotalsList({ totals, busy }: CartTotalsListProps): ReactElement {
  return (
    <dl className="totals" aria-busy={busy}>
      <CostRows
        of={totals}
        delivery={totals.deliveryPriced ? totals.delivery : LATER}
        tax={unlessZero(totals.tax) ?? LATER}
        total={totals.total ?? (busy ? '…' : LATER)}
      />
      <Row label="Left to pay" value={unlessZero(totals.giftCard) && totals.due} className="due" />
    </dl>
  )
}

interface ReceiptTotalsListProps {
  totals: ReceiptTotals
  /** False when nothing is shipped or picked up. */
  delivered: boolean
}

export function ReceiptTotalsList({ totals, delivered }: ReceiptTotalsListProps): ReactElement {
  const { delivery, tax, total, paid, refunded, due } = totals
  return (
    <dl className="totals">
      <CostRows
        of={totals}
        delivery={delivered ? delivery : unlessZero(delivery)}
        tax={tax}
        total={total}
      />
      <Row label="Paid" value={unlessZero(paid)} />
      <Row label="Refunded" value={unlessZero(refunded)} />
      <Row label="Left to pay" value={unlessZero(due)} className="due" />
    </dl>
  )
}
