import type { CalculatedLineItem, CartLineItem, CartTotalsEstimate } from '../types/cart'
import type { CartV2WithSummary } from '../types/cart-v2-summary'
import type { ConvertedMoney } from '../types/common'
import type { CarrierShippingOption, ShippingCost, ShippingInfo } from '../types/shipping'
import type { AppliedDiscount, PriceSummary } from '../types/totals'
import { asJson, toCart } from './cart-view'
import { toProblems } from './errors'
import { isZero, type PriceWriter, priceWriter, type Term } from './prices'

export interface PricedCart extends CartV2WithSummary {
  /** The delivery options for the address, which V2's summary does not list. */
  offered?: ShippingInfo
  /** The delivery option that was asked for, where that is not the cart's own. */
  requestedCode?: string
}

const DISCOUNT_TYPES = {
  UNKNOWN_DISCOUNT_SCOPE: 'GLOBAL',
  CART_SUBTOTAL: 'GLOBAL',
  LINE_ITEM: 'SPECIFIC_ITEMS',
  DELIVERY: 'SHIPPING',
} as const

function includesTax({ cart, summary }: CartV2WithSummary): boolean {
  return Boolean(summary.taxSummary?.pricesIncludeTax ?? cart.taxInfo?.pricesIncludeTax)
}

/** What an amount at the store's prices comes to without its tax, and with it. */
function aroundTax(
  price: PriceWriter,
  included: boolean,
  amount: Term,
  tax: ConvertedMoney | undefined,
): Pick<ShippingCost, 'totalPriceBeforeTax' | 'totalPriceAfterTax'> {
  return {
    totalPriceBeforeTax: price(amount, [tax, included ? -1 : 0]),
    totalPriceAfterTax: price(amount, [tax, included ? 0 : 1]),
  }
}

/** The rows share their names with V2's, but not their meanings. */
function toPriceSummary(price: PriceWriter, answer: CartV2WithSummary): PriceSummary {
  const {
    priceSummary,
    discounts = [],
    deliverySummary,
    taxSummary,
    paymentSummary,
  } = answer.summary
  const onLines = discounts.filter(({ scope }) => scope === 'LINE_ITEM')
  const taxes = (taxSummary?.taxes ?? []).map(({ amount }) => amount)
  return {
    subtotal: price(priceSummary?.subtotal, ...onLines.map(({ total }) => total)),
    shipping: price(deliverySummary?.price),
    tax: includesTax(answer) ? price(...taxes) : price(priceSummary?.tax),
    discount: price(...discounts.map(({ total }) => total)),
    additionalFees: price(priceSummary?.additionalFees),
    total: price(paymentSummary?.totalAfterGiftCards ?? priceSummary?.total),
  }
}

function toCalculatedLines(
  price: PriceWriter,
  answer: CartV2WithSummary,
  lines: CartLineItem[],
): CalculatedLineItem[] {
  const { priceSummary, taxSummary } = answer.summary
  const taxes = new Map(taxSummary?.lineItemTaxes?.map((each) => [each.lineItemId, each]))
  // V2 does not say how a discount on the whole cart is spread over its lines.
  const isKnown = isZero(priceSummary?.discount)
  return lines.map((line) => {
    const { tax, rate = '0' } = taxes.get(line.id) ?? {}
    const totals = isKnown
      ? aroundTax(price, includesTax(answer), line.lineItemPrice, tax)
      : undefined
    const saved: Term[] = [
      [line.priceBeforeDiscounts, line.quantity],
      [line.price, -line.quantity],
    ]
    return {
      lineItemId: line.id,
      paymentOption: line.paymentOption,
      pricesBreakdown: {
        price: line.price,
        fullPrice: line.fullPrice,
        priceBeforeDiscounts: line.priceBeforeDiscounts,
        lineItemPrice: line.lineItemPrice,
        depositAmount: line.depositAmount,
        ...totals,
        totalDiscount: totals && price(...saved),
        taxDetails: {
          taxableAmount: totals?.totalPriceBeforeTax,
          taxRate: rate,
          totalTax: price(tax),
        },
      },
    }
  })
}

