import { describe, expect, it } from 'vitest'
import { failureOf, openShop } from '../../../test/shop'
import { HandcartError } from '../../index'
import { createCartStore } from '../index'
import { describeError } from './describe-error'

async function openCart() {
  const shop = await openShop()
  const cart = createCartStore(shop.shopper())
  await cart.add(shop.tote)
  return { ...shop, cart }
}
const described = async (edit) => describeError(await failureOf(edit))

describe('a failure of the cart store', () => {
  it('gives the stock that is left', async () => {
    const { cart } = await openCart()
    expect(await described(cart.setQuantity(cart.getState().lines[0].id, 6))).toMatchObject({
      reason: 'notEnoughStock',
      available: 5,
      text: expect.stringMatching(/^Only 5 of Canvas Tote are in stock\./),
    })
  })

  it('tells one more at the limit from an add', async () => {
    const { cart, tote } = await openCart()
    const { key } = cart.getState().lines[0]
    await cart.setQuantity(key, 5)
    expect(await described(cart.setQuantity(key, 6))).toMatchObject({
      added: 0,
      inCart: 5,
      text: 'Only 5 of Canvas Tote are in stock. Your cart already has 5.',
    })
    expect((await described(cart.add(tote))).text).toBe(
      'Only 5 of Canvas Tote are in stock. We added none to your cart.',
    )
  })

  it('names what sold out before checkout', async () => {
    const { cart, sandbox, tote } = await openCart()
    sandbox.catalog.setStock(tote.productId, 0)
    expect(await described(cart.checkout({ returnUrl: 'https://shop.example' }))).toMatchObject({
      reason: 'soldOut',
      text: 'Canvas Tote is sold out.',
    })
  })

  it.each([
    ['NOPE', 'invalidCoupon'],
    ['EXPIRED', 'expiredCoupon'],
    ['OVER100', 'couponNeedsSubtotal'],
  ])('tells the coupon %s', async (code, reason) => {
    const { cart } = await openCart()
    expect((await described(cart.applyCoupon(code))).reason).toBe(reason)
  })

  it('says that an add may have arrived', async () => {
    const { cart, sandbox, mug } = await openCart()
    sandbox.faults.add({ path: '/carts/current', network: true, after: true, times: 99 })
    expect((await described(cart.add(mug))).reason).toBe('mayHaveArrived')
  })
})

it.each([
  [{ available: 1 }, 'Only 1 of Lamp is in stock.'],
  [{ available: 2, arrived: 2 }, 'Only 2 of Lamp are in stock. We added 2 to your cart.'],
  [{ available: 2, arrived: 0 }, 'Only 2 of Lamp are in stock. We added none to your cart.'],
  [{ available: 2, arrived: 0, inCart: 1 }, 'Only 2 of Lamp are in stock. Your cart still has 1.'],
  [
    { available: 2, arrived: 1, inCart: 2 },
    'Only 2 of Lamp are in stock. We added 1 to your cart.',
  ],
  [{ available: 3, preorder: true }, 'Only 3 of Lamp can be preordered.'],
  [{ available: 0, preorder: true }, 'Lamp can no longer be preordered.'],
  [{ name: '' }, 'Not that many of this item are in stock.'],
])('words the shortage %j', (stock, text) => {
  const details = { stock: { name: 'Lamp', ...stock } }
  const error = new HandcartError('application', '', { code: 'INSUFFICIENT_INVENTORY', details })
  expect(describeError(error).text).toBe(text)
})

const subtotal = { requiredMinimumSubtotal: { amount: '100.00', convertedAmount: '90.00' } }

it.each([
  ['EXPIRED', 'expiredCoupon', 'has expired'],
  ['DISABLED', 'couponDisabled', 'not on offer'],
  ['INACTIVE', 'couponNotStarted', 'not valid yet'],
  ['MAX_USAGE_EXCEEDED', 'couponUsedUp', 'used up'],
  ['MAX_USAGE_PER_CUSTOMER_EXCEEDED', 'couponAlreadyUsed', 'You have already used'],
  ['NOT_APPLICABLE_TO_SUBSCRIPTIONS', 'couponNotForSubscriptions', 'subscriptions'],
  ['NOT_APPLICABLE_TO_SELECTED_LINE_ITEMS', 'couponNotForItems', 'items in your cart'],
  [
    'MIN_LINE_ITEM_QUANTITY_NOT_REACHED',
    'couponNeedsQuantity',
    'at least 3 of',
    { minLineItemQuantityNotReachedDetails: { requiredMinimumQuantity: 3 } },
  ],
  [
    'MIN_SUBTOTAL_NOT_REACHED',
    'couponNeedsSubtotal',
    'at least 90.00.',
    { minSubtotalNotReachedDetails: subtotal },
  ],
  ['MIN_SUBTOTAL_NOT_REACHED', 'couponNeedsSubtotal', 'a higher subtotal'],
  ['UNKNOWN_INVALID_COUPON_REASON', 'invalidCoupon', 'cannot be used'],
])('tells a coupon refused as %s', (why, reason, words, figures = undefined) => {
  const details = { applicationError: { data: { reason: why, ...figures } } }
  const error = new HandcartError('application', '', { code: 'INVALID_COUPON_STATUS', details })
  expect(describeError(error)).toMatchObject({ reason, text: expect.stringContaining(words) })
})

it.each([
  ['ERROR_COUPON_IS_NOT_ACTIVE_YET', {}, 'That coupon is not valid yet.'],
  ['ERROR_COUPON_USAGE_EXCEEDED', {}, 'That coupon has been used up.'],
  ['ERROR_INVALID_SUBTOTAL', {}, 'That coupon needs a higher subtotal.'],
  [
    'INVALID_GIFT_CARD_STATUS',
    { applicationError: { data: { reason: 'EMPTY_BALANCE' } } },
    'That gift card has no balance left.',
  ],
  ['GIFT_CARD_EXPIRED', {}, 'That gift card has expired.'],
  ['EDIT_NOT_SAVED', { names: ['Mug'] }, 'We could not save your change to Mug.'],
  ['EDIT_NOT_SAVED', { names: [] }, 'We could not save your change to your cart.'],
  [
    'CART_CHANGED',
    { names: ['Mug'] },
    'Your cart has changed: Mug. Please check it before you pay.',
  ],
  [
    'LINE_NOT_CARRIED_OVER',
    { names: [], giftCard: '****-0001' },
    'Please enter your gift card ****-0001 again.',
  ],
  [
    'LINE_NOT_CARRIED_OVER',
    { names: ['Mug'], coupon: 'SAVE10' },
    "We could not move Mug, the coupon SAVE10 to your account's cart.",
  ],
])('words %s with %j', (code, details, text) => {
  expect(describeError(new HandcartError('network', '', { code, details })).text).toBe(text)
})
