import { html } from 'hono/html'
import type { Html } from '../../pages/layout'
import { costRows, totalsTable } from '../checkout/totals-table'
import type { Shop } from '../shop'
import { minorOf } from './ledger'
import type { Ledger, Order, OrderLine } from './model'

const DATE = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: 'UTC',
})

function stateOf({
  status,
  paymentStatus,
  fulfillmentStatus,
  lineItems,
  shippingInfo,
}: Order): string {
  if (paymentStatus === 'FULLY_REFUNDED') return 'Refunded'
  if (status === 'CANCELED') return 'Cancelled'
  if (status === 'REJECTED') return 'Payment declined'
  if (paymentStatus === 'PARTIALLY_REFUNDED') return 'Partly refunded'
  if (paymentStatus === 'PENDING') return 'Payment pending'
  if (paymentStatus !== 'PAID') return 'Not paid yet'
  if (fulfillmentStatus === 'NOT_FULFILLED' || lineItems.every((line) => line.digitalFile))
    return 'Paid'
  const isWhole = fulfillmentStatus === 'FULFILLED'
  if (shippingInfo?.logistics?.pickupDetails) return isWhole ? 'Picked up' : 'Paid'
  return isWhole ? 'Shipped' : 'Partly shipped'
}

function lineItem(line: OrderLine): Html {
  const { quantity, productName, descriptionLines = [], refundQuantity, digitalFile } = line
  const details = [
    ...descriptionLines.map(({ name, plainText, colorInfo }) =>
      [name.original, (plainText ?? colorInfo)?.original].filter(Boolean).join(': '),
    ),
    line.subscriptionInfo && `Plan: ${line.subscriptionInfo.subscriptionOptionTitle}`,
    refundQuantity && `${refundQuantity} refunded`,
  ].filter(Boolean)
  return html`<dd>${quantity} × ${productName.original}
    ${digitalFile?.link ? html`<a href="${digitalFile.link}">Download</a>` : ''}
    ${details.length > 0 ? html`<div class="muted">${details.join(' · ')}</div>` : ''}</dd>`
}

/** An order's state, date, lines and totals, as its shopper and its merchant both see them. */
export function receipt(shop: Shop, { order, totals, couponCode }: Ledger): Html {
  const { format } = shop.currency
  const { balance, paid, refunded } = order.balanceSummary
  const isCalledOff =
    ['CANCELED', 'REJECTED'].includes(order.status) || order.paymentStatus === 'FULLY_REFUNDED'
  const rows = costRows(totals, couponCode, format)
  for (const [label, minor] of [
    ['Paid', minorOf(shop, paid) - totals.giftCard],
    ['Refunded', minorOf(shop, refunded)],
    ['Left to pay', isCalledOff || balance.amount.startsWith('-') ? 0n : minorOf(shop, balance)],
  ] as const) {
    if (minor > 0n) rows.push([label, format(minor)])
  }
  return html`<p><strong>${stateOf(order)}</strong> ·
      <time datetime="${order.createdDate}">${DATE.format(new Date(order.createdDate))} UTC</time></p>
    <dl><dt>Items</dt>${order.lineItems.map(lineItem)}</dl>
    ${totalsTable(rows)}`
}
