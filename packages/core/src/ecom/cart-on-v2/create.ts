import type { HandcartError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { cartV2 } from '../cart-v2'
import { callsOnCart } from '../current-cart-v2'
import type { Cart } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import type { GiftCardInput } from '../types/cart-v2-inputs'
import { showCart } from './cart-calls'
import { ignoreFailure, refusalOfV1, throwingAsV1 } from './errors'
import {
  refuseUnsupported,
  toCartInput,
  toCatalogItem,
  toCustomItem,
  toDeliveryMethod,
} from './inputs'
import { addWhatFits, lowerShortLines } from './lines'
import type { CartChanges } from './update'

/** Makes a cart beside the current one. Rejects with `ifEmpty` when no line can be had. */
export async function createSeparateCart(
  context: ModuleContext,
  options: CartChanges & { giftCard?: GiftCardInput },
  ifEmpty: HandcartError,
): Promise<CartV2> {
  const { cartInfo = {}, couponCode, giftCard, lineItems = [], customLineItems = [] } = options
  refuseUnsupported('merchantDiscounts', options.merchantDiscounts)
  const items = lineItems.map(toCatalogItem)
  const customItems = customLineItems.map(toCustomItem)
  const cart = await addWhatFits(items, async (catalogItems) => {
    if (!catalogItems.length && !customItems.length) throw ifEmpty
    return cartV2(context).createCart({
      cart: toCartInput(cartInfo),
      catalogItems,
      customItems,
      coupons: couponCode ? [{ code: couponCode }] : undefined,
      giftCards: giftCard && [giftCard],
      deliveryMethod: toDeliveryMethod(cartInfo.selectedShippingOption),
    })
  }).catch(throwingAsV1({}))
  return lowerShortLines(callsOnCart(context, cart.id), cart, items)
}

export async function createCart(context: ModuleContext, options: CartChanges): Promise<Cart> {
  const ifEmpty = refusalOfV1('CANT_CREATE_CART_WITHOUT_ITEMS', 'A new cart needs a line')
  const made = await createSeparateCart(context, options, ifEmpty)
  const calls = callsOnCart(context, made.id)
  // The answer to an add has no pictures.
  return showCart(calls, (await calls.refreshCurrentCart().catch(ignoreFailure)) ?? made)
}
