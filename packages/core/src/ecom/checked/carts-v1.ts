import type { ArgumentShapes } from '../../http/checked'
import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import type { Shape } from '../../values/shape'
import {
  type CurrentCartOnV2Methods,
  currentCartOnV2 as uncheckedCurrentCartOnV2,
} from '../cart-on-v2/current-cart-on-v2'
import { type CheckoutMethods, checkout as uncheckedCheckout } from '../checkout'
import { type CurrentCartMethods, currentCart as uncheckedCurrentCart } from '../current-cart'
import type { CustomLineItemInput, LineItemInput } from '../types/cart'
import type { SelectedShippingOption } from '../types/shipping'
import { ADDRESS, ADDRESS_WITH_CONTACT, REFERENCE } from './shapes'

const LINE: Shape<LineItemInput> = {
  id: true,
  catalogReference: REFERENCE,
  quantity: true,
  catalogOverrideFields: 'open',
  selectedMembership: { id: true, appId: true },
  extendedFields: 'open',
  $read: 'productName',
}
const CUSTOM_LINE: Shape<CustomLineItemInput> = {
  productName: 'open',
  itemType: 'open',
  quantity: true,
  price: true,
  fullPrice: true,
  depositAmount: true,
  priceDescription: 'open',
  priceUndetermined: true,
  descriptionLines: 'open',
  media: 'open',
  url: 'open',
  quantityAvailable: true,
  fixedQuantity: true,
  physicalProperties: 'open',
  serviceProperties: 'open',
  paymentOption: true,
  catalogReference: REFERENCE,
  taxGroupId: true,
  deliveryProfileId: true,
}
const SHIPPING_OPTION: Shape<SelectedShippingOption> = {
  carrierId: true,
  code: true,
  $read: 'title',
}
const CURRENT_CART: ArgumentShapes<CurrentCartMethods> = {
  updateCurrentCart: [
    {
      cartInfo: {
        id: true,
        revision: true,
        subtotal: 'open',
        subtotalAfterDiscounts: 'open',
        buyerNote: true,
        buyerInfo: 'open',
        contactInfo: ADDRESS_WITH_CONTACT,
        currency: true,
        conversionCurrency: true,
        paymentCurrency: true,
        buyerLanguage: true,
        siteLanguage: true,
        taxIncludedInPrices: true,
        weightUnit: true,
        appliedDiscounts: 'open',
        selectedShippingOption: SHIPPING_OPTION,
        checkoutId: true,
        overrideCheckoutUrl: true,
        purchaseFlowId: true,
        businessLocationId: true,
        extendedFields: 'open',
        $read: 'createdDate',
      },
      couponCode: true,
      lineItems: LINE,
      customLineItems: CUSTOM_LINE,
      merchantDiscounts: { amount: true, lineItemIds: true },
      cartFieldmask: true,
    },
  ],
  addToCurrentCart: [{ lineItems: LINE, customLineItems: CUSTOM_LINE, businessLocationId: true }],
  updateCurrentCartLineItemQuantity: [{ id: true, quantity: true, $read: 'productName' }],
  createCheckoutFromCurrentCart: [
    {
      channelType: true,
      email: true,
      shippingAddress: ADDRESS,
      billingAddress: ADDRESS,
      selectedShippingOption: SHIPPING_OPTION,
    },
  ],
  estimateCurrentCartTotals: [
    {
      shippingAddress: ADDRESS,
      billingAddress: ADDRESS,
      selectedShippingOption: SHIPPING_OPTION,
      selectedMemberships: 'open',
      calculateTax: true,
      calculateShipping: true,
      calculateAdditionalFees: true,
    },
  ],
}

/**
 * The cart of the calling visitor or member, on Cart V1.
 * @deprecated Wix removes Cart V1 on 2027-02-01. Use `currentCartOnV2`, which has the
 * same methods, or `currentCartV2`.
 */
export const currentCart: Module<CurrentCartMethods> = (context) =>
  checked(uncheckedCurrentCart(context), CURRENT_CART, { asCallbacks: true })

/**
 * The nine calls of `currentCart`, with V1's arguments, results and error codes, over Cart V2
 * alone. It keeps V1 code working after Wix removes Cart V1 on 2027-02-01.
 *
 * An update of several parts is not atomic. An argument that V2 has no place for rejects with the
 * code `NOT_ON_CART_V2`.
 *
 * @example
 * const shop = createClient({ auth, modules: { currentCart: currentCartOnV2 } })
 * await shop.currentCart.addToCurrentCart({ lineItems })
 */
export const currentCartOnV2: Module<CurrentCartOnV2Methods> = (context) =>
  checked(uncheckedCurrentCartOnV2(context), CURRENT_CART, { asCallbacks: true })

/**
 * V1 checkouts.
 * @deprecated Wix removes Checkout V1 on 2027-02-01. Use `cartV2`: a V2 cart is its own checkout.
 */
export const checkout: Module<CheckoutMethods> = (context) =>
  checked(
    uncheckedCheckout(context),
    {
      createCheckout: [
        {
          channelType: true,
          lineItems: LINE,
          customLineItems: CUSTOM_LINE,
          checkoutInfo: 'open',
          couponCode: true,
          giftCardCode: true,
          giftCardRedeemAmount: true,
          overrideCheckoutUrl: true,
        },
      ],
    },
    { asCallbacks: true },
  )
