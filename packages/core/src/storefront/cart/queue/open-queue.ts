import { lineEvents } from '../outcomes/events'
import type { Attempt } from '../outcomes/types'
import { onPageEvents } from '../reading/page'
import type { ReadCart } from '../reading/read-cart'
import { connectTabs } from '../reading/tabs'
import { inBackground } from '../reading/watch'
import type { Engine } from '../state/engine'
import { createJobQueue, type Enqueue } from './jobs'
import { createEditRunner } from './run-edits'

/** A `doubted` cart is read again after 1 second, then 2, then 4, up to this delay. */
const LAST_RECOVERY_MS = 64_000

/** Returns an on/off switch for an effect. `start` returns the effect's cleanup function. */
function effect(start: () => (() => void) | undefined): (on: unknown) => void {
  let stop: (() => void) | undefined
  return (on) => {
    if (on) stop ??= start()
    else {
      stop?.()
      stop = undefined
    }
  }
}

/** Makes the store's queue, with the timers and listeners that follow its state. */
export function openQueue(engine: Engine, readCart: ReadCart): Enqueue {
  const { sendNext, sendAll } = createEditRunner(engine, readCart, announce)
  const enqueue = createJobQueue(engine, sendNext)
  const tabs = connectTabs(engine)
  const read = inBackground(enqueue, () => readCart())

  function announce(attempt: Attempt): void {
    tabs.tell()
    const events = lineEvents(attempt)
    for (const event of events) engine.report(event)
    // The response to an add has no images, so read the cart if the item had no preview image.
    const lacksPicture = events.some((event) => event.type === 'add' && !event.line.image)
    if (lacksPicture && engine.subscribers.size) read()
  }

  let recoveryMs = 1000
  const recover = effect(() => {
    const timer = setTimeout(() => {
      recoveryMs *= 2
      read()
    }, recoveryMs)
    return () => clearTimeout(timer)
  })
  const followTabs = effect(() => tabs.follow(read))
  const sendOnLeaving = effect(() => onPageEvents(['pagehide'], sendAll))
  const noticeLogout = effect(() => engine.session?.subscribe(engine.followSession))

  engine.onAction = () => {
    const { trust, jobs, started } = engine.machine
    const watched = engine.subscribers.size
    if (trust !== 'doubted') recoveryMs = 1000
    recover(watched && trust === 'doubted' && !jobs.length && recoveryMs <= LAST_RECOVERY_MS)
    followTabs(watched)
    sendOnLeaving(jobs.length)
    // Edits that wait behind a slow request are rejected as soon as the shopper logs out.
    noticeLogout(started.length && jobs.length > started.length)
  }
  return enqueue
}
