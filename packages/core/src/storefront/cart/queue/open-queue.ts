import { isInconclusive } from '../../../errors/outage'
import type { ReadCart } from '../reading/read-cart'
import { connectTabs } from '../reading/tabs'
import { openSavedEdits } from '../saving/saved-edits'
import type { Engine } from '../state/engine'
import { isStray } from '../state/memos'
import { createJobRunner, type Enqueue, enqueueOn } from './jobs'
import { createEditRunner } from './run-edits'

/**
 * A cart that is `doubted`, that a stray may change, or whose read has met an outage, is read again.
 * The delay doubles from the first of these to the last.
 */
const FIRST_RECOVERY_MS = 1000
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
  const enqueue = enqueueOn(engine)
  const saved = openSavedEdits(engine)
  const tabs = connectTabs(engine)
  const { sendNext, review, catchUp, noteAnswer } = createEditRunner(engine, saved, readCart)
  let recoveryMs = FIRST_RECOVERY_MS
  let justRead = false
  const readOnly = async (): Promise<unknown> => justRead || readCart()
  const readAnnounced = (): Promise<unknown> => readOnly()
  const read = (task = readOnly): void => void enqueue({ task, label: 'background' })
  const run = createJobRunner(engine, {
    sendNext,
    async prepare({ task }) {
      // The shopper has returned or acted, so a store that had stopped trying starts again.
      if (task !== readOnly) recoveryMs = FIRST_RECOVERY_MS
      // Another tab that has just announced an edit is sending its next ones itself.
      await catchUp(task !== readAnnounced)
      // The task reads the cart too, and reports an outage.
      justRead = await review().catch(() => false)
    },
  })

  engine.onAnswer = (events) => {
    noteAnswer()
    tabs.tell()
    for (const event of events) engine.report(event)
    // The response to an add has no images, so read the cart if the item had no preview image.
    const lacksPicture = events.some((event) => event.type === 'add' && !event.line.image)
    if (lacksPicture && engine.subscribers.size) read()
  }

  const recover = effect(() => {
    const timer = setTimeout(() => {
      recoveryMs *= 2
      read()
    }, recoveryMs)
    return () => clearTimeout(timer)
  })
  const followTabs = effect(() => tabs.follow(() => read(readAnnounced)))
  const noticeLogout = effect(() => engine.session?.subscribe(engine.followSession))
  let last = engine.machine

  engine.onAction = () => {
    const { trust, jobs, started, memos, outages, readError } = engine.machine
    const watched = engine.subscribers.size
    const unsure = trust === 'doubted' || memos.some(isStray) || isInconclusive(readError)
    if (!unsure) recoveryMs = FIRST_RECOVERY_MS
    recover(watched && unsure && !jobs.length && recoveryMs <= LAST_RECOVERY_MS)
    followTabs(watched)
    // Edits that wait behind a slow request or an outage are rejected as soon as the shopper logs out.
    noticeLogout((started.length || outages) && jobs.length > started.length)
    const editsChanged =
      jobs !== last.jobs && [jobs, last.jobs].some((list) => list.some((job) => job.edit))
    const changed = editsChanged || memos !== last.memos
    last = engine.machine
    if (changed) saved.sync()
    if (jobs.length) run()
  }
  return enqueue
}
