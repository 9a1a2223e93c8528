import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import type { Shape } from '../../values/shape'
import { type CartV2Methods, cartV2 as uncheckedCartV2 } from '../cart-v2'
import {
  type CurrentCartV2Methods,
  currentCartV2 as uncheckedCurrentCartV2,
} from '../current-cart-v2'
import type {
  CartV2Input,
  CatalogItemInput,
  CreateCurrentCartOptions,
  CustomItemInput,
  GiftCardInput,
} from '../types/cart-v2-inputs'
import type { ConvertedMoney } from '../types/common'
import { ADDRESS, CONTACT, REFERENCE } from './shapes'

const MONEY: Shape<ConvertedMoney> = { amount: true, convertedAmount: true }
const GIFT_CARD: Shape<GiftCardInput> = { code: true, redeemAmount: MONEY }
const CART: Shape<CartV2Input> = {
  note: true,
  source: 'open',
  businessInfo: { currencyCode: true, languageCode: true, locationId: true },
  customerInfo: 'open',
  deliveryInfo: { address: ADDRESS, method: 'open', weightUnit: true },
  taxInfo: { pricesIncludeTax: true, taxExemptGroupId: true },
  paymentInfo: {
    currencyCode: true,
    billingAddress: ADDRESS,
    billingContact: CONTACT,
    giftCards: 'open',
  },
  settings: {
    lockGiftCard: true,
    lockCouponCode: true,
    policyAgreementCheckboxDisabled: true,
    manualPaymentDisabled: true,
  },
  customCheckoutUrl: true,
  extendedFields: 'open',
  $read: 'revision',
}
const CATALOG_ITEM: Shape<CatalogItemInput> = {
  catalogReference: REFERENCE,
  quantity: true,
  catalogOverrideFields: 'open',
  membershipPayment: 'open',
  inventoryAppId: true,
  extendedFields: 'open',
}
const CUSTOM_ITEM: Shape<CustomItemInput> = {
  name: 'open',
  quantityInfo: { requestedQuantity: true, availableQuantity: true, fixedQuantity: true },
  pricing: { price: MONEY, fullPrice: MONEY, priceDescription: 'open', priceUndetermined: true },
  attributes: 'open',
  source: { catalogReference: REFERENCE, rootCatalogItemId: true },
  modifierGroups: 'open',
  deliveryConfig: { deliveryProfileId: true },
  taxConfig: { taxableAddress: 'open', taxGroupId: true },
  paymentConfig: { paymentOption: true, depositAmount: MONEY },
}
const NEW_CART: Shape<CreateCurrentCartOptions> = {
  catalogItems: CATALOG_ITEM,
  customItems: CUSTOM_ITEM,
  cart: CART,
  coupons: { code: true },
  giftCards: GIFT_CARD,
  deliveryMethod: { code: true, appId: true },
}

/** V2 carts by id. For the shopper's own cart, use `currentCartV2`. */
export const cartV2: Module<CartV2Methods> = (context) =>
  checked(uncheckedCartV2(context), { createCart: [NEW_CART] }, { asCallbacks: true })

/**
 * The cart of the calling visitor or member. To check out, give the cart's id to
 * `redirects.createRedirectSession` as `ecomCheckout.checkoutId`.
 */
export const currentCartV2: Module<CurrentCartV2Methods> = (context) =>
  checked(
    uncheckedCurrentCartV2(context),
    {
      createCurrentCart: [NEW_CART],
      updateCurrentCart: [CART],
      addLineItemsToCurrentCart: [{ catalogItems: CATALOG_ITEM, customItems: CUSTOM_ITEM }],
      updateLineItemsInCurrentCart: [
        {
          lineItems: {
            lineItemId: true,
            quantity: { newQuantity: true },
            membershipPayment: 'open',
          },
        },
      ],
      addCouponToCurrentCart: [{ code: true }],
      setDeliveryMethodForCurrentCart: [{ code: true, appId: true, $read: 'title' }],
      addGiftCardToCurrentCart: [GIFT_CARD],
      estimateCurrentCart: [
        {
          refreshCart: true,
          calculateDelivery: true,
          calculateTax: true,
          calculateAdditionalFees: true,
          calculateGiftCards: true,
          validationConfig: true,
        },
      ],
      calculateCurrentCart: [{ refreshCart: true }],
    },
    { asCallbacks: true },
  )
