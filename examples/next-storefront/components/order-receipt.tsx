import type {
  Receipt,
  ReceiptLine,
  ReceiptShipment,
  ReceiptStatus,
} from '@handcart/core/storefront'
import { Price, ProductImage } from '@handcart/react'
import type { ReactElement } from 'react'
import { Day } from './day'
import { LineDetails } from './line-details'
import { Totals } from './totals'

const STATUS_NAMES: Record<ReceiptStatus, string> = {
  pending: 'Payment pending',
  unpaid: 'Not paid yet',
  declined: 'Payment declined',
  canceled: 'Cancelled',
  paid: 'Paid',
  partlyShipped: 'Partly shipped',
  shipped: 'Shipped',
  pickedUp: 'Picked up',
  partlyRefunded: 'Partly refunded',
  refunded: 'Refunded',
}

export function OrderReceipt({ receipt }: { receipt: Receipt }): ReactElement {
  const { number, date, status, lines, shipments, delivery, totals } = receipt
  return (
    <article className="receipt">
      <div className="receipt-title">
        <h2>Order {number}</h2>
        <strong className={`status ${status}`}>{STATUS_NAMES[status]}</strong>
      </div>
      <p className="muted">
        <Day date={date} />
        {delivery?.name && ` · ${delivery.name}`}
      </p>
      <ul className="rows">
        {lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ul>
      {shipments.map((shipment) => (
        <Shipment key={shipment.id} shipment={shipment} pickup={delivery?.pickup} />
      ))}
      <Totals totals={totals} hasDelivery={!!delivery} />
    </article>
  )
}

function Line({ line }: { line: ReceiptLine }): ReactElement {
  const { image, quantity, name, refundedQuantity, download, total } = line
  return (
    <li>
      <ProductImage image={image} width={56} height={56} alt="" />
      <div>
        <p>
          {quantity} × {name}
        </p>
        <LineDetails line={line} />
        {refundedQuantity > 0 && <p className="muted">{refundedQuantity} refunded</p>}
        {download && <a href={download.url}>Download</a>}
      </div>
      <Price className="amount" value={total} />
    </li>
  )
}

function Shipment(props: { shipment: ReceiptShipment; pickup?: boolean }): ReactElement {
  const { date, lines, carrier, trackingNumber, trackingUrl } = props.shipment
  const tracking = [carrier?.toUpperCase(), trackingNumber].filter(Boolean).join(' ')
  return (
    <div className="shipment">
      <p>
        {props.pickup ? 'Picked up' : 'Sent'} {date && <Day date={date} />}
      </p>
      <p className="muted">
        {lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ')}
      </p>
      {trackingUrl ? <a href={trackingUrl}>Track {tracking}</a> : tracking}
    </div>
  )
}
