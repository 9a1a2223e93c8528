import type { Order, OrderPrice } from '@handcart/core/ecom'
import type { Money } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'
import { Adjustment } from '../ui/adjustment'
import { Picture } from '../ui/picture'

function describeStatus({ status, fulfillmentStatus, paymentStatus }: Order): string {
  if (status === 'CANCELED') return 'Cancelled'
  if (paymentStatus === 'FULLY_REFUNDED') return 'Refunded'
  if (fulfillmentStatus === 'FULFILLED') return 'Sent'
  return paymentStatus === 'PAID' ? 'Paid' : 'Received'
}

export function OrderCard({ order, as: Heading }: { order: Order; as: 'h2' | 'h3' }): ReactElement {
  const { currency, createdDate, lineItems = [], priceSummary = {} } = order
  const money = (price?: OrderPrice): Money | undefined =>
    price?.amount && currency ? { amount: price.amount, currency } : undefined

  return (
    <article className="order">
      <div className="order-head">
        <Heading>Order {order.number}</Heading>
        {createdDate && (
          <time className="hint" dateTime={createdDate}>
            {new Date(createdDate).toLocaleDateString(undefined, { dateStyle: 'medium' })}
          </time>
        )}
        <span className="status">{describeStatus(order)}</span>
      </div>
      <ul>
        {lineItems.map(({ id, image, productName, quantity, price }) => (
          <li key={id}>
            <Picture image={image?.url ? { url: image.url } : undefined} alt="" width={56} />
            <span>{productName?.translated ?? productName?.original}</span>
            <span className="line-total">
              {quantity} × <Price value={money(price)} />
            </span>
          </li>
        ))}
      </ul>
      <dl className="totals">
        <Adjustment label="Discount" value={money(priceSummary.discount)} sign="−" />
        <Adjustment label="Delivery" value={money(priceSummary.shipping)} />
        <Adjustment label="Fees" value={money(priceSummary.totalAdditionalFees)} />
        <Adjustment label="Tax" value={money(priceSummary.tax)} />
        <div className="total">
          <dt>Total</dt>
          <Price as="dd" value={money(priceSummary.total)} />
        </div>
      </dl>
    </article>
  )
}
