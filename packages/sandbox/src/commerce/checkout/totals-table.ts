import { html } from 'hono/html'
import type { Html } from '../../pages/layout'
import type { Totals } from '../pricing/totals-model'

export type TotalsRow = [label: string, amount: string]

/** The rows down to the gift card, which the checkout and the order's pages share. */
export function costRows(
  totals: Totals,
  couponCode: string | undefined,
  format: (minor: bigint) => string,
): TotalsRow[] {
  const off = (minor: bigint): string => `−${format(minor)}`
  const rows: (TotalsRow | false)[] = [
    ['Subtotal', format(totals.subtotal + totals.ruleDiscount)],
    ...totals.rules.map(({ name, total }): TotalsRow => [name, off(total)]),
    !!couponCode && [couponCode, off(totals.discount + totals.deliveryDiscount)],
    !!totals.method && ['Delivery', format(totals.delivery)],
    ...totals.fees.map(({ name, price }): TotalsRow => [name, format(price)]),
    [totals.taxIncluded ? 'Tax, included in the prices' : 'Tax', format(totals.tax)],
    ['Total', format(totals.total)],
    totals.giftCard > 0n && ['Gift card', off(totals.giftCard)],
  ]
  return rows.filter((row) => !!row)
}

export function totalsTable(rows: TotalsRow[]): Html {
  return html`<table class="totals">${rows.map(
    ([label, amount]) =>
      html`<tr><th scope="row">${label}</th><td class="amount">${amount}</td></tr>`,
  )}</table>`
}
