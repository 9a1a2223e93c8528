import type { Receipt, ReceiptLine, ReceiptStatus } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'
import { Day } from '../ui/day'
import { LineDetails } from '../ui/line-details'
import { Picture } from '../ui/picture'
import { ReceiptTotalsList } from '../ui/totals'
import { ReceiptDelivery } from './receipt-delivery'
import { ReorderButton } from './reorder-button'

const STATUSES: Record<ReceiptStatus, [label: string, tone: 'good' | 'waiting' | 'closed']> = {
  pending: ['Payment pending', 'waiting'],
  unpaid: ['Not paid yet', 'waiting'],
  declined: ['Payment declined', 'closed'],
  canceled: ['Cancelled', 'closed'],
  refunded: ['Refunded', 'closed'],
  partlyRefunded: ['Partly refunded', 'waiting'],
  paid: ['Paid', 'good'],
  partlyShipped: ['Partly shipped', 'good'],
  shipped: ['Shipped', 'good'],
  pickedUp: ['Picked up', 'good'],
}

function Line({ line }: { line: ReceiptLine }): ReactElement {
  const { image, name, quantity, unitPrice, total, refundedQuantity, download } = line
  return (
    <li>
      <Picture image={image} alt="" width={56} />
      <div className="order-line">
        <div>
          {name}
          <LineDetails line={line} />
          <p className="hint">
            {quantity} × <Price value={unitPrice} />
            {refundedQuantity > 0 && `, ${refundedQuantity} refunded`}
          </p>
          {download && (
            <a className="link-button" href={download.url} aria-label={`Download ${name}`}>
              Download
            </a>
          )}
        </div>
        <Price value={total} className="line-total" />
      </div>
    </li>
  )
}

interface ReceiptCardProps {
  receipt: Receipt
  as: 'h2' | 'h3'
}

export function ReceiptCard({ receipt, as: Heading }: ReceiptCardProps): ReactElement {
  const [status, tone] = STATUSES[receipt.status]
  return (
    <article className="order">
      <div className="order-head">
        <div>
          <Heading>Order {receipt.number}</Heading>
          <Day className="hint" date={receipt.date} />
        </div>
        <span className={`status ${tone}`}>{status}</span>
      </div>
      <ul className="order-lines">
        {receipt.lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ul>
      <ReceiptTotalsList totals={receipt.totals} delivered={!!receipt.delivery} />
      <ReceiptDelivery receipt={receipt} />
      <ReorderButton receipt={receipt} />
    </article>
  )
}
