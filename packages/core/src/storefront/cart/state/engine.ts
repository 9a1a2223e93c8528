import { sleep } from '../../../async/abort'
import { type ShopperSession, sessionEnded, sessionOf } from '../../../auth/session/shopper-session'
import type { AnyClient } from '../../../client/types'
import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import type { CartStoreOptions } from '../store-types'
import type { CartEvent, CartState } from '../types'
import { type CartCalls, cartCalls } from '../wire/calls'
import { type Action, type Job, type Machine, reduce, startMachine } from './machine'
import { createView } from './view'

const DEFAULT_RETRY_FOR_MS = 30_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 2000

/** Holds the machine's current state, with the helpers that the cart's other files share. */
export interface Engine {
  machine: Machine
  client: AnyClient
  session?: ShopperSession
  calls: CartCalls
  /** The app's listeners, which are called when the state changes. */
  subscribers: Set<() => void>
  /** Called after every dispatch. */
  onAction?(): void
  getState(): CartState
  /** Applies all the actions, and then notifies subscribers once. */
  dispatch(...actions: Action[]): void
  /** Removes jobs from the queue and applies `actions` in one dispatch, then settles the jobs. */
  settle(ended: [job: Job, error?: unknown, result?: unknown][], ...actions: Action[]): void
  /** Applies any login or logout to the machine, and returns its `ownerChanges`. */
  followSession(): number
  /** Waits before a retry. Resolves to false at once if the edits should not be retried. */
  backOff(jobs: Job[], failure: HandcartError): Promise<boolean>
  report(event: CartEvent): void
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
    calls: client.use(cartCalls),
    subscribers,
    // Check the session on every call, so that a logout shows before it has been dispatched.
    getState: () => view(reduce(engine.machine, seeSession())),
    dispatch(...actions) {
      engine.machine = actions.reduce(reduce, engine.machine)
      engine.onAction?.()
      for (const subscriber of [...subscribers]) callApart(subscriber)
    },
    settle(ended, ...actions) {
      // Ignore the errors of jobs that a logout dropped, so that the next shopper never sees them.
      const [job, error] =
        ended.filter(([each, failure]) => failure && engine.machine.jobs.includes(each)).pop() ?? []
      if (job?.edit || job?.label) {
        actions.push({
          type: 'failed',
          error: error as HandcartError,
          fromRead: job.label === 'read',
        })
      }
      engine.dispatch(...actions, {
        type: 'settled',
        jobs: ended.map(([each]) => each),
        failed: !!job,
      })
      for (const [{ resolve, reject }, failure, result] of ended) {
        if (failure) reject(failure)
        else resolve(result)
      }
    },
    followSession() {
      const { jobs, started } = engine.machine
      const next = reduce(engine.machine, seeSession())
      if (next.jobs !== jobs) {
        for (const job of jobs) if (job.edit && !started.includes(job)) job.reject(sessionEnded())
      }
      if (next !== engine.machine) engine.dispatch(seeSession())
      return next.ownerChanges
    },
    async backOff(jobs, failure) {
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** engine.machine.outages, LONGEST_PAUSE_MS)
      const ms = Math.max(pause, failure?.retryAfterMs ?? 0)
      const waited = performance.now() - (jobs.at(-1) as Job).queuedAt
      const limit = retryForMs ?? (subscribers.size ? DEFAULT_RETRY_FOR_MS : 0)
      if (!isInconclusive(failure) || waited + ms >= limit) return false
      engine.dispatch({ type: 'backedOff' })
      await sleep(ms)
      return true
    },
    report: (event) => callApart(() => onEvent?.(event)),
  }
  return engine
}
