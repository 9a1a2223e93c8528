import { type Cart, confirmedQuantity, type Line, lineTotal } from '../cart/model'
import { calculateTotals } from '../pricing/totals'
import type { Totals } from '../pricing/totals-model'
import { deliveryCost } from '../pricing/views'
import type { Shop } from '../shop'
import { pricesV1 } from '../v1/cart-view'
import { calculatedLineV1, priceSummaryV1 } from '../v1/totals-view'
import {
  addressWithContact,
  buyerInfo,
  itemDetails,
  itemName,
  WEIGHT_UNIT,
  type Wire,
} from '../wire'

function lineBasics(line: Line): Wire {
  return {
    quantity: confirmedQuantity(line),
    catalogReference: line.reference,
    physicalProperties: itemDetails(line.item).physicalProperties,
  }
}

/** Plugins get a discount's amount as a bare decimal. */
function discounts({ currency }: Shop, { coupon }: Cart, totals: Totals): Wire[] {
  if (!coupon) return []
  const { id, code, name, freeShipping } = coupon
  const amount = currency.decimal(totals.discount + totals.deliveryDiscount)
  return [
    { discountType: freeShipping ? 'SHIPPING' : 'GLOBAL', coupon: { id, code, name, amount } },
  ]
}

function shippingInfo({ method }: Totals, cost: Wire): Wire | undefined {
  return (
    method && { selectedCarrierServiceOption: { code: method.code, title: method.title, cost } }
  )
}

/** Guess: a shipping plugin hears only of the lines that ship. */
export function ratesRequest(shop: Shop, cart: Cart): Wire {
  const { decimal } = shop.currency
  const { pricesIncludeTax } = shop.context.settings
  return {
    lineItems: cart.lines
      .filter((line) => line.item.physical && confirmedQuantity(line) > 0)
      .map((line) => ({
        ...lineBasics(line),
        name: line.item.name,
        price: decimal(line.item.price),
        totalPrice: decimal(lineTotal(line)),
        taxIncludedInPrice: pricesIncludeTax,
      })),
    shippingDestination: cart.address,
    buyerContactDetails: cart.contact,
    weightUnit: WEIGHT_UNIT,
    taxIncludedInPrices: pricesIncludeTax,
    purchaseFlowId: cart.purchaseFlowId,
  }
}

export function feesRequest(shop: Shop, cart: Cart): Wire {
  const { decimal } = shop.currency
  const totals = calculateTotals(shop, cart)
  return {
    lineItems: cart.lines.map((line) => ({
      ...lineBasics(line),
      id: line.id,
      productName: line.item.name,
      price: decimal(line.item.price),
    })),
    subtotal: decimal(totals.subtotal),
    appliedDiscounts: discounts(shop, cart, totals),
    buyerDetails: { contactDetails: cart.contact },
    shippingAddress: cart.address,
    shippingInfo: shippingInfo(totals, { price: decimal(totals.delivery) }),
    purchaseFlowId: cart.purchaseFlowId,
    businessLocationId: cart.locationId,
  }
}

export function validationRequest(shop: Shop, cart: Cart, source: 'CART' | 'CHECKOUT'): Wire {
  const totals = calculateTotals(shop, cart)
  const price = pricesV1(shop, cart)
  const { email, contactId } = buyerInfo(shop, cart)
  return {
    sourceInfo: { source, purchaseFlowId: cart.purchaseFlowId },
    validationInfo: {
      lineItems: totals.lines.map((each) => ({
        ...lineBasics(each.line),
        id: each.line.id,
        productName: itemName(cart, each.line.item),
        itemType: itemDetails(each.line.item).itemType,
        price: price(each.line.item.price),
        pricesBreakdown: calculatedLineV1(price, totals, each).pricesBreakdown,
      })),
      buyerDetails: { email, contactId },
      billingInfo: addressWithContact(cart.billingAddress, cart.contact),
      shippingAddress: addressWithContact(cart.address, cart.contact),
      shippingInfo: shippingInfo(totals, deliveryCost(price, totals)),
      priceSummary: priceSummaryV1(price, totals),
      appliedDiscounts: discounts(shop, cart, totals),
      weightUnit: WEIGHT_UNIT,
      currency: shop.currency.code,
    },
  }
}
