// Parallel requests to a server share no lock, and two that carry the same guest's cart over would
// double its lines. So the guest's cart is the lock: the first request marks its note.
import { sleep } from '../../../async/abort'
import { unlessRefused } from '../outcomes/errors'
import type { Engine } from '../state/engine'
import type { CartCalls } from '../wire/calls'
import type { Cart } from '../wire/cart'

/** An invisible character, as a merchant can see the note of a cart that is left behind. */
const MARK = '\u2060'

/** The pauses between checks on the request that holds the lock. */
const WAITS_MS = [300, 300, 600, 1200]

/** The guest's cart that a store has marked, so that it does not wait for itself on a retry. */
const marked = /* @__PURE__ */ new WeakMap<Engine, Cart['id']>()

const isLocked = ({ note }: Cart): boolean => !!note?.endsWith(MARK)

/** The note as the shopper wrote it. */
export function noteOf(cart: Cart): string {
  return cart.note?.slice(0, isLocked(cart) ? -1 : undefined) ?? ''
}

/** Waits for the lock's holder to delete the guest's cart. Gives the cart if it is still there. */
async function waitForHolder(guest: CartCalls): Promise<Cart | undefined> {
  let cart: Cart | undefined
  for (const ms of WAITS_MS) {
    await sleep(ms)
    cart = await guest.read()
    if (!cart.lines.length) return undefined
  }
  return cart
}

/**
 * Takes the lock, or waits for its holder. A holder that takes too long may have died, so one of
 * the waiting requests takes over. If that one stalls too, the rest go ahead.
 * @returns True when another request has done the carry-over.
 */
export async function yieldToRival(engine: Engine, guest: CartCalls, from: Cart): Promise<boolean> {
  let known = from

  /** Of the requests that saw the same revision, the one that gets the next has the lock. */
  async function takeLock(): Promise<boolean> {
    const { id, revision } = known
    known = (await guest.setNote(noteOf(known) + MARK).catch(unlessRefused)) ?? known
    const first = !revision || (known.id === id && known.revision === `${Number(revision) + 1}`)
    if (first) marked.set(engine, id)
    return first
  }

  if (isLocked(from) ? marked.get(engine) === from.id : await takeLock()) return false
  const left = await waitForHolder(guest)
  if (!left) return true
  const nobodyTookOver = left.revision === known.revision
  if (nobodyTookOver && (await takeLock())) return false
  return !(await waitForHolder(guest))
}

/** For a guest's cart that is not deleted. Otherwise each later request would wait for nobody. */
export async function releaseLock(engine: Engine, guest: CartCalls, from: Cart): Promise<void> {
  if (marked.delete(engine) || isLocked(from)) {
    await guest.setNote(noteOf(from)).catch(() => {})
  }
}
