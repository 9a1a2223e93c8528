import { sleep } from '../../../async/abort'
import { sessionEnded } from '../../../auth/session/shopper-session'
import type { HandcartError } from '../../../errors/error'
import { findLine } from '../edits/edits'
import type { Attempt } from '../outcomes/types'
import type { ReadCart } from '../reading/read-cart'
import type { Engine } from '../state/engine'
import type { Job, Machine } from '../state/machine'
import { attemptEdits } from './attempt-edits'
import { nextBatch } from './batch'

/** The debounce for quantity clicks. It applies once they come faster than the responses. */
const CLICK_PAUSE_MS = 200

export interface EditRunner {
  /** Makes one attempt to send the edits at the head of the queue. It never rejects. */
  sendNext(): Promise<void>
  /** For a page that is closing: sends the waiting edits in parallel, without reading first. */
  sendAll(): void
}

const isClick = (job?: Job): boolean => job?.edit?.kind === 'quantity'

/** True when the cart must be read again before this edit can be sent safely. */
function needsRead({ edit }: Job, { cart, trust }: Machine): boolean {
  if (!cart || trust !== 'current') return true
  if (edit && 'target' in edit) return !findLine(cart, edit.target)
  return /coupon|giftCard|clear/.test(edit?.kind ?? '')
}

/** Decides when edits are sent, and whether to retry or reject those that could not be sent. */
export function createEditRunner(
  engine: Engine,
  readCart: ReadCart,
  onAnswered: (attempt: Attempt) => void,
): EditRunner {
  let clicksOutran = false
  let sentOnLeaving: Promise<unknown> | undefined

  const upcoming = (): Job[] => nextBatch(engine.machine.jobs, engine.machine.batchSize)

  function send(batch: Job[]): Promise<void> {
    clicksOutran = false
    return attemptEdits(engine, batch, (attempt) => {
      clicksOutran = isClick(batch[0]) && isClick(engine.machine.jobs[0])
      onAnswered(attempt)
    })
  }

  async function pauseForClicks(): Promise<void> {
    const { jobs } = engine.machine
    const ms = (jobs.at(-1)?.queuedAt ?? 0) + CLICK_PAUSE_MS - performance.now()
    if (clicksOutran && ms > 0 && jobs.every(isClick)) await sleep(ms).then(pauseForClicks)
  }

  async function prepare(): Promise<void> {
    await sentOnLeaving
    await pauseForClicks()
    await engine.session?.sync()
    engine.followSession()
    if (!upcoming().some((job) => job.edit && needsRead(job, engine.machine))) return
    const holdUp = await readCart()
    if (holdUp) throw holdUp
    // If another tab logged in during the read, the guest's lines must be carried over first.
    const owner = engine.followSession()
    await engine.session?.sync()
    if (engine.followSession() !== owner) await prepare()
  }

  return {
    async sendNext() {
      const owner = engine.followSession()
      const [first] = engine.machine.jobs
      // During any `await`, a logout can drop the job or `sendAll` can start it.
      const isNext = (): boolean =>
        !!first?.edit && engine.machine.jobs[0] === first && !engine.machine.started.length
      let batch: Job[] = []
      try {
        await prepare()
        if (!isNext()) return
        batch = upcoming()
        await send(batch)
      } catch (error) {
        const ownerChanged = engine.followSession() !== owner
        if (isNext()) {
          if (!batch.length) batch = upcoming()
          if (ownerChanged || (await engine.backOff(batch, error as HandcartError))) return
        }
        // A logout or second login dropped these jobs, so what Wix said may be about another cart.
        const reason = ownerChanged ? sessionEnded() : error
        engine.settle(batch.map((job) => [job, reason]))
      }
    },

    sendAll() {
      engine.followSession()
      const { cart, trust, jobs, started } = engine.machine
      const canGo = ({ edit }: Job): unknown =>
        edit && 'target' in edit ? cart?.id && findLine(cart, edit.target) : edit
      const waiting = jobs.filter((job) => canGo(job) && !started.includes(job))
      if (trust === 'doubted' || !waiting.length) return
      const attempts: unknown[] = [sentOnLeaving]
      while (waiting.length) {
        attempts.push(send(waiting.splice(0, nextBatch(waiting, Infinity).length)))
      }
      // The responses can arrive in any order, so read the cart again if the page is restored.
      sentOnLeaving = Promise.allSettled(attempts).then(() => engine.dispatch({ type: 'doubted' }))
    },
  }
}
