import { html } from 'hono/html'
import type { Html } from '../../pages/layout'
import { type Cart, type Line, lineTotal, stockOf } from '../cart/model'
import { shortage } from '../orders/place-order'
import { displayFor } from '../pricing/display'
import { calculateTotals } from '../pricing/totals'
import type { Shop } from '../shop'
import { itemName, particulars } from '../wire'
import { translator } from './wording'

function lineRow(shop: Shop, cart: Cart, line: Line): Html {
  const currency = displayFor(shop, cart)
  const { item } = line
  const details = particulars(item).map(({ name, value }) => (value ? `${name}: ${value}` : name))
  return html`<li class="line">
    ${item.image?.url ? html`<img src="${item.image.url}" alt="" width="56" height="56">` : ''}
    <div>
      <strong>${itemName(cart, item).translated}</strong>
      ${details.length > 0 ? html`<div class="muted">${details.join(' · ')}</div>` : ''}
      <div class="muted">${line.requested} × ${currency.format(item.price)}</div>
      ${stockOf(line) === 'full' ? '' : html`<div class="short">${shortage(line)}</div>`}
    </div>
    <span class="amount">${currency.format(lineTotal(line))}</span>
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
  const row = (label: string, amount: string): Html =>
    html`<tr><th scope="row">${say(label)}</th><td class="amount">${amount}</td></tr>`
  const saved = totals.discount + totals.deliveryDiscount
  return html`<ul class="lines">${cart.lines.map((line) => lineRow(shop, cart, line))}</ul>
    ${cart.note ? html`<p class="muted">${say('Your note')}: ${cart.note}</p>` : ''}
    <table class="totals">
      ${row('Subtotal', format(totals.subtotal))}
      ${totals.method ? row(totals.method.title, format(totals.delivery)) : ''}
      ${cart.coupon ? row(`Coupon ${cart.coupon.code}`, `−${format(saved)}`) : ''}
      ${totals.fees.map((fee) => row(fee.name, format(fee.price)))}
      ${row(totals.taxIncluded ? 'Tax, included in the prices' : 'Tax', format(totals.tax))}
      ${totals.giftCard ? row('Gift card', `−${format(totals.giftCard)}`) : ''}
      ${row('Total', format(due))}
    </table>
    ${code === shop.currency.code ? '' : charged}`
}
