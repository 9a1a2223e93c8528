import { sleep } from '../../../async/abort'
import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { findLine } from '../edits/edits'
import { conclude } from '../outcomes/conclude'
import { editNotSaved } from '../outcomes/errors'
import { msUntilSafe } from '../outcomes/strays'
import type { ReadCart } from '../reading/read-cart'
import { hasLapsed, type SavedEdits } from '../saving/saved-edits'
import type { Engine } from '../state/engine'
import { editOf, editsOf, type Job, type Machine } from '../state/machine'
import { isStray, memosOf } from '../state/memos'
import { NO_CART } from '../wire/cart'
import { backOff } from './back-off'
import { nextBatch } from './batch'
import { sendBatch } from './send-batch'

/** The debounce for quantity clicks. It applies once they come faster than the responses. */
const CLICK_PAUSE_MS = 200

export interface EditRunner {
  /** Makes one attempt to send the edits at the head of the queue. It never rejects. */
  sendNext(): Promise<void>
  /** To be called at a response, before the callbacks of the edits' promises run. */
  noteAnswer(): void
  /** Looks whether a stray has arrived or a parked edit is due, if there are any. True if it read the cart. */
  review(): Promise<boolean>
  /** Catches up with the session, and with what other pages have saved if `withSaved` is true. */
  catchUp(withSaved?: boolean): Promise<void>
}

const isClick = (job?: Job): boolean => job?.edit?.kind === 'quantity'

/** True when the cart must be read again before these edits can be sent safely. */
function needsRead(batch: Job[], { cart, trust, memos }: Machine): boolean {
  // Offline, a failed read is harmless, while a failed write leaves its outcome in doubt.
  if (!cart || trust !== 'current' || globalThis.navigator?.onLine === false) return true
  const isBehind = memosOf(memos, 'version').some(
    ({ cartId, revision }) => cartId !== cart.id || Number(revision) > Number(cart.revision),
  )
  if (isBehind || memos.some((memo) => memo.type === 'sent' || isStray(memo))) return true
  return batch.some(
    ({ edit, restored }) =>
      restored || (edit && 'target' in edit ? !findLine(cart, edit.target) : edit?.kind !== 'add'),
  )
}

/** The saved edits whose cart is gone. Those behind an edit that has gone to the new cart follow it. */
function forOtherCart({ jobs, cart, memos, ownerChanges }: Machine): Job[] {
  if (cart?.id && memosOf(memos, 'version').some(({ cartId }) => cartId === cart.id)) return []
  return jobs.filter(
    (job) =>
      job.restored && job.ownerChanges === ownerChanges && job.cartId && job.cartId !== cart?.id,
  )
}

/** Decides when edits are sent, and whether to retry or give up those that could not be sent. */
export function createEditRunner(
  engine: Engine,
  saved: SavedEdits,
  readCart: ReadCart,
): EditRunner {
  const { session } = engine
  let clicksOutran = false
  /** The job that was already waiting when the last response came. */
  let nextAtAnswer: Job | undefined
  /** True if Wix has answered a read during this attempt, so the shopper is not offline. */
  let reached = false

  const upcoming = (): Job[] =>
    nextBatch(engine.machine.jobs, engine.machine.batchSize).filter((job) => job.edit)
  const sentIds = (): string[] | undefined => memosOf(engine.machine.memos, 'sent')[0]?.jobIds

  async function catchUp(withSaved = true): Promise<void> {
    // A server may have started a session since, and no event reports that.
    await (session?.getSnapshot().id ? session.sync() : session?.getSession())
    engine.followSession()
    if (withSaved) await saved.sync()
  }

  /** What `work` has changed is saved before another page gets its turn. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    return saved.inTurn(() => work().finally(saved.sync))
  }

  async function readAndConclude(): Promise<void> {
    // This has the session handler collect what the request has left in the guest's cart.
    if (memosOf(engine.machine.memos, 'sent')[0]?.overtaken) await session?.getSession()
    const askedAt = Date.now()
    const holdUp = await readCart('read', (cart) => conclude(engine, cart, { askedAt }))
    reached ||= !!engine.machine.session?.id
    if (holdUp) throw holdUp
  }

  async function pauseForClicks(): Promise<void> {
    const { jobs } = engine.machine
    const ms = (jobs.at(-1)?.queuedAt ?? 0) + CLICK_PAUSE_MS - performance.now()
    if (clicksOutran && ms > 0 && jobs.every(isClick)) await sleep(ms).then(pauseForClicks)
  }

  function giveUp(jobs: Job[], reason: string, cause?: HandcartError): void {
    const { machine } = engine
    // A script's caller is waiting for the outcome, and gets the failure itself.
    const asItIs = cause && !(engine.onPage && isInconclusive(cause))
    const errorOf = (job: Job): HandcartError =>
      asItIs ? cause : editNotSaved(editOf(job, machine), machine.cart ?? NO_CART, reason, cause)
    if (jobs.length) engine.settle(jobs.map((job) => [job, errorOf(job)]))
  }

  async function takeTurn(): Promise<void> {
    await catchUp()
    if (!upcoming().length) return
    const owner = engine.followSession()
    if (needsRead(upcoming(), engine.machine)) await readAndConclude()
    if (engine.followSession() !== owner || sentIds()) return

    const edits = engine.machine.jobs.filter((job) => job.edit)
    giveUp(edits.filter(hasLapsed), 'It has waited for a day')
    giveUp(forOtherCart(engine.machine), 'Its cart has been paid for or emptied')

    const batch = upcoming()
    const unsafeMs = msUntilSafe(engine.machine.memos, editsOf(batch))
    if (unsafeMs) return sleep(unsafeMs)
    clicksOutran = false
    if (batch.length) await sendBatch(engine, saved, batch)
    clicksOutran = isClick(batch[0]) && isClick(nextAtAnswer)
  }

  /** Takes a last look at what was sent, and gives up the edits that have not arrived. */
  async function stopTrying(batch: Job[], failure: HandcartError): Promise<void> {
    await saved.sync()
    if (sentIds()) await readAndConclude().catch(() => sentIds() && conclude(engine))
    giveUp(
      batch.filter((job) => engine.machine.jobs.includes(job)),
      failure?.message,
      failure,
    )
  }

  return {
    catchUp,
    noteAnswer() {
      nextAtAnswer = engine.machine.jobs[0]
    },
    async review() {
      const isDue = (): boolean =>
        engine.machine.memos.some((memo) => isStray(memo) || memo.type === 'parked')
      if (!isDue()) return false
      await inTurn(() => saved.sync().then(readAndConclude))
      return true
    },
    async sendNext() {
      await pauseForClicks()
      const owner = engine.followSession()
      reached = false
      try {
        await inTurn(takeTurn)
      } catch (error) {
        const failure = error as HandcartError
        const ids = sentIds()
        const batch = ids ? engine.machine.jobs.filter(({ id }) => ids.includes(id)) : upcoming()
        if (engine.followSession() !== owner) return
        const last = batch.at(-1) ?? upcoming().at(-1)
        if (!last || (!hasLapsed(last) && (await backOff(engine, last, failure, reached)))) return
        await inTurn(() => stopTrying(batch, failure))
      }
    },
  }
}
