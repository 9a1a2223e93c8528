import type { HandcartError } from '../../errors/error'
import { type Cart, NO_CART } from './api'
import { checkoutRedirect } from './checkout-redirect'
import type { Engine } from './engine'
import type { ReadCart } from './read-cart'
import { refusal, stockProblem } from './refusal'
import type { CartCheckoutOptions } from './store-types'

export function whyNotOrderable({ lines }: Cart): HandcartError | undefined {
  if (!lines.length) return refusal('CART_EMPTY', 'The cart is empty')
  const blocked = lines.filter((line) => line.availability !== 'available')
  if (!blocked.length) return undefined
  const names = blocked.map((line) => line.name).join(', ')
  return refusal('LINE_UNAVAILABLE', `Not enough in stock: ${names}`, {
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
  const api = await engine.loadReads()
  const urlOf = (cart: Cart): Promise<{ url: string }> => api.checkoutId(cart).then(redirect)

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
