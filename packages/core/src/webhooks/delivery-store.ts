import { refuseUnknown, wholeNumber } from '../values/arguments'

/**
 * - `claimed`: the key was free, and is now held for the caller.
 * - `running`: somebody else holds it.
 * - `done`: its handlers have succeeded.
 */
export type DeliveryClaim = 'claimed' | 'running' | 'done'

/**
 * Remembers which deliveries have been handled. Several instances of an app must share one.
 *
 * `owner` is unique to one claim. A store that keeps it can ignore a `complete` or `release` that
 * comes after the claim has lapsed and gone to someone else.
 */
export interface DeliveryStore {
  /** Must be atomic. A claim lapses after `ttlMs`, in case the process that holds it dies. */
  claim(key: string, ttlMs: number, owner?: string): DeliveryClaim | Promise<DeliveryClaim>
  /** The handlers succeeded: answer `done` for the next `ttlMs`. */
  complete(key: string, ttlMs: number, owner?: string): unknown
  /** A handler failed: free the key, so that the retry runs. */
  release(key: string, owner?: string): unknown
}

interface Entry {
  state: 'running' | 'done'
  until: number
  owner?: string
}

/** The default store: this process's memory, for the latest `maxEntries` (10,000) deliveries. */
export function memoryDeliveryStore(options: { maxEntries?: number } = {}): DeliveryStore {
  refuseUnknown(options, { maxEntries: true })
  const maxEntries = wholeNumber(options.maxEntries ?? 10_000, 'maxEntries', 1)
  const entries = new Map<string, Entry>()
  // Lasts from one eviction to the next: a new iterator would step over every deleted slot.
  let oldest: Iterator<string, undefined> | undefined

  function set(key: string, entry: Entry): void {
    entries.set(key, entry)
    if (entries.size <= maxEntries) return
    oldest ??= entries.keys()
    entries.delete(oldest.next().value as string)
  }

  function remove(key: string): void {
    // An iterator that stands still keeps every table that the map has since replaced.
    if (entries.delete(key)) oldest = undefined
  }

  function current(key: string): Entry | undefined {
    const entry = entries.get(key)
    if (entry && entry.until > Date.now()) return entry
    remove(key)
    return undefined
  }

  /** Whether the key is free or this owner's. Where either side names no owner, the caller is trusted. */
  function mayEnd(key: string, owner: string | undefined): boolean {
    const entry = current(key)
    return !entry || !owner || (entry.state === 'running' && (entry.owner ?? owner) === owner)
  }

  return {
    claim(key, ttlMs, owner) {
      const entry = current(key)
      if (entry) return entry.state
      set(key, { state: 'running', until: Date.now() + ttlMs, owner })
      return 'claimed'
    },
    complete(key, ttlMs, owner) {
      if (mayEnd(key, owner)) set(key, { state: 'done', until: Date.now() + ttlMs })
    },
    release(key, owner) {
      if (mayEnd(key, owner)) remove(key)
    },
  }
}
