import { PRIMARY_LANGUAGE } from '../../kernel/locale'
import { type Cart, type Item, priceBeforeRules } from '../cart/model'
import type { Totals } from '../pricing/totals-model'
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
import {
  addressWithContact,
  buyerInfo,
  dates,
  itemDetails,
  itemName,
  ownerId,
  subscriptionInfo,
  WEIGHT_UNIT,
  type Wire,
} from '../wire'
import type { Order } from './model'

const FIRST_NUMBER = 10_001

/** The paid order that a cart or V1 checkout becomes. */
export function buildOrder(shop: Shop, cart: Cart, totals: Totals): Order {
  const { currency } = shop
  const price: PriceWriter = (minor) => ({
    amount: currency.decimal(minor),
    formattedAmount: currency.format(minor),
  })
  const now = shop.context.clock.now()
  const placed = dates({ createdAt: now, updatedAt: now })
  const buyer = buyerInfo(shop, cart)
  const order = {
    id: crypto.randomUUID(),
    number: String(FIRST_NUMBER + shop.orders.size),
    ...placed,
    purchasedDate: placed.createdDate,
    lineItems: lineItems(price, totals, cart),
    buyerInfo: { ...buyer, contactId: buyer.contactId ?? crypto.randomUUID() },
    buyerNote: cart.note,
    status: 'APPROVED',
    paymentStatus: 'PAID',
    fulfillmentStatus: 'NOT_FULFILLED',
    archived: false,
    buyerLanguage: cart.locale.language,
    siteLanguage: PRIMARY_LANGUAGE,
    weightUnit: WEIGHT_UNIT,
    currency: currency.code,
    taxIncludedInPrices: totals.taxIncluded,
    priceSummary: {
      ...priceSummary(price, totals),
      totalAdditionalFees: price(totals.feeTotal),
      // Guess: `totalWithGiftCard` is the total less the gift card. Wix's sample orders have no
      // gift card to show it.
      totalWithGiftCard: price(totals.total - totals.giftCard),
      totalWithoutGiftCard: price(totals.total),
    },
    taxInfo: { totalTax: price(totals.tax) },
    balanceSummary: { balance: price(0n), paid: price(totals.total), refunded: price(0n) },
    appliedDiscounts: appliedDiscounts(price, totals, cart),
    additionalFees: additionalFees(price, totals).map((fee) => ({
      id: crypto.randomUUID(),
      ...fee,
    })),
    billingInfo: addressWithContact(cart.billingAddress ?? cart.address, cart.contact),
    recipientInfo: addressWithContact(cart.address, cart.contact),
    shippingInfo: shippingInfo(price, totals, cart),
    channelInfo: { type: cart.channelType },
    createdBy: ownerId(cart),
    checkoutId: cart.id,
    purchaseFlowId: cart.purchaseFlowId,
  }
  // Drops the fields that have no value, which filters and `sandbox.shop.orders()` would see.
  return JSON.parse(JSON.stringify(order))
}

/** Unlike a cart's line, an order's has the plan's texts in one language. */
function orderedPlan(item: Item): Wire | undefined {
  return (
    item.subscription && {
      id: crypto.randomUUID(),
      cycleNumber: 1,
      subscriptionOptionTitle: item.subscription.title,
      subscriptionOptionDescription: item.subscription.description,
      subscriptionSettings: subscriptionInfo(item)?.subscriptionSettings,
    }
  )
}

function lineItems(price: PriceWriter, totals: Totals, cart: Cart): Wire[] {
  return totals.lines.map((each) => {
    const { id, item, reference, requested } = each.line
    return {
      id,
      productName: itemName(cart, item),
      catalogReference: reference,
      quantity: requested,
      image: item.image,
      ...itemDetails(item),
      subscriptionInfo: orderedPlan(item),
      digitalFile: item.physical || !reference ? undefined : { fileId: reference.catalogItemId },
      price: price(item.price),
      priceBeforeDiscounts: price(priceBeforeRules(item)),
      lineItemPrice: price(each.total),
      totalDiscount: price(lineDiscount(each)),
      ...lineTaxes(price, totals, each),
      paymentOption: 'FULL_PAYMENT_ONLINE',
    }
  })
}

function shippingInfo(price: PriceWriter, totals: Totals, cart: Cart): Wire | undefined {
  if (!totals.method) return undefined
  const { code, appId, title, deliveryTime, pickup } = totals.method
  const destination = pickup
    ? { pickupDetails: { pickupMethod: 'STORE_PICKUP' } }
    : { shippingDestination: addressWithContact(cart.address, cart.contact) }
  return {
    carrierId: appId,
    code,
    title,
    logistics: { deliveryTime, ...destination },
    cost: { ...deliveryCost(price, totals), discount: price(totals.deliveryDiscount) },
  }
}
