import { type ShopperSession, sessionEnded, sessionOf } from '../../auth/shopper-session'
import type { AnyClient } from '../../client/types'
import { sleep } from '../../http/abort'
import type { HandcartError } from '../../http/error'
import { lazy } from '../../http/lazy'
import { isInconclusive } from '../../http/outage'
import type { Cart, CartApiOf } from './api'
import { cartApiV2 } from './api-v2'
import { type Action, type Job, type Machine, reduce, startMachine } from './machine'
import type { CartStoreOptions } from './store-types'
import type { CartEvent, CartState } from './types'
import { createView } from './view'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 2000

const loadV1 = /* @__PURE__ */ lazy('Cart V1', () => import('./api-v1'))

/** What the engine asks of the store around it. */
export interface EngineHost {
  retryForMs(): number
  onChange(): void
  /** Hears of the cart that follows each of this store's writes. */
  onWrite(cart: Cart): void
  onEvent(event: CartEvent): void
}

/** Holds the machine, for the functions that feed it actions from the network and the clock. */
export interface Engine {
  readonly machine: Machine
  client: AnyClient
  session?: ShopperSession
  host: EngineHost
  getState(): CartState
  /** Applies the actions, and then reports one change. */
  dispatch(...actions: Action[]): void
  /** Takes jobs off the queue, together with `actions`, and settles their promises. */
  settle(ended: [job: Job, error?: unknown, result?: unknown][], ...actions: Action[]): void
  /** Notices a login or logout, and gives the machine's `ownerChanges`. */
  followSession(): number
  loadApi(): Promise<CartApiOf>
  /** Waits before another try of `jobs`. False, at once, when there is to be none. */
  backOff(jobs: Job[], failure: HandcartError): Promise<boolean>
}

export function createEngine(
  client: AnyClient,
  { api, initialState }: CartStoreOptions,
  host: EngineHost,
): Engine {
  const session = sessionOf(client.auth)
  const known = initialState?.status === 'ready' ? initialState : undefined
  let machine = startMachine(session?.getSnapshot(), known)
  const view = createView(machine, initialState)
  const seeSession = (): Action => ({ type: 'sessionSeen', session: session?.getSnapshot() })

  function dispatch(...actions: Action[]): void {
    machine = actions.reduce(reduce, machine)
    host.onChange()
  }

  return {
    get machine() {
      return machine
    },
    client,
    session,
    host,
    dispatch,
    // A logout shows at once, even if nothing has told the machine yet.
    getState: () => view(reduce(machine, seeSession())),
    settle(ended, ...actions) {
      // A job that a logout dropped has nothing to say to the next shopper.
      const [job, error] =
        ended.filter(([each, failure]) => failure && machine.jobs.includes(each)).pop() ?? []
      const failed = error as HandcartError
      if (job?.edit || job?.label) {
        actions.push({ type: 'failed', error: failed, fromRead: job.label === 'read' })
      }
      dispatch(...actions, { type: 'settled', jobs: ended.map(([each]) => each), error: failed })
      for (const [{ resolve, reject }, failure, result] of ended) {
        if (failure) reject(failure)
        else resolve(result)
      }
    },
    followSession() {
      const { jobs, started } = machine
      const next = reduce(machine, seeSession())
      if (next.jobs !== jobs) {
        for (const job of jobs) if (job.edit && !started.includes(job)) job.reject(sessionEnded())
      }
      if (next !== machine) dispatch(seeSession())
      return machine.ownerChanges
    },
    loadApi: async () => (api === 'v1' ? (await loadV1()).cartApiV1 : cartApiV2),
    async backOff(jobs, failure) {
      const { edit, queuedAt } = jobs.at(-1) as Job
      const pause = Math.min(FIRST_RETRY_MS * 2 ** machine.outages, LONGEST_RETRY_MS)
      const ms = Math.max(pause, failure?.retryAfterMs ?? 0)
      const inTime = performance.now() + ms < queuedAt + host.retryForMs()
      if (!edit || !isInconclusive(failure) || !inTime) return false
      dispatch({ type: 'backedOff' })
      await sleep(ms)
      return true
    },
  }
}
