// Parallel requests to a server share no lock, and two that carry the same guest's cart over would
// double its lines. So the guest's cart is the lock: the first request marks its note.
import { sleep } from '../../../http/abort'
import type { Cart, CartApi } from '../api'
import type { Engine } from '../engine'
import { unlessRefused } from '../errors'

/** An invisible character, as a merchant can see the note of a cart that is left behind. */
const MARK = '\u2060'

/** The pauses between checks on the request that holds the lock. */
const WAITS_MS = [300, 300, 600, 1200]

/** The guest's cart that a store has marked, so that it does not wait for itself on a retry. */
const marked = /* @__PURE__ */ new WeakMap<Engine, Cart['id']>()

/** The note as the shopper wrote it. */
export function noteOf({ note = '' }: Cart): string {
  return note.endsWith(MARK) ? note.slice(0, -1) : note
}

async function takeLock(engine: Engine, guest: CartApi, from: Cart): Promise<boolean> {
  if (from.note?.endsWith(MARK)) return marked.get(engine) === from.id
  const written = await guest.setNote(noteOf(from) + MARK).catch(unlessRefused)
  // Of the requests that saw no mark, the one that gets the next revision wrote first.
  const next = String(Number(from.revision) + 1)
  const first = !from.revision || (written?.id === from.id && written?.revision === next)
  if (first) marked.set(engine, from.id)
  return first
}

/**
 * Takes the lock, or waits for its holder to delete the guest's cart. A holder that takes too long
 * may have died, so the caller then goes ahead.
 * @returns True when another request has done the carry-over.
 */
export async function yieldToRival(engine: Engine, guest: CartApi, from: Cart): Promise<boolean> {
  if (await takeLock(engine, guest, from)) return false
  for (const ms of WAITS_MS) {
    await sleep(ms)
    if (!(await guest.read()).lines.length) return true
  }
  return false
}

/** For a guest's cart that is not deleted. Otherwise each later request would wait for nobody. */
export async function releaseLock(engine: Engine, guest: CartApi, from: Cart): Promise<void> {
  if (marked.delete(engine) || from.note?.endsWith(MARK)) {
    await guest.setNote(noteOf(from)).catch(() => {})
  }
}
