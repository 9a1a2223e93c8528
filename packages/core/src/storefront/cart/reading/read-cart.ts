import type { HandcartError } from '../../../errors/error'
import type { Engine } from '../state/engine'
import { type Cart, NO_CART } from '../wire/cart'
import { carryOver } from './guest-cart'

/**
 * How long edits wait while carrying a guest's cart over keeps failing. They wait because the
 * carry-over only tops quantities up, so an earlier add could be mistaken for the guest's items.
 * The limit stops one unreadable guest cart from blocking a member's purchases.
 */
const CARRY_OVER_PATIENCE_MS = 30_000

/**
 * Carries over the guest's cart, if there is one, and then reads the cart into the machine.
 * `recheck` also updates prices and stock. Resolves to the carry-over's error if edits must wait.
 */
export type ReadCart = (call?: 'read' | 'recheck') => Promise<HandcartError | undefined>

/** Reads the cart. If any line has tracked stock, it then asks Cart V2 for up-to-date counts. */
export async function readWithStock(engine: Engine, readCart: ReadCart): Promise<void> {
  const holdUp = await readCart()
  const counted = engine.machine.cart?.lines.some((line) => line.availableQuantity !== undefined)
  // A failed recheck is ignored: the cart has been read, and checkout checks the stock anyway.
  if (counted && !holdUp) await readCart('recheck').catch(() => {})
}

export function createReader(engine: Engine): ReadCart {
  const { session, dispatch } = engine
  let failingSince: number | undefined

  return async function readCart(call = 'read'): ReturnType<ReadCart> {
    await (session?.getSnapshot().id ? session.sync() : session?.getSession())
    const owner = engine.followSession()
    const sameOwner = (): boolean => engine.followSession() === owner

    let holdUp: HandcartError | undefined
    await session
      ?.handOverGuest(async (guest) => {
        const error = await carryOver(engine, guest, sameOwner)
        if (error && sameOwner()) dispatch({ type: 'failed', error })
      })
      .catch((error: HandcartError) => {
        holdUp = error
      })

    // A shopper without a session has no cart, so skip the read and the token that it would need.
    const hasSession = (): boolean => !session || !!session.getSnapshot().id
    const asked = sameOwner() && hasSession()
    // If this read fails too, it is a general outage, so the carry-over's time limit restarts.
    const since = failingSince
    failingSince = undefined
    const cart: Cart = asked ? await engine.calls[call]() : NO_CART
    if (!sameOwner() || (!asked && hasSession())) return readCart(call)

    failingSince = holdUp && (since ?? performance.now())
    if (!holdUp) return void dispatch({ type: 'answered', cart })
    const patient = performance.now() - (failingSince as number) < CARRY_OVER_PATIENCE_MS
    dispatch(
      // Do not show the member's empty cart while the guest's lines have yet to be carried over.
      patient && !cart.lines.length
        ? { type: 'doubted' }
        : { type: 'answered', cart, trust: patient ? 'doubted' : 'current' },
      { type: 'failed', error: holdUp, fromRead: true },
    )
    return patient ? holdUp : undefined
  }
}
