import { type Cart, lineTotal, needsDelivery } from '../cart/model'
import type { Shop } from '../shop'
import { missedMinimum } from './coupon-minimum'
import { pricedMethod } from './delivery'
import { apportion, fractionOf, least, sum } from './money'
import { RATE_SCALE, taxRateAt } from './rates'
import { ruleTotals } from './rule-totals'
import type { FeeTotals, LineTotals, Totals } from './totals-model'

/** The parts of a calculation that a caller can leave out. */
export interface Components {
  delivery?: boolean
  tax?: boolean
  fees?: boolean
  giftCard?: boolean
}

export function calculateTotals(
  shop: Shop,
  cart: Cart,
  {
    delivery: withDelivery = true,
    tax: withTax = true,
    fees: withFees = true,
    giftCard = true,
  }: Components = {},
): Totals {
  const amounts = cart.lines.map(lineTotal)
  const subtotal = sum(amounts)
  // A cart that falls below its coupon's minimum keeps the coupon, which then takes nothing off.
  const discount = missedMinimum(shop, cart) ? 0n : couponDiscount(shop, cart, subtotal)
  const rules = ruleTotals(cart.lines)
  const discounts = apportion(discount, amounts)

  // Guess: tax is added per line, after the coupon, and delivery is not taxed.
  const taxedAt = needsDelivery(cart) ? cart.address : (cart.billingAddress ?? cart.address)
  const taxRate = withTax ? taxRateAt(taxedAt) : 0n
  const taxIncluded = shop.context.settings.pricesIncludeTax
  const taxOn = (amount: bigint): bigint =>
    fractionOf(amount, taxRate, RATE_SCALE + (taxIncluded ? taxRate : 0n))
  const lines = cart.lines.map((line, index): LineTotals => {
    const total = lineTotal(line)
    const share = discounts[index] ?? 0n
    const tax = taxOn(total - share)
    return { line, total, discount: share, taxable: total - share - (taxIncluded ? tax : 0n), tax }
  })
  const taxable = sum(lines.map((each) => each.taxable))
  const fees = ((withFees && cart.quote?.fees) || []).map((fee): FeeTotals => {
    const tax = fee.taxed ? taxOn(fee.price) : 0n
    return { ...fee, tax, beforeTax: fee.price - (taxIncluded ? tax : 0n) }
  })
  const tax = sum([...lines, ...fees].map((each) => each.tax))

  const method = withDelivery ? pricedMethod(shop, cart) : undefined
  const delivery = method?.price ?? 0n
  const deliveryDiscount = cart.coupon?.freeShipping ? delivery : 0n

  const total = taxable + sum(fees.map((fee) => fee.beforeTax)) + tax + delivery - deliveryDiscount
  return {
    lines,
    subtotal,
    rules,
    ruleDiscount: sum(rules.map((rule) => rule.total)),
    discount,
    method,
    delivery,
    deliveryDiscount,
    fees,
    feeTotal: sum(fees.map((fee) => fee.price)),
    taxRate,
    taxIncluded,
    taxable,
    tax,
    total,
    giftCard: giftCard ? giftCardPayment(shop, cart, total) : 0n,
  }
}

function couponDiscount({ currency }: Shop, { coupon }: Cart, subtotal: bigint): bigint {
  if (coupon?.percentOff) return fractionOf(subtotal, BigInt(coupon.percentOff), 100n)
  return least(currency.fromNumber(coupon?.amountOff ?? 0), subtotal)
}

function giftCardPayment(shop: Shop, { giftCard }: Cart, total: bigint): bigint {
  if (!giftCard) return 0n
  return least(least(giftCard.limit ?? total, total), shop.giftCard.balance)
}
