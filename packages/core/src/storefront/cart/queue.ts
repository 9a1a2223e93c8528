import { sleep } from '../../http/abort'
import type { HandcartError } from '../../http/error'
import { type CartApi, MAX_BATCH } from './api'
import { deliverEdits } from './deliver-edits'
import { findLine } from './edits'
import type { Engine } from './engine'
import type { Job, Machine } from './machine'
import { onPageEvents } from './page'
import type { ReadCart } from './read-cart'
import { nextBatch } from './send-edits'

/** Once clicks outrun the network, the next request waits for a pause this long between them. */
const CLICK_PAUSE_MS = 200

export type Enqueue = <Result>(work: Pick<Job, 'edit' | 'task' | 'label'>) => Promise<Result>

/** True when sending the job depends on something that only a fresh read can vouch for. */
function needsRead({ edit }: Job, { cart, trust }: Machine, api: CartApi): boolean {
  if (!cart || trust !== 'current') return true
  if (edit && 'target' in edit) return !!api.isV1 || !findLine(cart, edit.target)
  return /coupon|giftCard|clear/.test(edit?.kind ?? '')
}

/** Runs a cart's jobs one at a time, in order. Gives the function that adds one. */
export function createQueue(engine: Engine, readCart: ReadCart): Enqueue {
  const { client, session, dispatch } = engine
  let running = false
  let sentOnLeaving: Promise<unknown> | undefined
  let stopFollowingSession: (() => void) | undefined

  const upcoming = (): Job[] => nextBatch(engine.machine.jobs, engine.machine.batchSize)

  async function runTask(job: Job): Promise<void> {
    dispatch({ type: 'started', jobs: [job] })
    engine.settle([[job, undefined, await job.task?.()]])
  }

  /** Leaves the queue as it is when there is a reason to look at it again first. */
  async function prepareEdits(first: Job): Promise<Job[] | undefined> {
    const { jobs } = engine.machine
    const { outran, queuedAt } = jobs.at(-1) as Job
    const pause = queuedAt + CLICK_PAUSE_MS - performance.now()
    if (outran && pause > 0 && jobs.every((job) => job.edit?.kind === 'quantity')) {
      return void (await sleep(pause))
    }
    const api = (await engine.loadApi())(client)
    await session?.sync()
    engine.followSession()
    if (upcoming().some((job) => needsRead(job, engine.machine, api))) {
      const holdUp = await readCart()
      if (holdUp) throw holdUp
    }
    return engine.machine.jobs[0] === first && !sentOnLeaving ? upcoming() : undefined
  }

  async function runNext(first: Job): Promise<void> {
    const owner = engine.followSession()
    let batch: Job[] | undefined
    try {
      if (first.task) return await runTask(first)
      const apiOf = await engine.loadApi()
      batch = await prepareEdits(first)
      if (batch) await deliverEdits(engine, apiOf, batch)
    } catch (error) {
      const ownerChanged = engine.followSession() !== owner
      const waits = engine.machine.jobs[0] === first && !sentOnLeaving
      // Without a batch nothing was sent, and a job that has left the queue is settled elsewhere.
      const jobs = first.task ? [first] : (batch ?? (waits ? upcoming() : []))
      if (!jobs.length || (first.edit && waits && ownerChanged)) return
      if (waits && (await engine.backOff(jobs, error as HandcartError))) return
      engine.settle(jobs.map((job) => [job, error]))
    }
  }

  /** The page is going away, so the waiting edits go out side by side, without the usual reads. */
  async function sendWaitingEdits(): Promise<void> {
    const apiOf = await engine.loadApi()
    engine.followSession()
    const { cart, trust, jobs, started } = engine.machine
    let waiting = jobs.filter(({ edit }) =>
      edit && 'target' in edit ? cart?.id && findLine(cart, edit.target) : edit,
    )
    waiting = trust === 'doubted' ? [] : waiting.filter((job) => !started.includes(job))
    const deliveries: unknown[] = [sentOnLeaving]
    while (waiting.length) {
      const batch = waiting.splice(0, nextBatch(waiting, MAX_BATCH).length)
      deliveries.push(deliverEdits(engine, apiOf, batch))
    }
    sentOnLeaving = Promise.allSettled(deliveries)
  }

  async function run(): Promise<void> {
    running = true
    const stopWatchingPage = onPageEvents(['pagehide'], () => sendWaitingEdits().catch(() => {}))
    // Edits made in one tick leave together.
    await undefined
    while (engine.machine.jobs.length || sentOnLeaving) {
      const sent = sentOnLeaving
      if (sent) {
        await sent
        if (sent === sentOnLeaving) sentOnLeaving = undefined
        // The page has come back, and the answers may have come in any order.
        dispatch({ type: 'doubted' })
      } else await runNext(engine.machine.jobs[0] as Job)
    }
    stopWatchingPage()
    stopFollowingSession?.()
    stopFollowingSession = undefined
    running = false
  }

  return <Result>(work: Pick<Job, 'edit' | 'task' | 'label'>) => {
    const { jobs, started, ownerChanges } = engine.machine
    const last = jobs.at(-1)
    // A read that has not started yet serves all who ask for the same one.
    if (work.task && work.task === last?.task && !started.includes(last)) {
      return last.done as Promise<Result>
    }
    const followsClick = work.edit?.kind === 'quantity' && last?.edit?.kind === 'quantity'
    const outran = followsClick && (last.outran || started.includes(last))
    const job = { ...work, queuedAt: performance.now(), ownerChanges, outran } as Job
    job.done = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }))
    // A logout rejects the edits that wait behind a slow request at once.
    if (started.length) stopFollowingSession ??= session?.subscribe(engine.followSession)
    if (!running) run()
    dispatch({ type: 'queued', job })
    return job.done as Promise<Result>
  }
}
