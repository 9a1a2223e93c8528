import type { AnyClient } from '../client/types'
import { cartV2 } from '../ecom/cart-v2'
import { HandcartError, isHandcartError, usageError } from '../errors/error'
import { checkoutRedirect } from './cart/checkout/checkout-redirect'
import type { AddEdit } from './cart/edits/edits'
import { toItems } from './cart/edits/items'
import { shortOfStock } from './cart/outcomes/errors'
import { explainRefusal, judgeAdds } from './cart/outcomes/judge-lines'
import type { CartCheckoutOptions } from './cart/store-types'
import type { CartStockProblem } from './cart/types'
import { NO_CART } from './cart/wire/cart'
import { toCart } from './cart/wire/to-cart'
import type { CartItem } from './types'

/** The shopper's cart has no part in this, so a shortage must not say what reached it. */
function apartFromCart(error: HandcartError): HandcartError {
  if (!error.details?.stock) return error
  const { arrived: _arrived, inCart: _inCart, ...stock } = error.details.stock as CartStockProblem
  const { message } = shortOfStock({ ...stock, arrived: 0 })
  return new HandcartError(error.kind, message, { ...error, details: { ...error.details, stock } })
}

/**
 * Gives the URL of a hosted checkout for these items alone. The shopper's cart stays as it is.
 *
 * @example
 * const { url } = await buyNow(client, { productId }, { thankYouUrl: '/thank-you' })
 * location.assign(url)
 * @throws As `cart.add` does when an item is unknown or short of stock.
 */
export async function buyNow(
  client: AnyClient,
  items: CartItem | CartItem[],
  options?: CartCheckoutOptions,
): Promise<{ url: string }> {
  const redirect = checkoutRedirect(client, options)
  const add: AddEdit = { kind: 'add', items: toItems(items) }
  if (!add.items.length) throw usageError('buyNow needs at least one item')
  const catalogItems = add.items.map(({ catalogReference, quantity }) => ({
    catalogReference,
    quantity,
  }))
  const cart = await client
    .use(cartV2)
    .createCart({ cart: { source: { channelType: 'WEB' } }, catalogItems })
    .catch((error: unknown) => {
      throw isHandcartError(error) ? apartFromCart(explainRefusal(add, NO_CART, error)) : error
    })
  // Wix can also refuse with a 200, and a line that is short.
  const [judgement] = judgeAdds([add], { before: NO_CART, after: toCart(cart) })
  if (judgement?.error) throw apartFromCart(judgement.error)
  return redirect(cart.id)
}
