import type { ModuleContext } from '../../http/module'
import { requireText } from '../../values/arguments'
import { cartV2 } from '../cart-v2'
import { type CurrentCartV2Methods as Calls, callsOnCart } from '../current-cart-v2'
import type { AddToCurrentCartOptions, LineItemQuantityUpdate } from '../types/cart'
import type { GiftCardInput } from '../types/cart-v2-inputs'
import type { Checkout, CreateCheckoutOptions } from '../types/checkout'
import { toCheckout } from './checkout-view'
import { createSeparateCart } from './create'
import { hasCode, refusalOfV1, throwingAsV1 } from './errors'
import { withDeliveryOptions } from './estimate'
import { type CartFields, refuseUnsupported } from './inputs'
import { addToCart, removeLines, setQuantities } from './lines'
import { removeCoupon, updateCart } from './update'

type CheckoutInfo = CreateCheckoutOptions['checkoutInfo']

export interface CheckoutChanges extends Omit<CreateCheckoutOptions, 'channelType'> {
  checkout?: CheckoutInfo
  fieldMask?: string
}

export interface PaymentOptions {
  savePaymentMethod?: boolean
  delayCapture?: boolean
}

/** Checkout V1's calls on one checkout. Its id is that of a V2 cart. */
export interface CheckoutCalls {
  getCheckout(): Promise<Checkout>
  getCheckoutUrl(): Promise<{ checkoutUrl: string }>
  updateCheckout(changes: CheckoutChanges): Promise<Checkout>
  addToCheckout(options: AddToCurrentCartOptions): Promise<Checkout>
  removeLineItems(ids: string[]): Promise<Checkout>
  updateLineItemsQuantity(updates: LineItemQuantityUpdate[]): Promise<Checkout>
  removeCoupon(): Promise<Checkout>
  removeGiftCard(): Promise<Checkout>
  createOrder(
    options: PaymentOptions,
  ): Promise<{ orderId?: string; paymentGatewayOrderId?: string }>
  markCheckoutAsCompleted(): Promise<void>
}

function toCartFields(info: CheckoutInfo = {}, options: CheckoutChanges): CartFields {
  refuseUnsupported('customFields', info.customFields)
  const { shippingDestination, selectedCarrierServiceOption: option } = info.shippingInfo ?? {}
  const { customSettings: custom } = info
  return {
    buyerNote: info.buyerNote,
    buyerInfo: info.buyerInfo,
    billingInfo: info.billingInfo,
    contactInfo: shippingDestination,
    selectedShippingOption: option?.code
      ? { code: option.code, carrierId: option.carrierId }
      : undefined,
    businessLocationId: info.businessLocationId,
    extendedFields: info.extendedFields,
    overrideCheckoutUrl: options.overrideCheckoutUrl,
    settings: custom && {
      lockGiftCard: custom.lockGiftCard,
      lockCouponCode: custom.lockCouponCode,
      policyAgreementCheckboxDisabled: custom.disabledPolicyAgreementCheckbox,
      manualPaymentDisabled: custom.disabledManualPayment,
    },
  }
}

function toGiftCard(options: CheckoutChanges): GiftCardInput | undefined {
  const { giftCardCode: code, giftCardRedeemAmount: amount } = options
  if (code) return { code, redeemAmount: amount ? { amount } : undefined }
  refuseUnsupported('giftCardRedeemAmount without giftCardCode', amount)
}

async function removeGiftCard(calls: Calls): Promise<void> {
  const [card] = (await calls.getCurrentCart()).paymentInfo?.giftCards ?? []
  if (card) await calls.removeGiftCardFromCurrentCart(card.id)
}

/** On V1 a new card replaced the old one. The add goes first, so that a bad code removes nothing. */
async function replaceGiftCard(calls: Calls, card: GiftCardInput): Promise<void> {
  try {
    await calls.addGiftCardToCurrentCart(card)
  } catch (error) {
    if (!hasCode(error, 'GIFT_CARD_ALREADY_EXISTS', 'MAX_GIFT_CARDS_PER_CART_EXCEEDED')) throw error
    await removeGiftCard(calls)
    await calls.addGiftCardToCurrentCart(card)
  }
}

