import type { Cart } from '../cart/model'
import { deliveryMethodsFor, shipsSomething } from '../pricing/delivery'
import type { DeliveryMethod } from '../pricing/delivery-method'
import { obfuscatedCode } from '../pricing/offers'
import { type Components, calculateTotals } from '../pricing/totals'
import type { LineTotals, Totals } from '../pricing/totals-model'
import {
  additionalFees,
  appliedDiscounts,
  deliveryCost,
  lineDiscount,
  lineTaxes,
  type PriceWriter,
  priceSummary,
} from '../pricing/views'
import type { Shop } from '../shop'
import { addressWithContact, objectionTarget, ownerId, WEIGHT_UNIT, type Wire } from '../wire'
import { linePricesV1, lineV1, pricesV1, purchaseV1 } from './cart-view'

function shippingOption({ code, title, deliveryTime, pickup }: DeliveryMethod): Wire {
  const pickupDetails = pickup ? { pickupMethod: 'STORE_PICKUP' } : undefined
  return { code, title, logistics: { deliveryTime, pickupDetails } }
}

function shippingInfo(shop: Shop, cart: Cart, totals: Totals): Wire | undefined {
  if (!totals.method) return undefined
  const price = pricesV1(shop, cart)
  const carriers = new Map<string, Wire[]>()
  for (const method of deliveryMethodsFor(shop, cart)) {
    const option = { ...shippingOption(method), cost: { price: price(method.price) } }
    carriers.set(method.appId, [...(carriers.get(method.appId) ?? []), option])
  }
  return {
    region: { name: 'Worldwide' },
    selectedCarrierServiceOption: {
      ...shippingOption(totals.method),
      carrierId: totals.method.appId,
      requestedShippingOption: totals.method.code === cart.deliveryCode,
      cost: { ...deliveryCost(price, totals), totalDiscount: price(totals.deliveryDiscount) },
    },
    carrierServiceOptions: [...carriers].map(([carrierId, shippingOptions]) => ({
      carrierId,
      shippingOptions,
    })),
  }
}

/** Guess: V1 reports an address that nothing is delivered to as an error of the calculation. */
function shippingError(shop: Shop, cart: Cart): Wire | undefined {
  if (!shipsSomething(cart) || deliveryMethodsFor(shop, cart).length > 0) return undefined
  const description = 'The store does not deliver to this address.'
  return { applicationError: { code: 'MISSING_DELIVERY_METHOD', description } }
}

export function priceSummaryV1(price: PriceWriter, totals: Totals): Wire {
  return {
    ...priceSummary(price, totals),
    additionalFees: price(totals.feeTotal),
    // Unlike an order's or a V2 cart's, this total is what is left after the gift card.
    total: price(totals.total - totals.giftCard),
  }
}

export function calculatedLineV1(price: PriceWriter, totals: Totals, each: LineTotals): Wire {
  return {
    lineItemId: each.line.id,
    pricesBreakdown: {
      ...linePricesV1(price, each.line),
      ...lineTaxes(price, totals, each),
      totalDiscount: price(lineDiscount(each)),
    },
    paymentOption: 'FULL_PAYMENT_ONLINE',
  }
}

/** The fields that an estimate and a checkout share. */
function totalsV1(shop: Shop, cart: Cart, totals: Totals): Wire {
  const price = pricesV1(shop, cart)
  const summary = priceSummaryV1(price, totals)
  return {
    priceSummary: summary,
    payNow: summary,
    payLater: Object.fromEntries(Object.keys(summary).map((key) => [key, price(0n)])),
    taxSummary: {
      taxableAmount: price(totals.taxable),
      totalTax: price(totals.tax),
    },
    appliedDiscounts: appliedDiscounts(price, totals, cart),
    giftCard: cart.giftCard && {
      id: shop.giftCard.id,
      obfuscatedCode: obfuscatedCode(shop.giftCard),
      amount: price(totals.giftCard),
    },
    additionalFees: additionalFees(price, totals),
    membershipOptions: { eligibleMemberships: [], invalidMemberships: [] },
    calculationErrors: {
      generalShippingCalculationError: shippingError(shop, cart),
      orderValidationErrors: [],
    },
    violations: (cart.quote?.objections ?? []).map((objection) => ({
      severity: objection.severity,
      description: objection.description,
      target: objectionTarget(objection),
    })),
  }
}

export function estimateV1(shop: Shop, cart: Cart, components: Components): Wire {
  const totals = calculateTotals(shop, cart, components)
  const price = pricesV1(shop, cart)
  return {
    calculatedLineItems: totals.lines.map((each) => calculatedLineV1(price, totals, each)),
    ...totalsV1(shop, cart, totals),
    shippingInfo: shippingInfo(shop, cart, totals),
    currency: shop.currency.code,
    weightUnit: WEIGHT_UNIT,
  }
}

export function checkoutV1(shop: Shop, checkout: Cart): Wire {
  const totals = calculateTotals(shop, checkout)
  const price = pricesV1(shop, checkout)
  const { address, billingAddress, contact } = checkout
  return {
    ...purchaseV1(shop, checkout),
    cartId: checkout.cartId,
    lineItems: totals.lines.map((each) => ({
      ...lineV1(shop, checkout, each.line),
      ...lineTaxes(price, totals, each),
      discount: price(lineDiscount(each)),
      media: each.line.item.image,
    })),
    ...totalsV1(shop, checkout, totals),
    billingInfo: addressWithContact(billingAddress, contact),
    shippingInfo: {
      shippingDestination: addressWithContact(address, contact),
      ...shippingInfo(shop, checkout, totals),
    },
    channelType: checkout.channelType,
    createdBy: ownerId(checkout),
    taxIncludedInPrice: totals.taxIncluded,
    completed: checkout.orderId !== undefined,
  }
}
