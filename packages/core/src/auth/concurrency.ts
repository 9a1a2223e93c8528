import { sleep } from '../http/abort'
import { isHandcartError } from '../http/error'
import { inBrowser } from './environment'

export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Runs work one piece at a time, in order. */
export function createQueue(): Queue {
  let tail: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = tail.then(work, work)
    tail = result
    return result
  }
}

/** Callers that arrive while work is running share its outcome. */
export function singleFlight<Result>(): (work: () => Promise<Result>) => Promise<Result> {
  let flight: Promise<Result> | undefined
  return function share(work): Promise<Result> {
    const joined = flight
    if (!joined) {
      flight = work().finally(() => {
        flight = undefined
      })
      return flight
    }
    return joined.catch((error: unknown) => {
      if (isHandcartError(error)) throw error
      // Workers drop work, `finally` and all, when the request that began it ends.
      if (flight === joined) flight = undefined
      return share(work)
    })
  }
}

/** Another tab can win the lock before it sees this tab's last write to localStorage. */
const STORAGE_SETTLE_MS = 50

const queuesByOwner = /* @__PURE__ */ new WeakMap<object, Record<string, Queue>>()

/** Runs `work` alone among the clients that share `owner`, and among a browser's tabs. */
export function withLock<Result>(
  owner: object,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const queues = queuesByOwner.get(owner) ?? {}
  queuesByOwner.set(owner, queues)
  queues[name] ??= createQueue()
  // Some servers have Web Locks too, and there one lock would hold up every shopper.
  const locks = inBrowser() && globalThis.navigator?.locks
  return queues[name](() =>
    locks
      ? new Promise((resolve) => {
          locks
            .request(name, async () => {
              const result = work()
              resolve(result)
              await result.catch(() => {})
              await sleep(STORAGE_SETTLE_MS)
            })
            // Pages with blocked storage are refused locks as well.
            .catch(() => resolve(work()))
        })
      : work(),
  )
}
