import { type Cart, confirmedQuantity, type Line, lineTotal, stockOf } from '../cart/model'
import { chosenMethod } from '../pricing/delivery'
import { calculateTotals } from '../pricing/totals'
import type { Shop } from '../shop'
import {
  addressWithContact,
  buyerInfo,
  countedStock,
  dates,
  itemDetails,
  LANGUAGE,
  pageUrl,
  subscriptionInfo,
  text,
  WEIGHT_UNIT,
  type Wire,
} from '../wire'

const statuses = {
  full: 'AVAILABLE',
  partial: 'PARTIALLY_AVAILABLE',
  none: 'NOT_AVAILABLE',
  removed: 'NOT_FOUND',
}

export function priceV1({ currency }: Shop, minor: bigint): Wire {
  const amount = currency.decimal(minor)
  const formattedAmount = currency.format(minor)
  return {
    amount,
    convertedAmount: amount,
    formattedAmount,
    formattedConvertedAmount: formattedAmount,
  }
}

export function linePricesV1(shop: Shop, line: Line): Wire {
  return {
    price: priceV1(shop, line.item.price),
    fullPrice: priceV1(shop, line.item.fullPrice),
    priceBeforeDiscounts: priceV1(shop, line.item.price),
    lineItemPrice: priceV1(shop, lineTotal(line)),
  }
}

/** Without its picture, which carts call `image` and checkouts `media`. */
export function lineV1(shop: Shop, line: Line): Wire {
  const { item } = line
  const stock = stockOf(line)
  const saysNothing = stock === 'none' && shop.context.settings.refusedAdds === 'line'
  return {
    id: line.id,
    quantity: confirmedQuantity(line),
    catalogReference: line.reference,
    productName: text(item.name),
    url: pageUrl(shop, item),
    ...linePricesV1(shop, line),
    ...itemDetails(item),
    availability: saysNothing
      ? {}
      : { status: statuses[stock], quantityAvailable: countedStock(line) },
    subscriptionOptionInfo: subscriptionInfo(item),
    paymentOption: 'FULL_PAYMENT_ONLINE',
    rootCatalogItemId: item.productId,
    customLineItem: !line.reference,
  }
}

/** The fields that a V1 cart and a V1 checkout share. */
export function purchaseV1(shop: Shop, cart: Cart): Wire {
  const { code } = shop.currency
  return {
    id: cart.id,
    buyerNote: cart.note,
    buyerInfo: buyerInfo(shop, cart),
    currency: code,
    conversionCurrency: code,
    paymentCurrency: code,
    buyerLanguage: LANGUAGE,
    siteLanguage: LANGUAGE,
    weightUnit: WEIGHT_UNIT,
    purchaseFlowId: cart.purchaseFlowId,
    businessLocationId: cart.locationId,
    ...dates(cart),
  }
}

/** Guess: `subtotalAfterDiscounts` is after the coupon. */
export function cartV1(shop: Shop, cart: Cart): Wire {
  const { coupon } = cart
  const { subtotal, discount } = calculateTotals(shop, cart)
  const method = chosenMethod(shop, cart)
  return {
    ...purchaseV1(shop, cart),
    lineItems: cart.lines.map((line) => ({ ...lineV1(shop, line), image: line.item.image })),
    subtotal: priceV1(shop, subtotal),
    subtotalAfterDiscounts: priceV1(shop, subtotal - discount),
    taxIncludedInPrices: shop.context.settings.pricesIncludeTax,
    checkoutId: cart.checkoutId,
    appliedDiscounts: coupon ? [{ coupon: { id: coupon.id, code: coupon.code } }] : [],
    contactInfo: addressWithContact(cart.address, cart.contact),
    selectedShippingOption: method && { carrierId: method.appId, code: method.code },
    revision: String(cart.revision),
  }
}
