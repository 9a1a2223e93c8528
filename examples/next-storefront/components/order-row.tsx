import type { Order, OrderStatus } from '@handcart/core/ecom'
import type { ReactElement } from 'react'

const NOTICES: Partial<Record<OrderStatus, string>> = {
  PENDING: 'Waiting for payment',
  REJECTED: 'The payment failed',
  CANCELED: 'Cancelled',
}

export function OrderRow({ order }: { order: Order }): ReactElement {
  const { number, status, lineItems = [], priceSummary } = order
  const items = lineItems.map(
    ({ quantity, productName }) => `${quantity} × ${productName?.original}`,
  )
  const notice = status && NOTICES[status]
  return (
    <li>
      <div>
        <h2>Order {number}</h2>
        <p>{items.join(', ')}</p>
        {notice && <p className="problem">{notice}</p>}
      </div>
      <span className="amount">{priceSummary?.total?.formattedAmount}</span>
    </li>
  )
}
