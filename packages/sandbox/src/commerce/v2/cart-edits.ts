import {
  type Input,
  optionalObject,
  optionalString,
  readList,
  requireObject,
  requireString,
} from '../../kernel/body'
import { readAddress, readChannelType, readContact, readEmail, readNote } from '../cart/input'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { missedMinimum } from '../pricing/coupon-minimum'
import { chosenMethod, UnknownMethod } from '../pricing/delivery'
import { findCoupon } from '../pricing/offers'
import { refusal } from '../refusals'
import type { Edit, Shop } from '../shop'
import { pricesV2 } from './cart-view'
import { addItems } from './line-edits'
import { belowMinimum } from './summary-view'

/** Only the fields that are present change; an empty note clears it. */
function applyFields(shop: Shop, cart: Cart, fields: Input): void {
  const part = (key: string): Input => optionalObject(fields[key], `cart.${key}`) ?? {}
  if ('note' in fields) cart.note = readNote(fields.note, 'cart.note')

  const customer = part('customerInfo')
  if ('email' in customer) cart.email = readEmail(customer.email, 'cart.customerInfo.email')
  const contact = readContact(customer, 'cart.customerInfo')
  if (Object.keys(contact).length > 0) cart.contact = { ...cart.contact, ...contact }

  const { address, method } = part('deliveryInfo')
  const { billingAddress } = part('paymentInfo')
  const { channelType } = part('source')
  cart.channelType = readChannelType(channelType, 'cart.source.channelType') ?? cart.channelType
  const { locationId } = part('businessInfo')
  cart.address = readAddress(address, 'cart.deliveryInfo.address') ?? cart.address
  cart.billingAddress =
    readAddress(billingAddress, 'cart.paymentInfo.billingAddress') ?? cart.billingAddress
  cart.locationId = optionalString(locationId, 'cart.businessInfo.locationId') ?? cart.locationId
  if (method) selectDeliveryMethod(shop, cart, method, 'cart.deliveryInfo.method')
}

export const updateCart: Edit = (shop, cart, input) => {
  applyFields(shop, cart, requireObject(input.cart, 'cart'))
}

export const createCart: Edit = (shop, cart, input, caller) => {
  const fields = optionalObject(input.cart, 'cart') ?? {}
  addItems(shop, cart, input, caller)
  applyFields(shop, cart, fields)
  for (const coupon of readList(input.coupons, 'coupons', { max: 1 })) {
    addCoupon(shop, cart, { coupon }, caller)
  }
  for (const giftCard of readList(input.giftCards, 'giftCards', { max: 5 })) {
    addGiftCard(shop, cart, { giftCard }, caller)
  }
  if (input.deliveryMethod) setDeliveryMethod(shop, cart, input, caller)
}

export const refreshCart: Edit = (shop, cart) => {
  cart.lines = refreshed(shop, cart).lines
}

export const addCoupon: Edit = (shop, cart, input) => {
  const { code } = requireObject(input.coupon, 'coupon')
  const couponCode = requireString(code, 'coupon.code', { max: 50 })
  const coupon = findCoupon(couponCode)
  if (!coupon) {
    throw refusal('INVALID_COUPON_CODE', 'There is no coupon with this code.', { couponCode })
  }
  if (coupon.expired) {
    const data = { couponCode, reason: 'EXPIRED' }
    throw refusal('INVALID_COUPON_STATUS', 'The coupon has expired.', data)
  }
  const minimum = missedMinimum(shop, cart, coupon)
  if (minimum) {
    const data = belowMinimum(couponCode, pricesV2(shop, cart)(minimum))
    throw refusal('INVALID_COUPON_STATUS', "The subtotal is below the coupon's minimum.", data)
  }
  if (cart.coupon?.id === coupon.id) {
    throw refusal('COUPON_ALREADY_EXISTS', 'The cart already has this coupon.', { couponCode })
  }
  if (cart.coupon) throw refusal('MAX_COUPONS_PER_CART_EXCEEDED', 'A cart holds one coupon.')
  cart.coupon = coupon
}

export const removeCoupon: Edit = (_shop, cart, input) => {
  const couponId = requireString(input.couponId, 'couponId')
  if (cart.coupon?.id !== couponId) {
    throw refusal('COUPON_NOT_FOUND_IN_CART', 'The cart has no such coupon.', { couponId })
  }
  cart.coupon = undefined
}

/** Guess: the code alone picks a delivery method, whatever `appId` says. */
function selectDeliveryMethod(shop: Shop, cart: Cart, value: unknown, field: string): void {
  const method = requireObject(value, field)
  const code = requireString(method.code, `${field}.code`)
  if (cart.lines.length === 0) {
    throw refusal('DELIVERY_METHOD_MISSING_LINE_ITEMS', 'Add an item before a delivery method.')
  }
  if (!cart.address?.country) {
    throw refusal('DELIVERY_METHOD_MISSING_ADDRESS', 'Set an address before a delivery method.')
  }
  cart.deliveryCode = code
  if (!chosenMethod(shop, cart)) {
    const data = { code, appId: method.appId }
    const description = 'There is no delivery method with this code.'
    throw new UnknownMethod(cart, refusal('DELIVERY_METHOD_NOT_FOUND', description, data))
  }
}

export const setDeliveryMethod: Edit = (shop, cart, input) => {
  selectDeliveryMethod(shop, cart, input.deliveryMethod, 'deliveryMethod')
}

export const removeDeliveryMethod: Edit = (_shop, cart) => {
  cart.deliveryCode = undefined
}

export const addGiftCard: Edit = (shop, cart, input) => {
  const { code, redeemAmount } = requireObject(input.giftCard, 'giftCard')
  const giftCardCode = requireString(code, 'giftCard.code', { min: 8, max: 20 })
  if (giftCardCode !== shop.giftCard.code) {
    throw refusal('INVALID_GIFT_CARD_CODE', 'There is no such gift card.', { giftCardCode })
  }
  if (shop.giftCard.balance === 0n) {
    const data = { giftCardCode, reason: 'EMPTY_BALANCE' }
    throw refusal('INVALID_GIFT_CARD_STATUS', 'The gift card has been spent.', data)
  }
  if (cart.giftCard) {
    throw refusal('GIFT_CARD_ALREADY_EXISTS', 'The cart has this gift card.', { giftCardCode })
  }
  const field = 'giftCard.redeemAmount.amount'
  const limit = optionalString(optionalObject(redeemAmount, 'giftCard.redeemAmount')?.amount, field)
  cart.giftCard = { limit: limit === undefined ? undefined : shop.currency.parse(limit, field) }
}

export const removeGiftCard: Edit = (shop, cart, input) => {
  const giftCardId = requireString(input.giftCardId, 'giftCardId')
  if (!cart.giftCard || giftCardId !== shop.giftCard.id) {
    throw refusal('GIFT_CARD_NOT_FOUND_IN_CART', 'The cart has no such gift card.', { giftCardId })
  }
  cart.giftCard = undefined
}