export function checkoutOnV2(context: ModuleContext, cartId: string): CheckoutCalls {
  const calls = callsOnCart(context, cartId)
  const ecom = context.service('ecom')
  const params = { cartId }
  const codes = { CART_NOT_FOUND: 'CHECKOUT_NOT_FOUND' }
  const throwAsV1 = throwingAsV1({ ...codes, CART_ALREADY_ORDERED: 'CHECKOUT_IS_COMPLETE' })

  async function getCheckout(): Promise<Checkout> {
    try {
      const priced = await calls.calculateCurrentCart({ refreshCart: true })
      return toCheckout(await withDeliveryOptions(context, priced))
    } catch (error) {
      if (!hasCode(error, 'CART_ALREADY_ORDERED')) throwAsV1(error)
      return toCheckout({ cart: await calls.getCurrentCart().catch(throwAsV1) })
    }
  }
  const after = (edit: Promise<unknown>): Promise<Checkout> => edit.then(getCheckout, throwAsV1)

  async function update(changes: CheckoutChanges): Promise<void> {
    refuseUnsupported('fieldMask', changes.fieldMask)
    const giftCard = toGiftCard(changes)
    await updateCart(calls, { ...changes, cartInfo: toCartFields(changes.checkout, changes) })
    if (giftCard) await replaceGiftCard(calls, giftCard)
  }

  return {
    getCheckout,
    getCheckoutUrl: () => cartV2(context).getCheckoutUrl(cartId).catch(throwAsV1),
    updateCheckout: (changes) => after(update(changes)),
    addToCheckout: (options) => after(addToCart(calls, options)),
    removeLineItems: (ids) => after(removeLines(calls, ids)),
    updateLineItemsQuantity: (updates) => after(setQuantities(calls, updates)),
    removeCoupon: () => after(removeCoupon(calls)),
    removeGiftCard: () => after(removeGiftCard(calls)),
    async createOrder({ savePaymentMethod, delayCapture }) {
      const placing: ReturnType<CheckoutCalls['createOrder']> = ecom.post(
        '/ecom/v2/carts/{cartId}/place-order',
        { params, body: { savePaymentMethod, delayCapture } },
      )
      const { orderId, paymentGatewayOrderId } = await placing.catch(
        throwingAsV1({
          ...codes,
          CART_ALREADY_ORDERED: 'CHECKOUT_ALREADY_PAID',
          EMPTY_CART: 'EMPTY_CHECKOUT',
          PAYMENT_ALREADY_IN_PROGRESS: 'CHECKOUT_PAYMENT_ALREADY_IN_PROGRESS',
          MISSING_DELIVERY_METHOD: 'NO_SELECTED_CARRIER_SERVICE_OPTION',
          DELIVERY_METHOD_NO_LONGER_AVAILABLE:
            'SELECTED_CARRIER_SERVICE_OPTION_NO_LONGER_AVAILABLE',
        }),
      )
      return { orderId, paymentGatewayOrderId }
    },
    markCheckoutAsCompleted: () =>
      ecom
        .post('/ecom/v2/carts/{cartId}/mark-cart-as-completed', { params, unwrap: null })
        .catch(throwAsV1),
  }
}

export async function createCheckout(
  context: ModuleContext,
  options: CreateCheckoutOptions,
): Promise<Checkout> {
  const { channelType } = options
  requireText(channelType, 'channelType')
  const cartInfo = { ...toCartFields(options.checkoutInfo, options), source: { channelType } }
  const { id } = await createSeparateCart(
    context,
    { ...options, cartInfo, giftCard: toGiftCard(options) },
    refusalOfV1('EMPTY_CART', 'None of the lines can be bought'),
  )
  return checkoutOnV2(context, id).getCheckout()
}