function toDiscounts(price: PriceWriter, { cart, summary }: CartV2WithSummary): AppliedDiscount[] {
  return (summary.discounts ?? []).map(({ name, source, scope, total, lineItemDiscounts = [] }) => {
    const amount = price(total)
    const coupon = { ...cart.coupons?.[0], name: name?.original, amount }
    return {
      discountType: scope && DISCOUNT_TYPES[scope],
      lineItemIds: lineItemDiscounts.flatMap(({ lineItemId }) => lineItemId ?? []),
      ...(source?.sourceType === 'COUPON' ? { coupon } : { discountRule: { name, amount } }),
    }
  })
}

function toShippingInfo(price: PriceWriter, answer: PricedCart): ShippingInfo | undefined {
  const { offered, requestedCode = answer.cart.deliveryInfo?.method?.code } = answer
  const { deliverySummary, priceSummary, taxSummary } = answer.summary
  if (!deliverySummary) return undefined
  const { method } = deliverySummary
  const option = {
    code: method?.code,
    title: method?.title?.translated || method?.title?.original,
    cost: { price: price(deliverySummary.price) },
  }
  const carriers = offered?.carrierServiceOptions ?? [
    { carrierId: method?.appId, shippingOptions: [option] },
  ]
  const options = carriers.flatMap<CarrierShippingOption>((each) => each.shippingOptions ?? [])
  return {
    region: offered?.region,
    carrierServiceOptions: carriers,
    selectedCarrierServiceOption: {
      ...option,
      logistics: options.find(({ code }) => code === option.code)?.logistics,
      carrierId: method?.appId,
      requestedShippingOption: method?.code === requestedCode,
      cost: {
        ...option.cost,
        totalDiscount: price(deliverySummary.price, [priceSummary?.delivery, -1]),
        ...aroundTax(price, includesTax(answer), priceSummary?.delivery, taxSummary?.deliveryTax),
      },
    },
  }
}

/** V2 gives only the totals of these two, so their rows are known only when all is due now. */
function toPayments(
  price: PriceWriter,
  { summary: { paymentSummary } }: CartV2WithSummary,
  whole: PriceSummary,
): Pick<CartTotalsEstimate, 'payNow' | 'payLater'> {
  if (!isZero(paymentSummary?.payLater)) {
    const { payNow, payLater } = { ...paymentSummary }
    return { payNow: { total: price(payNow) }, payLater: { total: price(payLater) } }
  }
  return {
    payNow: { ...whole, total: price(paymentSummary?.payNow ?? whole.total) },
    payLater: Object.fromEntries(Object.keys(whole).map((row) => [row, price()])),
  }
}

/** A V2 estimate in V1's shape. */
export function toEstimate(answer: PricedCart): CartTotalsEstimate {
  const { summary } = answer
  const price = priceWriter(answer.cart)
  const cart = toCart(answer.cart, summary)
  const priceSummary = toPriceSummary(price, answer)
  const lineTaxes = (summary.taxSummary?.lineItemTaxes ?? []).map(({ tax }) => tax)
  const goods = aroundTax(
    price,
    includesTax(answer),
    cart.subtotalAfterDiscounts,
    price(...lineTaxes),
  )
  const [card] = answer.cart.paymentInfo?.giftCards ?? []
  const redeemed = summary.paymentSummary?.giftCards?.find(
    ({ giftCardId }) => giftCardId === card?.id,
  )
  return asJson({
    cart,
    currency: cart.currency,
    weightUnit: cart.weightUnit,
    calculatedLineItems: toCalculatedLines(price, answer, cart.lineItems ?? []),
    priceSummary,
    ...toPayments(price, answer, priceSummary),
    taxSummary: { taxableAmount: goods.totalPriceBeforeTax, totalTax: priceSummary.tax },
    appliedDiscounts: toDiscounts(price, answer),
    shippingInfo: toShippingInfo(price, answer),
    additionalFees: (summary.additionalFees ?? []).map(({ name, ...fee }) => ({
      ...fee,
      name: name?.original,
      translatedName: name?.translated,
      price: price(fee.price),
    })),
    giftCard: card && {
      ...card,
      requestedRedeemAmount: undefined,
      amount: price(redeemed?.redeemAmount),
    },
    ...toProblems(summary.violations),
  })
}
