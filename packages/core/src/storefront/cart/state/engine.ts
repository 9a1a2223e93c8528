import { inBrowser } from '../../../auth/environment'
import { type ShopperSession, sessionEnded, sessionOf } from '../../../auth/session/shopper-session'
import type { AnyClient } from '../../../client/types'
import type { HandcartError } from '../../../errors/error'
import type { CartStoreOptions } from '../store-types'
import type { CartEvent, CartState } from '../types'
import { type CartCalls, cartCalls } from '../wire/calls'
import { type Action, type Job, type Machine, reduce, startMachine } from './machine'
import { stamp } from './memos'
import { createView } from './view'

export type Work = Partial<
  Pick<Job, 'edit' | 'task' | 'label' | 'cartId' | 'restored' | 'id' | 'at'>
>

/** Holds the machine's current state, with the helpers that the cart's other files share. */
export interface Engine {
  machine: Machine
  client: AnyClient
  session?: ShopperSession
  calls: CartCalls
  retryForMs?: number
  /** The app's listeners, which are called when the state changes. */
  subscribers: Set<() => void>
  /** True in a browser, and once subscribed to. Such a store saves its edits and waits out outages. */
  onPage: boolean
  /** Called after every dispatch. */
  onAction?(): void
  /** Called when the outcome of a request for edits is known, with what it added and removed. */
  onAnswer?(events: CartEvent[]): void
  getState(): CartState
  /** Applies all the actions, and then notifies subscribers once. */
  dispatch(...actions: Action[]): void
  /** Removes jobs from the queue and applies `actions` in one dispatch, then settles the jobs. */
  settle(ended: [job: Job, error?: unknown, result?: unknown][], ...actions: Action[]): void
  /** Applies any login or logout to the machine, and returns its `ownerChanges`. */
  followSession(): number
  newJob(work: Work): Job
  report(event: CartEvent): void
}

/** The action that shows a failure in the state. */
export function notice(error: unknown, shared?: boolean): Action {
  return {
    type: 'noted',
    add: [{ ...stamp(), type: 'notice', error: error as HandcartError, shared }],
  }
}

/** The action that tells other tabs why these jobs have left the queue. */
function failure(jobs: Job[], error: HandcartError): Action {
  return {
    type: 'noted',
    add: jobs.map(({ id }) => ({ ...stamp(), type: 'failure', jobId: id, error })),
  }
}

/** Rethrows a listener's error in a microtask, so that it is reported but cannot stop the queue. */
function callApart(listener: () => void): void {
  try {
    listener()
  } catch (error) {
    queueMicrotask(() => {
      throw error
    })
  }
}

export function createEngine(client: AnyClient, options: CartStoreOptions): Engine {
  const { initialState, retryForMs, onEvent } = options
  const session = sessionOf(client.auth)
  const subscribers = new Set<() => void>()
  const known = initialState?.status === 'ready' ? initialState : undefined
  const first = startMachine(session?.getSnapshot(), known)
  const view = createView(first, initialState)
  const seeSession = (): Action => ({ type: 'sessionSeen', session: session?.getSnapshot() })

  const engine: Engine = {
    machine: first,
    client,
    session,
    retryForMs,
    calls: client.use(cartCalls),
    subscribers,
    onPage: inBrowser(),
    // Check the session on every call, so that a logout shows before it has been dispatched.
    getState: () => view(reduce(engine.machine, seeSession())),
    dispatch(...actions) {
      engine.machine = actions.reduce(reduce, engine.machine)
      engine.onAction?.()
      for (const subscriber of [...subscribers]) callApart(subscriber)
    },
    settle(ended, ...actions) {
      const queued = new Set(engine.machine.jobs)
      // Ignore the errors of jobs that a logout dropped, so that the next shopper never sees them.
      const failed = ended.filter(([job, error]) => error && queued.has(job)) as [
        Job,
        HandcartError,
      ][]
      for (const [job, error] of failed) {
        const unheard = job.restored || /^(EDIT_NOT_SAVED|OUTCOME_UNKNOWN)$/.test(error.code ?? '')
        if (job.restored) actions.push(failure([job], error))
        if (job.edit || job.label === 'checkout') actions.push(notice(error, unheard))
        else if (job.label) actions.push({ type: 'readFailed', error })
      }
      const jobs = ended.map(([job]) => job)
      engine.dispatch(...actions, { type: 'settled', jobs, failed: !!failed.length })
      for (const [{ resolve, reject }, error, result] of ended) {
        if (error) reject(error)
        else resolve(result)
      }
    },
    followSession() {
      const { jobs, started } = engine.machine
      const next = reduce(engine.machine, seeSession())
      if (next === engine.machine) return next.ownerChanges
      const dropped = next.jobs === jobs ? [] : jobs.filter((job) => job.edit)
      const waiting = dropped.filter((job) => !started.includes(job))
      const error = sessionEnded()
      for (const job of waiting) job.reject(error)
      const actions = [seeSession()]
      if (dropped.length) actions.push(failure(dropped, error))
      // This notice names no item, because the next shopper may be the one who reads it.
      if (waiting.length) actions.push(notice(error))
      engine.dispatch(...actions)
      return next.ownerChanges
    },
    newJob(work) {
      const { ownerChanges, stalledMs } = engine.machine
      const job = {
        ...stamp(),
        ...work,
        queuedAt: performance.now(),
        ownerChanges,
        stalledMs,
      } as Job
      job.done = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }))
      // The state shows the failure, so nobody has to catch it.
      if (job.edit || job.label === 'background') job.done.catch(() => {})
      return job
    },
    report: (event) => callApart(() => onEvent?.(event)),
  }
  return engine
}
