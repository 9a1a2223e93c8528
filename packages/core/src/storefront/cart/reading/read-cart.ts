import { moveGuestCart } from '../../../ecom/move-guest-cart'
import type { HandcartError } from '../../../errors/error'
import { notCarriedOver } from '../outcomes/errors'
import { strayAdd } from '../outcomes/strays'
import { type Engine, notice } from '../state/engine'
import { moduleContext } from '../wire/calls'
import { type Cart, NO_CART } from '../wire/cart'

/**
 * How long edits wait while finishing the move of a guest's cart keeps failing. They wait because
 * the move only tops quantities up, so an earlier add could be mistaken for the guest's items. The
 * limit stops one unreadable guest cart from blocking a member's purchases.
 */
const MOVE_PATIENCE_MS = 30_000

/**
 * Finishes the move of a guest's cart, if the login could not, and then reads the cart into the
 * machine, or gives it to `take`. `recheck` also updates prices and stock. Resolves to the move's
 * error if edits must wait.
 */
export type ReadCart = (
  call?: 'read' | 'recheck',
  take?: (cart: Cart) => Promise<void>,
) => Promise<HandcartError | undefined>

export function createReader(engine: Engine): ReadCart {
  const { client, session, dispatch } = engine
  let failingSince: number | undefined

  async function finishMove(sameOwner: () => boolean): Promise<void> {
    const left = await moveGuestCart(client.use(moduleContext), {
      // The earlier try's add can still arrive.
      beforeRepeat(lines) {
        const add = lines.map(([key, quantity]) => strayAdd(key, quantity, quantity))
        if (sameOwner()) dispatch({ type: 'noted', add })
      },
    })
    if (left && sameOwner()) dispatch(notice(notCarriedOver(left), true))
  }

  return async function readCart(call = 'read', take): ReturnType<ReadCart> {
    await session?.sync()
    const owner = engine.followSession()
    const sameOwner = (): boolean => engine.followSession() === owner
    const holdUp = await finishMove(sameOwner).then(
      () => undefined,
      (error: HandcartError) => error,
    )

    // A shopper without a session has no cart, so skip the read and the token that it would need.
    const hasSession = (): boolean => !session || !!session.getSnapshot().id
    const asked = sameOwner() && hasSession()
    // If this read fails too, it is a general outage, so the move's time limit restarts.
    const since = failingSince
    failingSince = undefined
    const cart: Cart = asked ? await engine.calls[call]() : NO_CART
    // Another tab may have logged in or out during the read.
    await session?.sync()
    if (!sameOwner() || (!asked && hasSession())) return readCart(call, take)

    failingSince = holdUp && (since ?? performance.now())
    if (!holdUp || performance.now() - (failingSince as number) >= MOVE_PATIENCE_MS) {
      await (take ? take(cart) : dispatch({ type: 'answered', cart }))
      return undefined
    }
    dispatch(
      // Do not show the member's empty cart while the guest's lines have yet to move.
      cart.lines.length && !take
        ? { type: 'answered', cart, trust: 'doubted' }
        : { type: 'doubted' },
      { type: 'readFailed', error: holdUp },
    )
    return holdUp
  }
}
