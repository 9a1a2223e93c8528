import type { CartTotals, Money, ReceiptTotals } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

interface TotalsProps {
  totals: CartTotals | ReceiptTotals
  /** Tells free delivery from none. */
  hasDelivery: boolean
}

const isCharged = ({ amount }: Money): boolean => Number(amount) > 0

/** The cart and the receipt share these rows, so that a shopper can compare them. */
export function Totals({ totals, hasDelivery }: TotalsProps): ReactElement {
  const { subtotal, discounts, delivery, additionalFees, tax, total, giftCard, due } = totals
  const isReceipt = 'paid' in totals
  return (
    <dl className="totals">
      <Row label="Subtotal" value={subtotal} />
      {discounts.map(({ name, amount }) => (
        <Row key={`${name} ${amount.amount}`} label={name} value={amount} sign="−" />
      ))}
      {hasDelivery && <Row label="Delivery" value={delivery} />}
      {isCharged(additionalFees) && <Row label="Fees" value={additionalFees} />}
      {(hasDelivery || isCharged(tax)) && (
        <Row label={totals.taxIncluded ? 'Tax, included in the prices' : 'Tax'} value={tax} />
      )}
      <Row label="Total" value={total} isSum />
      {isCharged(giftCard) && <Row label="Gift card" value={giftCard} sign="−" />}
      {isReceipt && isCharged(totals.paid) && <Row label="Paid" value={totals.paid} />}
      {isReceipt && isCharged(totals.refunded) && <Row label="Refunded" value={totals.refunded} />}
      {isCharged(isReceipt ? due : giftCard) && <Row label="Left to pay" value={due} isSum />}
    </dl>
  )
}

function Row(props: { label: string; value: Money; sign?: string; isSum?: boolean }): ReactElement {
  return (
    <div className={props.isSum ? 'sum' : undefined}>
      <dt>{props.label}</dt>
      <dd>
        {props.sign}
        <Price value={props.value} />
      </dd>
    </div>
  )
}
