import { sleep } from '../../async/abort'
import { createSerialRunner, type SerialRunner } from '../../async/concurrency'
import { inBrowser } from '../environment'
import type { TokenStorage } from '../types'

/** Hold the lock this much longer, or the next tab may not yet see our localStorage write. */
const STORAGE_SETTLE_MS = 50

type Queues = Record<string, SerialRunner>

const queuesByStorage = /* @__PURE__ */ new WeakMap<TokenStorage, Queues>()

/** The queues, by lock name, of the clients in this process that share a storage. */
function queuesOf(storage: TokenStorage): Queues {
  const queues = queuesByStorage.get(storage) ?? {}
  queuesByStorage.set(storage, queues)
  return queues
}

/** Makes clients of `wrapper` use the same locks as clients of `storage`. */
export function shareLocks(wrapper: TokenStorage, storage: TokenStorage): void {
  queuesByStorage.set(wrapper, queuesOf(storage))
}

/**
 * Calls `hold` under the storage's own lock, or under a Web Lock, where there is one.
 * @param steal Takes over a held Web Lock. A storage's own lock cannot be stolen, so it is skipped.
 */
async function acquire(
  storage: TokenStorage,
  name: string,
  hold: () => Promise<void>,
  steal = false,
): Promise<unknown> {
  // Some server runtimes have Web Locks too, but there one lock would block every shopper.
  const locks = inBrowser() && globalThis.navigator?.locks
  if (storage.withLock) return steal || storage.withLock(name, hold)
  if (!locks) return hold()
  const holdAndSettle = (): Promise<void> => hold().then(() => sleep(STORAGE_SETTLE_MS))
  return steal ? locks.request(name, { steal }, holdAndSettle) : locks.request(name, holdAndSettle)
}

/**
 * Runs `work` once, under a lock shared by all users of the storage. It runs anyway if the lock
 * request fails or takes longer than `timeoutMs`. Otherwise a frozen tab that holds the lock would
 * block the shopper until that tab is closed.
 */
export function withLock<Result>(
  storage: TokenStorage,
  name: string,
  timeoutMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const queues = queuesOf(storage)
  queues[name] ??= createSerialRunner()
  return queues[name](
    () =>
      new Promise((resolve) => {
        let result: Promise<Result> | undefined
        async function hold(): Promise<void> {
          clearTimeout(timer)
          result ??= work()
          resolve(result)
          await result.catch(() => {})
        }
        const timer = setTimeout(() => {
          acquire(storage, name, hold, true).catch(hold)
          hold()
        }, timeoutMs)
        acquire(storage, name, hold).catch(hold)
      }),
  )
}
