import type { Engine } from './engine'
import { onPageEvents } from './page'
import type { Enqueue } from './queue'
import { type ReadCart, readWithStock } from './read-cart'

/** The shopper may have paid, or edited the cart elsewhere, before any of these. */
const RETURN_EVENTS = ['focus', 'pageshow', 'visibilitychange', 'online']

/** A function that queues a read which nobody waits for. Its failure shows in the state. */
export function inBackground(enqueue: Enqueue, task: () => Promise<unknown>): () => void {
  return () => void enqueue({ task, label: 'read' }).catch(() => {})
}

/** Reads the cart now, at a login or logout, and when the shopper returns. Returns a stop function. */
export function watchCart(engine: Engine, enqueue: Enqueue, readCart: ReadCart): () => void {
  const { session } = engine
  const isCurrent = (): boolean => engine.machine.trust === 'current'
  const read = (): Promise<void> => readWithStock(engine, readCart)
  const readOnReturn = inBackground(enqueue, read)
  const readUnlessCurrent = inBackground(enqueue, async () => isCurrent() || read())

  function catchUp(): void {
    engine.followSession()
    if (!isCurrent()) readUnlessCurrent()
  }
  const stopFollowingSession = session?.subscribe(() => session.getSnapshot().error || catchUp())
  const stopWatchingPage = onPageEvents(RETURN_EVENTS, () => {
    if (document.visibilityState !== 'hidden') readOnReturn()
  })
  catchUp()
  return () => {
    stopFollowingSession?.()
    stopWatchingPage()
  }
}
