import type { HandcartError } from '../../../errors/error'
import { cartError, stockProblem } from '../outcomes/errors'
import type { ReadCart } from '../reading/read-cart'
import type { Engine } from '../state/engine'
import type { CartCheckoutOptions } from '../store-types'
import { type Cart, NO_CART } from '../wire/cart'
import { checkoutRedirect } from './checkout-redirect'

export function whyNotOrderable({ lines }: Cart): HandcartError | undefined {
  if (!lines.length) return cartError('CART_EMPTY', 'The cart is empty')
  const blocked = lines.filter((line) => line.availability !== 'available')
  if (!blocked.length) return undefined
  const names = blocked.map((line) => line.name).join(', ')
  return cartError('LINE_UNAVAILABLE', `Not enough in stock: ${names}`, {
    lineIds: blocked.map((line) => line.id),
    lines: blocked.map((line) => stockProblem(line, line.quantity)),
  })
}

/** Checks the cart's prices and stock, and returns the hosted checkout's URL. */
export async function checkOut(
  engine: Engine,
  readCart: ReadCart,
  options?: CartCheckoutOptions,
): Promise<{ url: string }> {
  const redirect = checkoutRedirect(engine.client, options)
  const urlOf = (cart: Cart): Promise<{ url: string }> => redirect(cart.id as string)

  engine.followSession()
  const { cart: known = NO_CART, trust } = engine.machine
  // To save a round trip, the URL is requested during the stock check, and unused if that fails.
  const early = known.id && trust !== 'doubted' && !whyNotOrderable(known) && urlOf(known)
  if (early) early.catch(() => {})

  const holdUp = await readCart('recheck')
  const { cart = NO_CART } = engine.machine
  const problem = holdUp ?? whyNotOrderable(cart)
  if (problem) throw problem
  const target = await (early && cart.id === known.id ? early : urlOf(cart))
  engine.report({ type: 'checkout', lines: cart.lines })
  return target
}
