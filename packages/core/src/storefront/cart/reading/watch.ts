import type { Enqueue } from '../queue/jobs'
import type { Engine } from '../state/engine'
import { onPageEvents } from './page'
import type { ReadCart } from './read-cart'

/** Events that mean the shopper is back, perhaps after paying or editing the cart elsewhere. */
const RETURN_EVENTS = ['focus', 'pageshow', 'visibilitychange', 'online']

/**
 * Rechecks the cart now, after a login or logout, and when the shopper returns to the page. Returns
 * a function that stops watching.
 */
export function watchCart(engine: Engine, enqueue: Enqueue, readCart: ReadCart): () => void {
  const { session } = engine
  const isCurrent = (): boolean => engine.machine.trust === 'current'
  const recheck = (): Promise<unknown> => readCart('recheck')
  const recheckUnlessCurrent = async (): Promise<unknown> => isCurrent() || recheck()

  const stopFollowingSession = session?.subscribe(() => {
    if (session.getSnapshot().error) return
    engine.followSession()
    if (!isCurrent()) enqueue({ task: recheckUnlessCurrent, label: 'background' })
  })
  const stopWatchingPage = onPageEvents(RETURN_EVENTS, () => {
    if (document.visibilityState !== 'hidden') enqueue({ task: recheck, label: 'background' })
  })
  engine.followSession()
  enqueue({ task: recheck, label: 'background' })
  return () => {
    stopFollowingSession?.()
    stopWatchingPage()
  }
}
