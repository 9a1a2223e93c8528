import { withinTime } from '../async/abort'
import { sessionEnded, sessionOf } from '../auth/session/shopper-session'
import type { Module, ModuleContext } from '../http/module'
import { type LeftBehind, type MoveOptions, moveCart } from './move-cart'

/** How long a login waits for the move. */
const MOVE_LIMIT_MS = 5000

/**
 * Moves the cart that a member had as a guest, if the session still has that guest. The session
 * then forgets the guest, unless leftovers are kept for a cart store to report.
 */
export async function moveGuestCart(
  context: ModuleContext,
  options: MoveOptions,
): Promise<LeftBehind | undefined> {
  const session = sessionOf(context.auth)
  let left: LeftBehind | undefined
  await session?.handOverGuest(async (guest, canForget) => {
    const { id } = session.getSnapshot()
    // These credentials serve the whole move, so a logout cannot divert it to the next shopper.
    const write = { read: false }
    const [from, to] = await Promise.all([guest(write), session.authorize(write)])
    if (session.getSnapshot().id !== id) throw sessionEnded()
    // A server render keeps the leftovers, so that the page's own store can report them too.
    const keepLeftovers = options.keepLeftovers || !canForget
    left = await moveCart(context, from, to, { ...options, keepLeftovers })
    return !(left && keepLeftovers)
  })
  return left
}

/** The last step of a login. It never fails the login: the cart store finishes what is left. */
export const moveAtLogin: Module<() => Promise<void>> = (context) => async () => {
  const options = { keepLeftovers: true, deadline: performance.now() + MOVE_LIMIT_MS }
  await withinTime(moveGuestCart(context, options), MOVE_LIMIT_MS).catch(() => {})
}
