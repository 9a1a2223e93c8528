import { randomUUID } from 'node:crypto'
import { type Input, violation } from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readChannelType, readEmail } from '../cart/input'
import type { Cart } from '../cart/model'
import { editCart } from '../cart/storage'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { withDestination } from './edits'
import { checkoutV1 } from './totals-view'

/**
 * Makes the cart's checkout, or brings it up to date, and returns its id.
 * Guess: a checkout is a copy, so later changes to the cart reach it only through this call.
 */
export function createCheckout(shop: Shop, cart: Cart, input: Input, caller: Caller): string {
  const channelType = readChannelType(input.channelType, 'channelType')
  if (!channelType) throw violation('channelType', 'must not be empty', 'REQUIRED_FIELD')
  // Guess: an empty cart makes no checkout.
  if (cart.lines.length === 0) throw refusal('EMPTY_CART', 'The cart is empty.')

  const id = cart.checkoutId ?? randomUUID()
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
  shop.checkouts.set(id, checkout)
  if (!earlier) {
    editCart(shop, cart, caller, (draft) => {
      draft.checkoutId = id
    })
  }
  const kind = earlier ? 'updated' : 'created'
  const payload = checkoutV1(shop, checkout)
  shop.context.emit({ type: `wix.ecom.v1.checkout_${kind}`, kind, entityId: id, payload, caller })
  return id
}
