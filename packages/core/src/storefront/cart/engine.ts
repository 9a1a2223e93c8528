import { type ShopperSession, sessionEnded, sessionOf } from '../../auth/shopper-session'
import type { AnyClient } from '../../client/types'
import { sleep } from '../../http/abort'
import type { HandcartError } from '../../http/error'
import { lazy } from '../../http/lazy'
import { isInconclusive } from '../../http/outage'
import type { CartReads } from './api'
import { readsV2 } from './api-v2'
import { type Action, type Job, type Machine, reduce, startMachine } from './machine'
import type { CartStoreOptions } from './store-types'
import type { CartEvent, CartState } from './types'
import { createView } from './view'

const DEFAULT_RETRY_FOR_MS = 30_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 2000

export const loadV1 = /* @__PURE__ */ lazy('Cart V1', () => import('./api-v1'))

/** Holds the machine, for the functions that feed it actions from the network and the clock. */
export interface Engine {
  machine: Machine
  client: AnyClient
  session?: ShopperSession
  options: CartStoreOptions
  /** The app's listeners. They hear when the state has changed. */
  subscribers: Set<() => void>
  /** Hears of every action, once the code that sends edits has loaded. */
  onAction?(): void
  getState(): CartState
  /** Applies the actions, and then reports one change. */
  dispatch(...actions: Action[]): void
  /** Takes jobs off the queue, together with `actions`, and settles their promises. */
  settle(ended: [job: Job, error?: unknown, result?: unknown][], ...actions: Action[]): void
  /** Notices a login or logout, and gives the machine's `ownerChanges`. */
  followSession(): number
  loadReads(): Promise<CartReads>
  /** Waits before another try of the edits. False, at once, when there is to be none. */
  backOff(jobs: Job[], failure: HandcartError): Promise<boolean>
  report(event: CartEvent): void
}

/** What a listener throws is thrown again apart from the queue, which it must not stall. */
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
  const { api, initialState, retryForMs, onEvent } = options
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
    options,
    subscribers,
    // A logout shows at once, even if nothing has told the machine yet.
    getState: () => view(reduce(engine.machine, seeSession())),
    dispatch(...actions) {
      engine.machine = actions.reduce(reduce, engine.machine)
      engine.onAction?.()
      for (const subscriber of [...subscribers]) callApart(subscriber)
    },
    settle(ended, ...actions) {
      // A job that a logout dropped has nothing to say to the next shopper.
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
    loadReads: async () => client.use(api === 'v1' ? (await loadV1()).callsV1 : readsV2),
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
