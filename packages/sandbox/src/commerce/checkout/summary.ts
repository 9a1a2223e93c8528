import { html } from 'hono/html'
import type { Html } from '../../pages/layout'
import { type Cart, confirmedQuantity, type Line, priceBeforeRules, stockOf } from '../cart/model'
import { shortage } from '../orders/place-order'
import { displayFor } from '../pricing/display'
import { calculateTotals } from '../pricing/totals'
import type { Shop } from '../shop'
import { itemName, particulars } from '../wire'
import { costRows, totalsTable } from './totals-table'
import { translator } from './wording'

function lineRow(shop: Shop, cart: Cart, line: Line): Html {
  const currency = displayFor(shop, cart)
  const { item } = line
  const details = particulars(item).map(({ name, value }) => (value ? `${name}: ${value}` : name))
  if (item.subscription) details.push(`Plan: ${item.subscription.title}`)
  // Automatic discounts have rows of their own below.
  const price = priceBeforeRules(item)
  return html`<li class="line">
    ${item.image?.url ? html`<img src="${item.image.url}" alt="" width="56" height="56">` : ''}
    <div>
      <strong>${itemName(cart, item).translated}</strong>
      ${details.length > 0 ? html`<div class="muted">${details.join(' · ')}</div>` : ''}
      <div class="muted">${line.requested} × ${currency.format(price)}</div>
      ${stockOf(line) === 'full' ? '' : html`<div class="short">${shortage(line)}</div>`}
    </div>
    <span class="amount">${currency.format(price * BigInt(confirmedQuantity(line)))}</span>
  </li>`
}

/** The lines and totals of a purchase. */
export function summary(shop: Shop, cart: Cart): Html {
  const totals = calculateTotals(shop, cart)
  const { code, format } = displayFor(shop, cart)
  const say = translator(cart)
  const due = totals.total - totals.giftCard
  const charged = html`<p class="muted charged">
    ${say('Charged in the currency of the store')}: ${shop.currency.format(due)}
  </p>`
  const rows = costRows(totals, cart.coupon?.code, format)
  if (totals.giftCard) rows.push(['Left to pay', format(due)])
  return html`<ul class="lines">${cart.lines.map((line) => lineRow(shop, cart, line))}</ul>
    ${cart.note ? html`<p class="muted">${say('Your note')}: ${cart.note}</p>` : ''}
    ${totalsTable(rows.map(([label, amount]) => [say(label), amount]))}
    ${code === shop.currency.code ? '' : charged}`
}
