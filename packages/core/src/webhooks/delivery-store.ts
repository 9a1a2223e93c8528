import { usageError } from '../http/error'

/**
 * - `claimed`: the key was free, and is now held for the caller.
 * - `running`: somebody else holds it.
 * - `done`: its handlers have succeeded.
 */
export type DeliveryClaim = 'claimed' | 'running' | 'done'

/** Remembers which deliveries have been handled. Several instances of an app must share one. */
export interface DeliveryStore {
  /** Must be atomic. A claim lapses after `ttlMs`, in case the process that holds it dies. */
  claim(key: string, ttlMs: number): DeliveryClaim | Promise<DeliveryClaim>
  /** The handlers succeeded: answer `done` for the next `ttlMs`. */
  complete(key: string, ttlMs: number): unknown
  /** A handler failed: free the key, so that the retry runs. */
  release(key: string): unknown
}

/** The default store: this process's memory, for the latest `maxEntries` (10,000) deliveries. */
export function memoryDeliveryStore({
  maxEntries = 10_000,
}: {
  maxEntries?: number
} = {}): DeliveryStore {
  if (!Number.isInteger(maxEntries) || maxEntries < 1) {
    throw usageError('maxEntries must be a whole number from 1 up')
  }
  const entries = new Map<string, { state: 'running' | 'done'; until: number }>()
  // One lasting iterator: a new one would step over every deleted slot at each eviction.
  let oldest: Iterator<string, undefined> | undefined

  function set(key: string, state: 'running' | 'done', ttlMs: number): void {
    entries.set(key, { state, until: Date.now() + ttlMs })
    if (entries.size <= maxEntries) return
    oldest ??= entries.keys()
    entries.delete(oldest.next().value as string)
  }

  return {
    claim(key, ttlMs) {
      const entry = entries.get(key)
      if (entry && entry.until > Date.now()) return entry.state
      entries.delete(key)
      set(key, 'running', ttlMs)
      return 'claimed'
    },
    complete: (key, ttlMs) => set(key, 'done', ttlMs),
    release: (key) => entries.delete(key),
  }
}
