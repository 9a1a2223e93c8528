import type { Enqueue } from '../queue/jobs'
import type { Engine } from '../state/engine'
import { onPageEvents } from './page'
import { type ReadCart, readWithStock } from './read-cart'

/** Events that mean the shopper is back, perhaps after paying or editing the cart elsewhere. */
const RETURN_EVENTS = ['focus', 'pageshow', 'visibilitychange', 'online']

/** Returns a function that queues a background read. A failure shows only in the state. */
export function inBackground(enqueue: Enqueue, task: () => Promise<unknown>): () => void {
  return () => void enqueue({ task, label: 'read' }).catch(() => {})
}

/**
 * Reads the cart now, after a login or logout, and when the shopper returns to the page. Returns a
 * function that stops watching.
 */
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
