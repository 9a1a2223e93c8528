import { type Cart, confirmedQuantity, shortLines } from '../cart/model'
import { missedMinimum } from '../pricing/coupon-minimum'
import { shipsSomething } from '../pricing/delivery'
import { rateText } from '../pricing/rates'
import { type Components, calculateTotals } from '../pricing/totals'
import type { Totals } from '../pricing/totals-model'
import type { PriceWriter } from '../pricing/views'
import type { Shop } from '../shop'
import { objectionTarget, text, type Wire } from '../wire'
import { deliveryMethodV2, pricesV2 } from './cart-view'

export function summaryV2(shop: Shop, cart: Cart, components: Components): Wire {
  const totals = calculateTotals(shop, cart, components)
  const price = pricesV2(shop, cart)
  // Where there is nothing to add up, a live store writes a bare zero.
  const part: PriceWriter = (minor) =>
    minor ? price(minor) : { amount: '0', convertedAmount: '0' }
  const due = totals.total - totals.giftCard
  const redeemed = { giftCardId: shop.giftCard.id, redeemAmount: price(totals.giftCard) }
  return {
    cartId: cart.id,
    cartRevision: String(cart.revision),
    calculationId: crypto.randomUUID(),
    lineItems: totals.lines.map(({ line, total }) => ({
      lineItemId: line.id,
      quantity: confirmedQuantity(line),
      unitPrice: price(line.item.price),
      totalPrice: price(total),
    })),
    discounts: discounts(price, totals, missedMinimum(shop, cart) ? undefined : cart.coupon),
    deliverySummary: totals.method && {
      method: deliveryMethodV2(totals.method),
      price: price(totals.delivery),
    },
    additionalFees: totals.fees.map((fee) => ({
      code: fee.code,
      name: text(fee.name),
      price: price(fee.price),
      providerAppId: fee.appId,
      lineItemIds: fee.lineItemIds,
    })),
    taxSummary: components.tax === false ? undefined : taxSummary(price, totals),
    priceSummary: {
      subtotal: price(totals.subtotal),
      discount: part(totals.discount),
      // Unlike V1's, this is after its discount, and `discount` leaves that one out.
      delivery: part(totals.delivery - totals.deliveryDiscount),
      additionalFees: part(totals.feeTotal),
      tax: price(totals.taxIncluded ? 0n : totals.tax),
      total: price(totals.total),
    },
    paymentSummary: {
      giftCards: totals.giftCard > 0n ? [redeemed] : [],
      requiresPaymentAfterGiftCard: due > 0n,
      totalAfterGiftCards: price(due),
      payNow: price(due),
      payLater: price(0n),
    },
    calculationErrors: { orderValidationErrors: [] },
    spiViolations: [],
    violations: violations(shop, cart, totals, components),
  }
}

function discounts(price: PriceWriter, totals: Totals, coupon: Cart['coupon']): Wire[] {
  const rules = totals.rules.map(({ name, total, lines }) => ({
    name: text(name),
    source: { sourceType: 'AUTOMATIC_RULE' },
    scope: 'LINE_ITEM',
    total: price(total),
    lineItemDiscounts: lines.map(({ lineId, amount }) => ({
      lineItemId: lineId,
      amountOff: price(amount),
    })),
  }))
  if (!coupon) return rules
  return [
    ...rules,
    {
      name: text(coupon.name),
      source: { sourceType: 'COUPON', couponCode: coupon.code },
      scope: coupon.freeShipping ? 'DELIVERY' : 'CART_SUBTOTAL',
      total: price(totals.discount + totals.deliveryDiscount),
    },
  ]
}

function taxSummary(price: PriceWriter, totals: Totals): Wire {
  const taxableAmount = price(totals.taxable)
  const tax = { name: text('Sales tax'), taxableAmount, amount: price(totals.tax) }
  return {
    taxes: totals.taxRate > 0n ? [tax] : [],
    pricesIncludeTax: totals.taxIncluded,
    additionalFeeTaxes: totals.fees.map((fee) => ({
      additionalFeeCode: fee.code,
      tax: price(fee.tax),
    })),
    lineItemTaxes: totals.lines.map((each) => ({
      lineItemId: each.line.id,
      tax: price(each.tax),
      rate: rateText(totals.taxRate),
    })),
  }
}

export function belowMinimum(couponCode: string | undefined, requiredMinimumSubtotal: Wire): Wire {
  return {
    couponCode,
    reason: 'MIN_SUBTOTAL_NOT_REACHED',
    minSubtotalNotReachedDetails: { requiredMinimumSubtotal },
  }
}

/** What would block an order is reported here, and the call itself succeeds. */
function violations(
  shop: Shop,
  cart: Cart,
  totals: Totals,
  { delivery = true }: Components,
): Wire[] {
  const found: Wire[] = []
  const report = (scope: string, code: string, description: string, data?: Wire): void => {
    found.push({ scope, code, description, severity: 'ERROR', ...data })
  }
  if (cart.lines.length === 0) report('GLOBAL', 'EMPTY_CART', 'The cart is empty.')
  const short = shortLines(cart)
  if (short.length > 0) {
    report('LINE_ITEM', 'LINE_ITEMS_OUT_OF_STOCK', 'Some items are out of stock.', {
      lineItemsOutOfStockData: {
        lineItemIds: short.map((line) => line.id),
        allLineItemsOutOfStock: cart.lines.every((line) => line.available === 0),
      },
    })
  }
  const minimum = missedMinimum(shop, cart)
  if (minimum) {
    report('DISCOUNT', 'INVALID_COUPON_STATUS', "The subtotal is below the coupon's minimum.", {
      invalidCouponStatusData: belowMinimum(cart.coupon?.code, pricesV2(shop, cart)(minimum)),
    })
  }
  for (const objection of cart.quote?.objections ?? []) {
    report(objection.lineId ? 'LINE_ITEM' : 'GLOBAL', 'CUSTOM_VALIDATION', objection.description, {
      severity: objection.severity,
      customValidationData: { target: objectionTarget(objection) },
    })
  }
  if (!delivery || !shipsSomething(cart)) return found
  if (!cart.address?.country) {
    report('DELIVERY', 'MISSING_DELIVERY_ADDRESS', 'The cart has no delivery address.')
  }
  if (!totals.method) {
    report('DELIVERY', 'MISSING_DELIVERY_METHOD', 'The cart has no delivery method.')
  }
  return found
}
