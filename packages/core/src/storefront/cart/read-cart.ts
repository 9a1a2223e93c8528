import type { HandcartError } from '../../http/error'
import { lazy } from '../../http/lazy'
import { type Cart, NO_CART } from './api'
import type { Engine } from './engine'

/**
 * An edit made before a guest's cart has come over could hide part of it, so edits wait while that
 * fails. After this long they go ahead, or one unreadable cart would keep a member from buying.
 */
const CARRY_OVER_PATIENCE_MS = 30_000

const loadCarryOver = /* @__PURE__ */ lazy("the guest's cart", () => import('./sending/guest-cart'))

/**
 * Reads the cart into the machine, after carrying a guest's over. `recheck` asks for the present
 * prices and stock. Resolves to the failure that holds the carry-over up, if edits must wait for it.
 */
export type ReadCart = (call?: 'read' | 'recheck') => Promise<HandcartError | undefined>

/** Reads the cart, and where that shows counted stock, has Cart V2 count it again. */
export async function readWithStock(engine: Engine, readCart: ReadCart): Promise<void> {
  const holdUp = await readCart()
  const counted = engine.machine.cart?.lines.some((line) => line.availableQuantity !== undefined)
  // The cart has been read, and checkout checks the stock in any case.
  if (counted && !holdUp && engine.options.api !== 'v1') await readCart('recheck').catch(() => {})
}

export function createReader(engine: Engine): ReadCart {
  const { session, dispatch } = engine
  let failingSince: number | undefined

  return async function readCart(call = 'read'): ReturnType<ReadCart> {
    const reads = await engine.loadReads()
    await (session?.getSnapshot().id ? session.sync() : session?.getSession())
    const owner = engine.followSession()
    const sameOwner = (): boolean => engine.followSession() === owner

    let holdUp: HandcartError | undefined
    await session
      ?.handOverGuest(async (guest) => {
        const { carryOver } = await loadCarryOver()
        const error = await carryOver(engine, guest, sameOwner)
        if (error && sameOwner()) dispatch({ type: 'failed', error })
      })
      .catch((error: HandcartError) => {
        holdUp = error
      })

    // Someone without a session has no cart, and finding that out is not worth a token.
    const hasSession = (): boolean => !session || !!session.getSnapshot().id
    const asked = sameOwner() && hasSession()
    // Time in which the member's cart cannot be read either is an outage, and uses up no patience.
    const since = failingSince
    failingSince = undefined
    const cart: Cart = asked ? await reads[call]() : NO_CART
    if (!sameOwner() || (!asked && hasSession())) return readCart(call)

    failingSince = holdUp && (since ?? performance.now())
    if (!holdUp) return void dispatch({ type: 'answered', cart })
    const patient = performance.now() - (failingSince as number) < CARRY_OVER_PATIENCE_MS
    dispatch(
      // An empty account must not pass for an empty cart while the guest's lines wait.
      patient && !cart.lines.length
        ? { type: 'doubted' }
        : { type: 'answered', cart, trust: patient ? 'doubted' : 'current' },
      { type: 'failed', error: holdUp, fromRead: true },
    )
    return patient ? holdUp : undefined
  }
}
