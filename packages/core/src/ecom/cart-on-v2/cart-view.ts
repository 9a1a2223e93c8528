import type { Cart, CartLineItem } from '../types/cart'
import type { CartV2, CartV2CatalogOverrideFields, CartV2LineItem } from '../types/cart-v2'
import type { CartV2Summary } from '../types/cart-v2-summary'
import type { CatalogOverrideFields } from '../types/line-item'
import { type PriceWriter, priceWriter, type Term } from './prices'

const STATUSES = {
  IN_STOCK: 'AVAILABLE',
  PARTIALLY_IN_STOCK: 'PARTIALLY_AVAILABLE',
  OUT_OF_STOCK: 'NOT_AVAILABLE',
  REMOVED_FROM_CATALOG: 'NOT_FOUND',
} as const

/** Leaves out the fields that have no value, as the wire does. */
export function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}

function toOverrides({
  name,
  salePrice,
  ...rest
}: CartV2CatalogOverrideFields): CatalogOverrideFields {
  return { ...rest, productName: name, price: salePrice }
}

function toLine(price: PriceWriter, line: CartV2LineItem): CartLineItem {
  const { quantityInfo, pricing, source, paymentConfig } = line
  const { subscriptionInfo, ...attributes } = line.attributes ?? {}
  const { fullPrice, salePrice, totalModifiersPrice } = pricing?.breakdown ?? {}
  const membership = paymentConfig?.membership?.existingMembership
  return {
    ...attributes,
    id: line.id,
    quantity: quantityInfo?.confirmedQuantity ?? 0,
    fixedQuantity: quantityInfo?.fixedQuantity,
    availability: {
      status: line.status && STATUSES[line.status],
      quantityAvailable: quantityInfo?.availableQuantity,
    },
    productName: line.name,
    catalogReference: source?.catalogReference,
    catalogOverrideFields:
      source?.catalogOverrideFields && toOverrides(source.catalogOverrideFields),
    rootCatalogItemId: source?.rootCatalogItemId,
    customLineItem: line.customLineItem,
    price: price(pricing?.unitPrice),
    priceBeforeDiscounts: price(salePrice ?? pricing?.unitPrice),
    fullPrice: price(fullPrice ?? salePrice ?? pricing?.unitPrice),
    lineItemPrice: price(pricing?.totalPrice),
    priceDescription: pricing?.priceDescription,
    priceUndetermined: pricing?.priceUndetermined,
    modifiersTotalPrice: totalModifiersPrice && price(totalModifiersPrice),
    modifierGroups: line.modifierGroups?.map((group) => ({
      ...group,
      modifiers: group.modifiers?.map((each) => ({
        ...each,
        price: each.price && price(each.price),
      })),
    })),
    subscriptionOptionInfo: subscriptionInfo,
    paymentOption: paymentConfig?.paymentOption,
    depositAmount: paymentConfig?.depositAmount && price(paymentConfig.depositAmount),
    savePaymentMethod: paymentConfig?.savePaymentMethod,
    consentRequiredPaymentPolicy: paymentConfig?.consentRequiredPaymentPolicy,
    selectedMembership: membership && { id: membership.membershipId, appId: membership.appId },
    deliveryProfileId: line.deliveryConfig?.deliveryProfileId,
    ...line.taxConfig,
    extendedFields: line.extendedFields,
  }
}

/** A V2 cart in V1's shape. Only a `summary` tells what a coupon takes off. */
export function toCart(cart: CartV2, summary?: CartV2Summary): Cart {
  const { businessInfo, deliveryInfo, customerInfo = {} } = cart
  const { visitorId, memberId, userId, contactId, email } = customerInfo
  const { firstName, lastName, phone, company, vatId } = customerInfo
  const details = { firstName, lastName, phone, company, vatId }
  const contactDetails = Object.values(details).some(Boolean) ? details : undefined
  const { address, method } = deliveryInfo ?? {}
  const price = priceWriter(cart)
  const lineItems = (cart.lineItems ?? []).map((line) => toLine(price, line))
  return asJson({
    id: cart.id,
    revision: cart.revision,
    createdDate: cart.createdDate,
    updatedDate: cart.updatedDate,
    lineItems,
    subtotal: price(...lineItems.map((line): Term => [line.priceBeforeDiscounts, line.quantity])),
    subtotalAfterDiscounts: price(cart.subtotal, [summary?.priceSummary?.discount, -1]),
    buyerNote: cart.note,
    buyerInfo: { visitorId, memberId, userId, contactId, email },
    contactInfo: (address || contactDetails) && { address, contactDetails },
    currency: businessInfo?.currencyCode,
    conversionCurrency: customerInfo.currencyCode,
    paymentCurrency: cart.paymentInfo?.currencyCode,
    buyerLanguage: customerInfo.languageCode,
    siteLanguage: businessInfo?.languageCode,
    taxIncludedInPrices: cart.taxInfo?.pricesIncludeTax,
    weightUnit: deliveryInfo?.weightUnit,
    appliedDiscounts: (cart.coupons ?? []).map((coupon) => ({ coupon })),
    selectedShippingOption: method?.code
      ? { carrierId: method.appId, code: method.code }
      : undefined,
    overrideCheckoutUrl: cart.customCheckoutUrl,
    purchaseFlowId: cart.purchaseFlowId,
    businessLocationId: businessInfo?.locationId,
    extendedFields: cart.extendedFields,
  })
}
