// This folder is loaded on demand, because showing a cart needs none of it.
import { refuseUnknown } from '../../../values/arguments'
import type { Engine } from '../engine'
import { onPageEvents } from '../page'
import type { Enqueue } from '../queue'
import type { ReadCart } from '../read-cart'
import type { CartEstimateOptions } from '../store-types'
import type { CartTotals } from '../types'
import { inBackground } from '../watch'
import { loadCalls } from './calls'
import type { Delivery } from './deliver-edits'
import { lineEvents } from './events'
import { createEditRunner } from './run-edits'
import { connectTabs } from './tabs'

/** A `doubted` cart is read again after 1 second, then 2, then 4, up to this delay. */
const LAST_RECOVERY_MS = 64_000

/** The half of the engine that writes. */
export interface Sender {
  sendNext(): Promise<void>
  estimate(options?: CartEstimateOptions): Promise<Required<CartTotals> | null>
}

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

export async function createSender(
  engine: Engine,
  enqueue: Enqueue,
  readCart: ReadCart,
): Promise<Sender> {
  const calls = await loadCalls(engine)
  const api = engine.client.use(calls)
  const tabs = connectTabs(engine)
  const read = inBackground(enqueue, () => readCart())

  function announce(delivery: Delivery): void {
    tabs.tell()
    const events = lineEvents(delivery)
    for (const event of events) engine.report(event)
    // The response to an add has no images, so read the cart if the item had no preview image.
    const lacksPicture = events.some((event) => event.type === 'add' && !event.line.image)
    if (lacksPicture && engine.subscribers.size) read()
  }
  const { sendNext, sendAll } = createEditRunner(engine, calls, readCart, announce)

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
  engine.onAction()

  return {
    sendNext,
    async estimate(where) {
      refuseUnknown(where, { address: true })
      engine.followSession()
      if (engine.machine.trust !== 'current') await readCart()
      const { cart: known, trust, ownerChanges } = engine.machine
      if (!known?.lines.length) return null
      const given = where?.address
      const address = given && { ...given, country: given.country?.trim().toUpperCase() }
      const { cart, totals } = await api.estimate(known, address)
      if (engine.followSession() === ownerChanges)
        engine.dispatch({ type: 'answered', cart, trust })
      return totals
    },
  }
}
