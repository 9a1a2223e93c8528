import {
  type Input,
  optionalObject,
  optionalString,
  readList,
  readStrings,
  requireString,
} from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { notModelled } from '../../kernel/errors'
import {
  type CustomLineLayout,
  customLineReader,
  readAdditions,
  readAddress,
  readContact,
  readEach,
  readEmail,
  readNote,
  readQuantity,
} from '../cart/input'
import { editLines } from '../cart/line-editor'
import { lowered } from '../cart/lines'
import { type Cart, MAX_LINES, MAX_LINES_PER_CALL } from '../cart/model'
import { missedMinimum } from '../pricing/coupon-minimum'
import { chosenMethod, UnknownMethod } from '../pricing/delivery'
import { findCoupon } from '../pricing/offers'
import { refusal } from '../refusals'
import type { Edit, Shop } from '../shop'

const customLineLayout: CustomLineLayout = {
  name: 'productName.original',
  quantity: 'quantity',
  available: 'quantityAvailable',
  price: 'price',
  fullPrice: 'fullPrice',
  image: 'media',
  itemType: 'itemType',
  physical: 'physicalProperties',
}

const perCall = { min: 1, max: MAX_LINES_PER_CALL }

/** Adds as much as the stock allows, which may be nothing, and does not say so. */
function addLines(shop: Shop, cart: Cart, input: Input, caller: Caller, max: number): void {
  const lines = editLines(shop, cart)
  const keepsSoldOut = shop.context.settings.refusedAdds === 'line'
  for (const addition of readAdditions(input.lineItems, 'lineItems', max)) {
    const line = lines.lineFor(addition)
    if (line && (line.available > 0 || keepsSoldOut)) lines.put(lowered(line))
  }
  const read = customLineReader(shop, caller, customLineLayout)
  for (const line of readEach(input.customLineItems, 'customLineItems', { max }, read)) {
    lines.put(lowered(line))
  }
}

export const addToCart: Edit = (shop, cart, input, caller) => {
  addLines(shop, cart, input, caller, MAX_LINES_PER_CALL)
  cart.locationId ??= optionalString(input.businessLocationId, 'businessLocationId')
}

export const updateCart: Edit = (shop, cart, input, caller) => {
  if (readList(input.merchantDiscounts, 'merchantDiscounts').length > 0) {
    throw notModelled('merchant discounts')
  }
  applyCartInfo(shop, cart, optionalObject(input.cartInfo, 'cartInfo') ?? {}, 'cartInfo')

  // Guess: lines in an update replace the cart's lines.
  const lists = ['lineItems', 'customLineItems']
  if (lists.some((field) => readList(input[field], field).length > 0)) cart.lines = []
  addLines(shop, cart, input, caller, MAX_LINES)

  const couponCode = optionalString(input.couponCode, 'couponCode')
  if (couponCode) applyCoupon(shop, cart, couponCode)
}

function applyCartInfo(shop: Shop, cart: Cart, info: Input, field: string): void {
  if ('buyerNote' in info) cart.note = readNote(info.buyerNote, `${field}.buyerNote`)
  const buyer = optionalObject(info.buyerInfo, `${field}.buyerInfo`) ?? {}
  if ('email' in buyer) cart.email = readEmail(buyer.email, `${field}.buyerInfo.email`)
  const contact = optionalObject(info.contactInfo, `${field}.contactInfo`) ?? {}
  cart.address = readAddress(contact.address, `${field}.contactInfo.address`) ?? cart.address
  if (contact.contactDetails) {
    cart.contact = readContact(contact.contactDetails, `${field}.contactInfo.contactDetails`)
  }
  selectShippingOption(shop, cart, info.selectedShippingOption, `${field}.selectedShippingOption`)
  cart.locationId =
    optionalString(info.businessLocationId, `${field}.businessLocationId`) ?? cart.locationId
}

