import { type Input, violation } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readChannelType, readEmail } from '../cart/input'
import type { Cart } from '../cart/model'
import { editCart } from '../cart/storage'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { fillCheckout, withDestination } from './edits'
import { checkoutV1 } from './totals-view'

function requireChannelType(input: Input): string {
  const channelType = readChannelType(input.channelType, 'channelType')
  if (!channelType) throw violation('channelType', 'must not be empty', 'REQUIRED_FIELD')
  return channelType
}

/** Guess: there is no checkout without a line. */
function assertNotEmpty({ lines }: Cart): void {
  if (lines.length === 0) throw refusal('EMPTY_CART', 'The cart is empty.')
}

export function saveCheckout(shop: Shop, checkout: Cart, caller: Caller): void {
  const kind = shop.checkouts.has(checkout.id) ? 'updated' : 'created'
  shop.checkouts.set(checkout.id, checkout)
  const about = { kind, entityId: checkout.id, caller } as const
  shop.context.emit({
    ...about,
    type: `wix.ecom.v1.checkout_${kind}`,
    payload: checkoutV1(shop, checkout),
  })
}

/** Makes a checkout that has no cart, out of a blank one. */
export function createLoneCheckout(shop: Shop, blank: Cart, input: Input): Cart {
  const checkout = { ...blank, checkoutId: blank.id, channelType: requireChannelType(input) }
  fillCheckout(shop, checkout, input, blank.owner)
  assertNotEmpty(checkout)
  saveCheckout(shop, checkout, blank.owner)
  return checkout
}

/**
 * Makes the cart's checkout, or brings it up to date, and returns its id. Guess: a checkout is a
 * copy, which later changes to the cart reach only when it is created again.
 */
export function createCheckout(shop: Shop, cart: Cart, input: Input, caller: Caller): string {
  const channelType = requireChannelType(input)
  assertNotEmpty(cart)
  const id = cart.checkoutId ?? crypto.randomUUID()
  const earlier = shop.checkouts.get(id)
  const now = shop.context.clock.now()
  const checkout = withDestination(
    shop,
    {
      ...cart,
      id,
      cartId: cart.id,
      channelType,
      email: readEmail(input.email, 'email') ?? cart.email ?? earlier?.email,
      address: cart.address ?? earlier?.address,
      billingAddress: cart.billingAddress ?? earlier?.billingAddress,
      deliveryCode: cart.deliveryCode ?? earlier?.deliveryCode,
      createdAt: earlier?.createdAt ?? now,
      updatedAt: now,
    },
    input,
  )
  if (!earlier) {
    editCart(shop, cart, caller, (draft) => {
      draft.checkoutId = id
    })
  }
  saveCheckout(shop, checkout, caller)
  return id
}
