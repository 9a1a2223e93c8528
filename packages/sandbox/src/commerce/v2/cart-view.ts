import { PRIMARY_LANGUAGE } from '../../kernel/locale'
import {
  type Cart,
  confirmedQuantity,
  isCurrent,
  type Line,
  lineTotal,
  priceBeforeRules,
  stockOf,
} from '../cart/model'
import { chosenMethod } from '../pricing/delivery'
import type { DeliveryMethod } from '../pricing/delivery-method'
import { displayFor } from '../pricing/display'
import { sum } from '../pricing/money'
import { obfuscatedCode } from '../pricing/offers'
import type { PriceWriter } from '../pricing/views'
import type { Shop } from '../shop'
import {
  buyerInfo,
  countedStock,
  dates,
  itemDetails,
  itemName,
  ownerId,
  pageUrl,
  subscriptionInfo,
  text,
  WEIGHT_UNIT,
  type Wire,
} from '../wire'

const statuses = {
  full: 'IN_STOCK',
  partial: 'PARTIALLY_IN_STOCK',
  none: 'OUT_OF_STOCK',
  removed: 'REMOVED_FROM_CATALOG',
}

/** V2 sends no formatted text. */
export function pricesV2(shop: Shop, cart: Cart): PriceWriter {
  const shown = displayFor(shop, cart)
  return (minor) => ({
    amount: shop.currency.decimal(minor),
    convertedAmount: shown.decimal(minor),
  })
}

export function deliveryMethodV2({ code, appId, title, pickup }: DeliveryMethod): Wire {
  return { code, appId, title: text(title), pickup }
}

function lineV2(shop: Shop, cart: Cart, line: Line, pictures: boolean): Wire {
  const price = pricesV2(shop, cart)
  const { item } = line
  return {
    id: line.id,
    name: itemName(cart, item),
    quantityInfo: {
      confirmedQuantity: confirmedQuantity(line),
      requestedQuantity: line.requested,
      availableQuantity: countedStock(line),
      fixedQuantity: false,
    },
    pricing: {
      unitPrice: price(item.price),
      totalPrice: price(lineTotal(line)),
      priceUndetermined: false,
      breakdown: { fullPrice: price(item.fullPrice), salePrice: price(priceBeforeRules(item)) },
    },
    source: { catalogReference: line.reference, rootCatalogItemId: item.productId },
    attributes: {
      ...itemDetails(item),
      image: pictures ? item.image : undefined,
      policies: [],
      membersOnly: false,
      url: pageUrl(shop, item),
      subscriptionInfo: subscriptionInfo(item),
    },
    deliveryConfig: {},
    paymentConfig: { paymentOption: 'FULL_PAYMENT_ONLINE' },
    status: statuses[stockOf(line)],
    additionalFees: [],
    modifierGroups: [],
    discounts: (item.discountRules ?? []).map(({ name, amount }) => ({
      name: text(name),
      amountOff: price(amount),
      source: { sourceType: 'AUTOMATIC_RULE' },
    })),
    customLineItem: !line.reference,
  }
}

function giftCardsV2(shop: Shop, price: PriceWriter, { giftCard }: Cart): Wire[] {
  if (!giftCard) return []
  const { limit } = giftCard
  const requestedRedeemAmount = limit === undefined ? undefined : price(limit)
  const { id } = shop.giftCard
  return [{ id, obfuscatedCode: obfuscatedCode(shop.giftCard), requestedRedeemAmount }]
}

export function cartV2(shop: Shop, cart: Cart, { pictures = true } = {}): Wire {
  const { cartPictures, pricesIncludeTax } = shop.context.settings
  const { coupon, locale } = cart
  const price = pricesV2(shop, cart)
  const method = chosenMethod(shop, cart)
  return {
    id: cart.id,
    ...dates(cart),
    revision: String(cart.revision),
    lineItems: cart.lines.map((line) => lineV2(shop, cart, line, pictures && cartPictures)),
    subtotal: price(sum(cart.lines.map(lineTotal))),
    note: cart.note,
    coupons: coupon ? [{ id: coupon.id, code: coupon.code }] : [],
    source: { channelType: cart.channelType, createdBy: ownerId(cart) },
    businessInfo: {
      locationId: cart.locationId,
      languageCode: PRIMARY_LANGUAGE,
      currencyCode: shop.currency.code,
    },
    customerInfo: {
      ...buyerInfo(shop, cart),
      ...cart.contact,
      languageCode: locale.language,
      currencyCode: locale.currency,
    },
    deliveryInfo: {
      address: cart.address,
      method: method && deliveryMethodV2(method),
      weightUnit: WEIGHT_UNIT,
    },
    taxInfo: { pricesIncludeTax },
    paymentInfo: {
      giftCards: giftCardsV2(shop, price, cart),
      currencyCode: shop.currency.code,
      billingAddress: cart.billingAddress,
    },
    orderPlaced: cart.orderId !== undefined,
    orderId: cart.orderId,
    purchaseFlowId: cart.purchaseFlowId,
    settings: {},
    demo: false,
    currentCart: isCurrent(cart),
  }
}
