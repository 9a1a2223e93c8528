import type { AnyClient } from '../client/types'
import { cartV2 } from '../ecom/cart-v2'
import { isHandcartError, usageError } from '../errors/error'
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
      throw isHandcartError(error) ? explainRefusal(add, NO_CART, error) : error
    })
  // The platform can also refuse with a 200, and a line that is short.
  const [judgement] = judgeAdds([add], { before: NO_CART, after: toCart(cart) })
  const stock = judgement?.error?.details?.stock as CartStockProblem | undefined
  if (stock) throw shortOfStock({ ...stock, arrived: 0 })
  if (judgement?.error) throw judgement.error
  return redirect(cart.id)
}
