import type { HandcartError } from '../../../errors/error'
import { findLine } from '../edits/edits'
import { cartError } from '../outcomes/errors'
import { stockProblem } from '../outcomes/stock'
import type { ReadCart } from '../reading/read-cart'
import type { Engine } from '../state/engine'
import type { CartCheckoutOptions } from '../store-types'
import type { CartLine } from '../types'
import { type Cart, NO_CART } from '../wire/cart'
import { checkoutRedirect } from './checkout-redirect'

function whyNotOrderable(cart: Cart): HandcartError | undefined {
  const { lines } = cart
  if (!lines.length) return cartError('CART_EMPTY', 'The cart is empty')
  const blocked = lines.filter((line) => line.availability !== 'available')
  if (!blocked.length) return undefined
  const names = blocked.map((line) => line.name).join(', ')
  return cartError('LINE_UNAVAILABLE', `Not enough in stock: ${names}`, {
    lineIds: blocked.map((line) => line.id),
    lines: blocked.map((line) => stockProblem(cart, line, line.quantity)),
  })
}

/**
 * Names the lines whose price is not the one that was shown. With `inFull`, it also names those that
 * have been added, removed or changed elsewhere.
 */
function whyChanged(shown: CartLine[], cart: Cart, inFull: boolean): HandcartError | undefined {
  const was = new Map(shown.map((line) => [line.key, line]))
  const changed = cart.lines.filter(({ key, quantity, unitPrice }) => {
    const line = was.get(key)
    if (inFull && line?.quantity !== quantity) return true
    return line?.unitPrice && Number(line.unitPrice.amount) !== Number(unitPrice?.amount)
  })
  const gone = inFull ? shown.filter(({ key }) => !findLine(cart, key)) : []
  const names = [...changed, ...gone].map(({ name }) => name)
  if (!names.length) return undefined
  return cartError('CART_CHANGED', `The cart has changed: ${names.join(', ')}`, { names })
}

/**
 * Checks the cart's prices and stock, and returns the hosted checkout's URL.
 * @param shown The lines that the shopper saw when they clicked, if those were confirmed.
 */
export async function checkOut(
  engine: Engine,
  readCart: ReadCart,
  shown: CartLine[] | undefined,
  options?: CartCheckoutOptions,
): Promise<{ url: string }> {
  const redirect = checkoutRedirect(engine.client, options)
  const urlOf = (cart: Cart): Promise<{ url: string }> => redirect(cart.id as string)

  engine.followSession()
  // A plain read has the prices of the last recheck, which are those that a server has rendered.
  if (!engine.machine.cart || engine.machine.trust === 'doubted') await readCart()
  const { cart: known = NO_CART, trust } = engine.machine
  // To save a round trip, the URL is requested during the stock check, and unused if that fails.
  const early = known.id && trust !== 'doubted' && !whyNotOrderable(known) && urlOf(known)
  if (early) early.catch(() => {})

  const holdUp = await readCart('recheck')
  const { cart = NO_CART } = engine.machine
  const problem =
    holdUp ??
    whyNotOrderable(cart) ??
    whyChanged(shown ?? known.lines, cart, !!engine.subscribers.size)
  if (problem) throw problem
  const target = await (early && cart.id === known.id ? early : urlOf(cart))
  engine.report({ type: 'checkout', lines: cart.lines })
  return target
}
