import { PRIMARY_LANGUAGE } from '../../kernel/locale'
import {
  type Cart,
  confirmedQuantity,
  type Line,
  lineTotal,
  priceBeforeRules,
  stockOf,
} from '../cart/model'
import { chosenMethod } from '../pricing/delivery'
import { displayFor } from '../pricing/display'
import { calculateTotals } from '../pricing/totals'
import type { PriceWriter } from '../pricing/views'
import type { Shop } from '../shop'
import {
  addressWithContact,
  buyerInfo,
  countedStock,
  dates,
  itemDetails,
  itemName,
  pageUrl,
  subscriptionInfo,
  WEIGHT_UNIT,
  type Wire,
} from '../wire'

const statuses = {
  full: 'AVAILABLE',
  partial: 'PARTIALLY_AVAILABLE',
  none: 'NOT_AVAILABLE',
  removed: 'NOT_FOUND',
}

export function pricesV1(shop: Shop, cart: Cart): PriceWriter {
  const shown = displayFor(shop, cart)
  return (minor) => ({
    amount: shop.currency.decimal(minor),
    convertedAmount: shown.decimal(minor),
    formattedAmount: shop.currency.format(minor),
    formattedConvertedAmount: shown.format(minor),
  })
}

export function linePricesV1(price: PriceWriter, line: Line): Wire {
  return {
    price: price(line.item.price),
    fullPrice: price(line.item.fullPrice),
    priceBeforeDiscounts: price(priceBeforeRules(line.item)),
    lineItemPrice: price(lineTotal(line)),
  }
}

/** Without its picture, which carts call `image` and checkouts `media`. */
export function lineV1(shop: Shop, cart: Cart, line: Line): Wire {
  const { item } = line
  const stock = stockOf(line)
  const saysNothing = stock === 'none' && shop.context.settings.refusedAdds === 'line'
  return {
    id: line.id,
    quantity: confirmedQuantity(line),
    catalogReference: line.reference,
    productName: itemName(cart, item),
    url: pageUrl(shop, item),
    ...linePricesV1(pricesV1(shop, cart), line),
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
    conversionCurrency: cart.locale.currency,
    paymentCurrency: code,
    buyerLanguage: cart.locale.language,
    siteLanguage: PRIMARY_LANGUAGE,
    weightUnit: WEIGHT_UNIT,
    purchaseFlowId: cart.purchaseFlowId,
    businessLocationId: cart.locationId,
    ...dates(cart),
  }
}

/** Guess: `subtotalAfterDiscounts` is after the coupon. */
export function cartV1(shop: Shop, cart: Cart): Wire {
  const { coupon } = cart
  const { subtotal, ruleDiscount, discount } = calculateTotals(shop, cart)
  const price = pricesV1(shop, cart)
  const method = chosenMethod(shop, cart)
  return {
    ...purchaseV1(shop, cart),
    lineItems: cart.lines.map((line) => ({ ...lineV1(shop, cart, line), image: line.item.image })),
    subtotal: price(subtotal + ruleDiscount),
    subtotalAfterDiscounts: price(subtotal - discount),
    taxIncludedInPrices: shop.context.settings.pricesIncludeTax,
    checkoutId: cart.checkoutId,
    appliedDiscounts: coupon ? [{ coupon: { id: coupon.id, code: coupon.code } }] : [],
    contactInfo: addressWithContact(cart.address, cart.contact),
    selectedShippingOption: method && { carrierId: method.appId, code: method.code },
    revision: String(cart.revision),
  }
}
