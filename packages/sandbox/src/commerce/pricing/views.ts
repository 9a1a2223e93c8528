import { type Cart, confirmedQuantity, priceBeforeRules } from '../cart/model'
import { text, type Wire } from '../wire'
import { rateText } from './rates'
import type { LineTotals, Totals } from './totals-model'

/** V1 estimates, V1 checkouts and orders lay totals out alike, but write a price differently. */
export type PriceWriter = (minor: bigint) => Wire

/**
 * Here `subtotal` and `shipping` are before every discount. Guess: where prices
 * include tax, so does `subtotal`, and `tax` says how much that is.
 */
export function priceSummary(price: PriceWriter, totals: Totals): Wire {
  return {
    subtotal: price(totals.subtotal + totals.ruleDiscount),
    shipping: price(totals.delivery),
    tax: price(totals.tax),
    discount: price(totals.ruleDiscount + totals.discount + totals.deliveryDiscount),
    total: price(totals.total),
  }
}

/** All that the rules and the coupon take off a line. */
export function lineDiscount({ line, total, discount }: LineTotals): bigint {
  return priceBeforeRules(line.item) * BigInt(confirmedQuantity(line)) - total + discount
}

export function lineTaxes(price: PriceWriter, totals: Totals, line: LineTotals): Wire {
  const { taxable } = line
  return {
    totalPriceBeforeTax: price(taxable),
    totalPriceAfterTax: price(taxable + line.tax),
    taxDetails: {
      taxableAmount: price(taxable),
      taxRate: rateText(totals.taxRate),
      totalTax: price(line.tax),
    },
  }
}

export function deliveryCost(price: PriceWriter, totals: Totals): Wire {
  const charged = price(totals.delivery - totals.deliveryDiscount)
  return {
    price: price(totals.delivery),
    totalPriceBeforeTax: charged,
    totalPriceAfterTax: charged,
  }
}

export function appliedDiscounts(price: PriceWriter, totals: Totals, { coupon }: Cart): Wire[] {
  const rules = totals.rules.map(({ id, name, total, lines }) => ({
    discountType: 'SPECIFIC_ITEMS',
    discountRule: { id, name: text(name), amount: price(total) },
    lineItemIds: lines.map(({ lineId }) => lineId),
  }))
  if (!coupon) return rules
  const { id, code, name, freeShipping } = coupon
  const amount = price(totals.discount + totals.deliveryDiscount)
  const discountType = freeShipping ? 'SHIPPING' : 'GLOBAL'
  return [...rules, { discountType, coupon: { id, code, name, amount }, lineItemIds: [] }]
}

export function additionalFees(price: PriceWriter, { fees }: Totals): Wire[] {
  return fees.map((fee) => ({
    code: fee.code,
    name: fee.name,
    providerAppId: fee.appId,
    lineItemIds: fee.lineItemIds,
    price: price(fee.price),
    priceBeforeTax: price(fee.beforeTax),
    priceAfterTax: price(fee.beforeTax + fee.tax),
  }))
}
