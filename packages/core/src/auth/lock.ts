import { sleep } from '../http/abort'
import { createQueue, type Queue } from './concurrency'
import { inBrowser } from './environment'
import type { TokenStorage } from './types'

/** Another tab can win the lock before it sees this tab's last write to localStorage. */
const STORAGE_SETTLE_MS = 50

type Queues = Record<string, Queue>

const queuesByStorage = /* @__PURE__ */ new WeakMap<TokenStorage, Queues>()

/** The queues, by lock name, of the clients in this process that share a storage. */
function queuesOf(storage: TokenStorage): Queues {
  const queues = queuesByStorage.get(storage) ?? {}
  queuesByStorage.set(storage, queues)
  return queues
}

/** Makes the clients of `wrapper` take turns with those of `storage`. */
export function shareLocks(wrapper: TokenStorage, storage: TokenStorage): void {
  queuesByStorage.set(wrapper, queuesOf(storage))
}

/**
 * Calls `hold` under the storage's own lock, or under a Web Lock, where there is one.
 * @param steal Takes a Web Lock from its holder. A storage's own lock cannot be taken, and is left.
 */
async function acquire(
  storage: TokenStorage,
  name: string,
  hold: () => Promise<void>,
  steal = false,
): Promise<unknown> {
  // Some servers have Web Locks too, and there one lock would hold up every shopper.
  const locks = inBrowser() && globalThis.navigator?.locks
  if (storage.withLock) return steal || storage.withLock(name, hold)
  if (!locks) return hold()
  const holdAndSettle = (): Promise<void> => hold().then(() => sleep(STORAGE_SETTLE_MS))
  return steal ? locks.request(name, { steal }, holdAndSettle) : locks.request(name, holdAndSettle)
}

/**
 * Runs `work` once, alone among all who share the storage. A lock that is refused, or that is
 * still held after `timeoutMs`, as by a frozen tab, does not stop it: failing would lock the
 * shopper out for as long as that tab lives.
 */
export function withLock<Result>(
  storage: TokenStorage,
  name: string,
  timeoutMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const queues = queuesOf(storage)
  queues[name] ??= createQueue()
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
