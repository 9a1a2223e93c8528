import { INTERNALS, sessionOf } from '../../auth/internals'
import { sessionEnded } from '../../auth/token-manager'
import type { AnyClient } from '../../client/types'
import { sleep } from '../../http/abort'
import type { HandcartError } from '../../http/error'
import { isOutage } from '../../http/outage'
import { type Cart, type CartApi, NO_CART } from './api'
import { type ConfirmedCart, createConfirmedCart } from './confirmed-cart'
import { applyEdit, type Edit } from './edits'
import { type Job, nextBatch } from './jobs'
import { sendEdits } from './send-edits'
import type { CartState } from './types'
import { judgeEdits } from './verdicts'
import { toState } from './view'

/** Once clicks outrun the network, the next request waits for a pause this long between them. */
const CLICK_PAUSE_MS = 200

/** Runs a cart's jobs one at a time, and keeps the state that shows them. */
export interface CartEngine {
  confirmed: ConfirmedCart
  jobs: Job[]
  getState(): CartState
  /** Shows a failure in the state, or clears it. */
  report(error?: unknown): void
  enqueue<Result>(work: Pick<Job, 'edit' | 'task' | 'label'>): Promise<Result>
}

export function createCartEngine(
  client: AnyClient,
  apiOf: (client: AnyClient) => CartApi,
  initialState: CartState | undefined,
  onChange: () => void,
): CartEngine {
  const session = sessionOf(client.auth)
  const jobs: Job[] = []
  let state = initialState
  let error: unknown
  let outdated = !state
  let draining = false
  let clicksPauseAt = 0

  const confirmed = createConfirmedCart(client, apiOf, () => {
    error = undefined
    outdated = true
    for (const job of jobs.filter(({ edit }) => edit)) {
      drop(job)
      if (!job.started) job.reject(sessionEnded())
    }
  })
  const { api } = confirmed
  if (initialState?.status === 'ready') confirmed.cart = initialState

  function drop(job: Job): boolean {
    const index = jobs.indexOf(job)
    outdated = true
    return index >= 0 && !!jobs.splice(index, 1)
  }

  function render(): void {
    outdated = false
    const edits = jobs.flatMap((job) => job.edit ?? [])
    const unread = jobs.length ? 'loading' : error ? 'error' : 'idle'
    const activity = {
      status: confirmed.cart ? 'ready' : unread,
      pending: edits.length > 0,
      checkingOut: jobs.some((job) => job.label === 'checkout'),
      error: error as HandcartError | undefined,
    } as const
    state = toState(edits.reduce(applyEdit, confirmed.cart ?? NO_CART), activity, state)
  }

  function publish(): void {
    render()
    onChange()
  }

  function settle(job: Job, failure?: unknown, result?: unknown): void {
    // A job that a logout dropped has nothing to say to the next shopper.
    if (drop(job) && failure && (job.edit || job.label)) error = failure
    job.failure = failure
    if (failure) job.reject(failure)
    else job.resolve(result)
  }

  async function runEdits(batch: Job[]): Promise<void> {
    const era = confirmed.follow()
    const edits = batch.map((job) => job.edit as Edit)
    const before = confirmed.cart as Cart
    let after: Cart | undefined
    let failure: HandcartError | undefined
    for (const job of batch) job.started = true
    try {
      after = await sendEdits(api, before, edits)
    } catch (thrown) {
      failure = thrown as HandcartError
      // Nothing has changed in either case: a login came between, or one of several edits is bad.
      const again =
        confirmed.follow() === era
          ? batch.length > 1 && !isOutage(failure)
          : failure?.code === 'SESSION_ENDED' && jobs[0] === batch[0]
      if (again) {
        for (const job of batch) Object.assign(job, { alone: true, started: false })
        return
      }
      // The answer may have been lost after the write took effect, or the cart changed elsewhere.
      if (failure?.status !== 429) after = await api.read().catch(() => undefined)
    }

    const sameOwner = confirmed.follow() === era
    if (sameOwner) confirmed.cart = after ?? before
    if (sameOwner && (!after || !before.id)) confirmed.fresh = !!after
    // After a refusal, more of an item can only have come from elsewhere.
    const readable = !failure || (sameOwner && (isOutage(failure) || edits[0]?.kind !== 'add'))
    const verdicts =
      after &&
      readable &&
      judgeEdits(edits, { before, after, failed: !!failure, lowersSilently: api.lowersSilently })
    for (const [index, job] of batch.entries()) {
      settle(job, verdicts ? verdicts[index] && (failure ?? verdicts[index]) : failure)
    }
  }

  async function runNext(first: Job): Promise<void> {
    if (first.task) {
      first.started = true
      return settle(first, undefined, await first.task())
    }
    const pause = Math.min(clicksPauseAt - Date.now(), CLICK_PAUSE_MS)
    if (pause > 0 && jobs.every((job) => job.edit?.kind === 'quantity' && !job.alone)) {
      clicksPauseAt = 0
      return sleep(pause)
    }
    // Another tab may have signed in or out. A session handler announces that by itself.
    if (session?.[INTERNALS].local) await session.getSession()
    confirmed.follow()
    if (!confirmed.fresh && jobs[0] === first) {
      const problem = await confirmed.load()
      if (problem && !confirmed.fresh) throw problem
      error = problem ?? error
      publish()
    }
    if (jobs[0] === first) await runEdits(nextBatch(jobs))
  }

  async function drain(): Promise<void> {
    draining = true
    // Edits made in one tick leave together.
    await undefined
    for (let first = jobs[0]; first; first = jobs[0]) {
      const job = first
      await runNext(job).catch((failure: unknown) => settle(job, failure))
      publish()
    }
    draining = false
  }

  return {
    confirmed,
    jobs,
    getState() {
      confirmed.follow()
      if (outdated) render()
      return state as CartState
    },
    report(failure) {
      error = failure
      publish()
    },
    enqueue<Result>(work: Pick<Job, 'edit' | 'task' | 'label'>) {
      if (work.edit) error = undefined
      const outrunning = jobs.some(
        (job) => job.edit?.kind === 'quantity' && (job.started || job.late),
      )
      const late = outrunning && work.edit?.kind === 'quantity'
      if (late) clicksPauseAt = Date.now() + CLICK_PAUSE_MS
      const outcome = new Promise<Result>((resolve, reject) => {
        jobs.push({ ...work, late, resolve, reject })
      })
      if (!draining) drain()
      publish()
      return outcome
    },
  }
}
