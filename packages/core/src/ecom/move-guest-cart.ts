import { withinTime } from '../async/abort'
import { type ShopperSession, sessionEnded, sessionOf } from '../auth/session/shopper-session'
import type { Tokens } from '../auth/types'
import type { ModuleContext } from '../http/module'
import { type LeftBehind, type MoveOptions, moveCart } from './move-cart'

/** How long a login waits for the move. */
const MOVE_LIMIT_MS = 5000

/** A mark in storage while a move that has sent an add is unfinished. It never rejects. */
function addMark({ cartStorage: storage }: ShopperSession): {
  isSet(): Promise<unknown>
  set(value?: '1'): Promise<unknown>
} {
  const key = `${storage?.key}.move`
  return {
    isSet: async () => storage?.get(key).catch(() => true),
    set: async (value) => storage?.set(key, value).catch(() => {}),
  }
}

interface GuestMoveOptions extends Pick<MoveOptions, 'keepLeftovers' | 'deadline'> {
  /** Called before lines are added that an earlier try may have sent too. */
  beforeRepeat?: MoveOptions['beforeAdd']
}

/**
 * Moves the cart that a member had as a guest, if the session still has that guest. The session
 * then forgets the guest, unless leftovers are kept for a cart store to report.
 */
export async function moveGuestCart(
  context: ModuleContext,
  options: GuestMoveOptions,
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
    const mark = addMark(session)
    // The session handler cannot leave a mark in the browser.
    const isRepeat = session.movesCart || (await mark.isSet())
    left = await moveCart(context, from, to, {
      keepLeftovers,
      deadline: options.deadline,
      async beforeAdd(lines) {
        if (isRepeat) options.beforeRepeat?.(lines)
        await mark.set('1')
      },
    })
    await mark.set()
    return !(left && keepLeftovers)
  })
  return left
}

/** The move as a part of one login. It never fails the login: the cart store finishes what is left. */
export interface LoginMove {
  /** Copies the guest's cart to a member whose session has not been saved yet. */
  copyTo(member: Tokens): Promise<void>
  /** Does the move, once the member's session has been saved. */
  finish(): Promise<void>
}

export function startLoginMove(context: ModuleContext): LoginMove {
  let limit: number | undefined
  let interrupted = false

  async function inTime(step: (deadline: number) => Promise<unknown>): Promise<void> {
    // An add may still be on its way, and only the cart store can watch for that.
    if (interrupted) return
    limit ??= performance.now() + MOVE_LIMIT_MS
    await withinTime(step(limit), limit - performance.now()).catch(() => {
      interrupted = true
    })
  }

  return {
    copyTo: ({ accessToken }) =>
      inTime(async (deadline) => {
        const session = sessionOf(context.auth) as ShopperSession
        const from = await session.authorize({ read: false })
        const to = { headers: { authorization: accessToken.value } }
        await moveCart(context, from, to, {
          copyOnly: true,
          deadline,
          beforeAdd: () => addMark(session).set('1'),
        })
      }),
    finish: () => inTime((deadline) => moveGuestCart(context, { keepLeftovers: true, deadline })),
  }
}
