import type { Order, OrderPrice } from '@handcart/core/ecom'
import type { Money } from '@handcart/core/storefront'
import { Price, useClient } from '@handcart/react'
import type { ReactElement } from 'react'
import { Picture } from '../ui/picture'
import { Totals } from '../ui/totals'

function describeStatus({ status, fulfillmentStatus, paymentStatus }: Order): string {
  if (status === 'CANCELED') return 'Cancelled'
  if (status === 'REJECTED') return 'Payment declined'
  if (paymentStatus === 'FULLY_REFUNDED') return 'Refunded'
  if (fulfillmentStatus === 'FULFILLED') return 'Sent'
  if (paymentStatus === 'PAID') return 'Paid'
  return status === 'PENDING' || paymentStatus === 'NOT_PAID' ? 'Awaiting payment' : 'Received'
}

function textOf(text?: { translated?: string; original?: string }): string | undefined {
  return text?.translated || text?.original
}

export function OrderCard({ order, as: Heading }: { order: Order; as: 'h2' | 'h3' }): ReactElement {
  const { language } = useClient()
  const { currency, createdDate, lineItems = [], priceSummary = {} } = order
  const money = (price?: OrderPrice): Money | undefined =>
    price?.amount && currency ? { amount: price.amount, currency } : undefined

  return (
    <article className="order">
      <div className="order-head">
        <Heading>Order {order.number}</Heading>
        {createdDate && (
          <time className="hint" dateTime={createdDate}>
            {new Date(createdDate).toLocaleDateString(language, { dateStyle: 'medium' })}
          </time>
        )}
        <span className="status">{describeStatus(order)}</span>
      </div>
      <ul>
        {lineItems.map(({ id, image, productName, descriptionLines, quantity, price }) => (
          <li key={id}>
            <Picture image={image?.url ? { url: image.url } : undefined} alt="" width={56} />
            <div className="order-line">
              <div>
                {textOf(productName)}
                {descriptionLines?.map(({ name, plainText, colorInfo }) => (
                  <p key={textOf(name)} className="hint">
                    {textOf(name)}: {textOf(plainText ?? colorInfo)}
                  </p>
                ))}
              </div>
              <span className="line-total">
                {quantity} × <Price value={money(price)} />
              </span>
            </div>
          </li>
        ))}
      </ul>
      <Totals
        of={{
          discount: money(priceSummary.discount),
          delivery: money(priceSummary.shipping),
          additionalFees: money(priceSummary.totalAdditionalFees),
          tax: money(order.taxInfo?.totalTax ?? priceSummary.tax),
          taxIncluded: order.taxIncludedInPrices,
          total: money(priceSummary.total),
        }}
      />
    </article>
  )
}