/** Guess: a new coupon replaces the old one, and a bad one fails as it does on a checkout. */
function applyCoupon(shop: Shop, cart: Cart, code: string): void {
  const coupon = findCoupon(code)
  if (!coupon) throw refusal('ERROR_COUPON_DOES_NOT_EXIST', 'There is no coupon with this code.')
  if (coupon.expired) throw refusal('ERROR_COUPON_HAS_EXPIRED', 'The coupon has expired.')
  if (missedMinimum(shop, cart, coupon)) {
    throw refusal('ERROR_INVALID_SUBTOTAL', "The subtotal is below the coupon's minimum.")
  }
  cart.coupon = coupon
}

function selectShippingOption(shop: Shop, cart: Cart, value: unknown, field: string): void {
  const option = optionalObject(value, field)
  if (!option) return
  cart.deliveryCode = requireString(option.code, `${field}.code`)
  if (!chosenMethod(shop, cart)) {
    const description = 'There is no shipping option with this code.'
    throw new UnknownMethod(cart, refusal('SELECTED_CARRIER_SERVICE_OPTION_NOT_FOUND', description))
  }
}

/** A copy of the cart with the addresses and shipping option of an estimate or a checkout. */
export function withDestination(shop: Shop, cart: Cart, input: Input): Cart {
  const copy = {
    ...cart,
    address: readAddress(input.shippingAddress, 'shippingAddress') ?? cart.address,
    billingAddress: readAddress(input.billingAddress, 'billingAddress') ?? cart.billingAddress,
  }
  selectShippingOption(shop, copy, input.selectedShippingOption, 'selectedShippingOption')
  return copy
}

/** Guess: a removal or a quantity update ignores ids that are not in the cart. */
export const removeLineItems: Edit = (_shop, cart, input) => {
  const ids = new Set(readStrings(input.lineItemIds, 'lineItemIds', perCall))
  cart.lines = cart.lines.filter((line) => !ids.has(line.id))
}

export const updateQuantities: Edit = (shop, cart, input) => {
  const updates = readEach(input.lineItems, 'lineItems', perCall, (entry, path) => ({
    id: requireString(entry.id, `${path}.id`),
    quantity: readQuantity(entry.quantity, `${path}.quantity`),
  }))
  const lines = editLines(shop, cart)
  for (const { id, quantity } of updates) {
    const line = lines.find(id)
    if (line) lines.put(lowered(lines.withQuantity(line, quantity)))
  }
}

export const removeCoupon: Edit = (_shop, cart) => {
  cart.coupon = undefined
}

function applyGiftCard(shop: Shop, checkout: Cart, code: string): void {
  if (code !== shop.giftCard.code)
    throw refusal('GIFT_CARD_NOT_FOUND', 'There is no such gift card.')
  if (shop.giftCard.balance === 0n)
    throw refusal('GIFT_CARD_IS_EMPTY', 'The gift card has been spent.')
  checkout.giftCard = {}
}

export const removeGiftCard: Edit = (_shop, checkout) => {
  checkout.giftCard = undefined
}

/** A new checkout's fields come as `checkoutInfo`, and an update's as `checkout`. */
function editCheckout(field: 'checkoutInfo' | 'checkout'): Edit {
  return (shop, checkout, input, caller) => {
    const unmodelled = ['giftCardRedeemAmount', 'overrideCheckoutUrl'].find((name) => input[name])
    if (unmodelled) throw notModelled(`a checkout's ${unmodelled}`)
    updateCart(shop, checkout, input, caller)
    const info = optionalObject(input[field], field) ?? {}
    const shipping = optionalObject(info.shippingInfo, `${field}.shippingInfo`)
    const asCart = {
      ...info,
      contactInfo: shipping?.shippingDestination,
      selectedShippingOption: shipping?.selectedCarrierServiceOption,
    }
    applyCartInfo(shop, checkout, asCart, field)
    const billing = optionalObject(info.billingInfo, `${field}.billingInfo`)
    checkout.billingAddress =
      readAddress(billing?.address, `${field}.billingInfo.address`) ?? checkout.billingAddress
    const giftCardCode = optionalString(input.giftCardCode, 'giftCardCode')
    if (giftCardCode) applyGiftCard(shop, checkout, giftCardCode)
  }
}

/** Fills a checkout that has no cart, as for "buy now". */
export const fillCheckout = editCheckout('checkoutInfo')
export const updateCheckout = editCheckout('checkout')
