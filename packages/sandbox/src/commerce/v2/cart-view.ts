import {
  type Cart,
  confirmedQuantity,
  isCurrent,
  type Line,
  lineTotal,
  stockOf,
} from '../cart/model'
import { chosenMethod, type DeliveryMethod } from '../pricing/delivery'
import { sum } from '../pricing/money'
import { obfuscatedCode } from '../pricing/offers'
import type { Shop } from '../shop'
import {
  buyerInfo,
  countedStock,
  dates,
  itemDetails,
  LANGUAGE,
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
export function priceV2({ currency }: Shop, minor: bigint): Wire {
  const amount = currency.decimal(minor)
  return { amount, convertedAmount: amount }
}

export function deliveryMethodV2({ code, appId, title, pickup }: DeliveryMethod): Wire {
  return { code, appId, title: text(title), pickup }
}

function lineV2(shop: Shop, line: Line, pictures: boolean): Wire {
  const { item } = line
  return {
    id: line.id,
    name: text(item.name),
    quantityInfo: {
      confirmedQuantity: confirmedQuantity(line),
      requestedQuantity: line.requested,
      availableQuantity: countedStock(line),
      fixedQuantity: false,
    },
    pricing: {
      unitPrice: priceV2(shop, item.price),
      totalPrice: priceV2(shop, lineTotal(line)),
      priceUndetermined: false,
      breakdown: { fullPrice: priceV2(shop, item.fullPrice), salePrice: priceV2(shop, item.price) },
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
    discounts: [],
    customLineItem: !line.reference,
  }
}

function giftCardsV2(shop: Shop, { giftCard }: Cart): Wire[] {
  if (!giftCard) return []
  const { limit } = giftCard
  const requestedRedeemAmount = limit === undefined ? undefined : priceV2(shop, limit)
  const { id } = shop.giftCard
  return [{ id, obfuscatedCode: obfuscatedCode(shop.giftCard), requestedRedeemAmount }]
}

export function cartV2(shop: Shop, cart: Cart, { pictures = true } = {}): Wire {
  const { cartPictures, pricesIncludeTax } = shop.context.settings
  const { coupon } = cart
  const locale = { languageCode: LANGUAGE, currencyCode: shop.currency.code }
  const method = chosenMethod(shop, cart)
  return {
    id: cart.id,
    ...dates(cart),
    revision: String(cart.revision),
    lineItems: cart.lines.map((line) => lineV2(shop, line, pictures && cartPictures)),
    subtotal: priceV2(shop, sum(cart.lines.map(lineTotal))),
    note: cart.note,
    coupons: coupon ? [{ id: coupon.id, code: coupon.code }] : [],
    source: { channelType: cart.channelType, createdBy: ownerId(cart) },
    businessInfo: { locationId: cart.locationId, ...locale },
    customerInfo: { ...buyerInfo(shop, cart), ...cart.contact, ...locale },
    deliveryInfo: {
      address: cart.address,
      method: method && deliveryMethodV2(method),
      weightUnit: WEIGHT_UNIT,
    },
    taxInfo: { pricesIncludeTax },
    paymentInfo: {
      giftCards: giftCardsV2(shop, cart),
      currencyCode: shop.currency.code,
      billingAddress: cart.billingAddress,
    },
    orderPlaced: cart.orderId !== undefined,
    orderId: cart.orderId,
    purchaseFlowId: cart.purchaseFlowId,
    settings: {},
    currentCart: isCurrent(cart),
  }
}
