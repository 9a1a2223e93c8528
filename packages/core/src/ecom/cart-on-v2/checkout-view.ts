import type { Cart, CartTotalsEstimate } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import type { Checkout } from '../types/checkout'
import { asJson, toCart } from './cart-view'
import { type PricedCart, toEstimate } from './estimate-view'

/** The fields that a V1 cart and a V1 checkout have under the same names. */
const SHARED = [
  'createdDate',
  'updatedDate',
  'purchaseFlowId',
  'buyerInfo',
  'buyerNote',
  'buyerLanguage',
  'siteLanguage',
  'currency',
  'conversionCurrency',
  'paymentCurrency',
  'weightUnit',
  'businessLocationId',
  'extendedFields',
] as const satisfies (keyof Cart & keyof Checkout)[]

/** A V2 cart as a V1 checkout. A bought cart has no summary, and so no totals. */
export function toCheckout(answer: PricedCart | { cart: CartV2; summary?: undefined }): Checkout {
  const { id, source, paymentInfo, settings, orderPlaced, currentCart } = answer.cart
  const estimate: CartTotalsEstimate = answer.summary
    ? toEstimate(answer)
    : { cart: toCart(answer.cart) }
  const { cart, calculatedLineItems, shippingInfo, membershipOptions: _, ...totals } = estimate
  const prices = new Map(
    calculatedLineItems?.map((each) => [each.lineItemId, each.pricesBreakdown]),
  )
  const billing = {
    address: paymentInfo?.billingAddress,
    contactDetails: paymentInfo?.billingContact ?? cart.contactInfo?.contactDetails,
  }
  return asJson({
    ...totals,
    ...Object.fromEntries(SHARED.map((field) => [field, cart[field]])),
    id,
    cartId: currentCart ? id : undefined,
    completed: orderPlaced ?? false,
    channelType: source?.channelType,
    createdBy: source?.createdBy,
    taxIncludedInPrice: cart.taxIncludedInPrices,
    lineItems: cart.lineItems?.map(({ image, ...line }) => {
      const { totalDiscount, totalPriceBeforeTax, totalPriceAfterTax, taxDetails } =
        prices.get(line.id) ?? {}
      const totalPrices = { totalPriceBeforeTax, totalPriceAfterTax, taxDetails }
      return { ...line, ...totalPrices, discount: totalDiscount, media: image }
    }),
    billingInfo: billing.address || billing.contactDetails ? billing : undefined,
    shippingInfo: { ...shippingInfo, shippingDestination: cart.contactInfo },
    customSettings: settings && {
      lockGiftCard: settings.lockGiftCard,
      lockCouponCode: settings.lockCouponCode,
      disabledPolicyAgreementCheckbox: settings.policyAgreementCheckboxDisabled,
      disabledManualPayment: settings.manualPaymentDisabled,
    },
  })
}
