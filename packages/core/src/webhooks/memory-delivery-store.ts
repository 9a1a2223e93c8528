import { refuseUnknown, wholeNumber } from '../values/arguments'
import type { DeliveryStore } from './delivery-store'

interface RememberedEvent {
  /** Who is running the handlers. An event that is done has none. */
  owner?: string
  until: number
  sentAt: number
}

interface BoundedMap<Value> {
  get(key: string): Value | undefined
  set(key: string, value: Value): void
  delete(key: string): void
}

/** A map that drops its oldest entry to stay within `limit`. */
function boundedMap<Value>(limit: number, onDrop?: (value: Value) => void): BoundedMap<Value> {
  const entries = new Map<string, Value>()
  // Lasts from one drop to the next: a new iterator would step over every deleted slot.
  let oldest: Iterator<[string, Value], undefined> | undefined
  return {
    get: (key) => entries.get(key),
    set(key, value) {
      if (entries.set(key, value).size <= limit) return
      oldest ??= entries.entries()
      const [oldKey, oldValue] = oldest.next().value as [string, Value]
      entries.delete(oldKey)
      onDrop?.(oldValue)
    },
    delete(key) {
      // An iterator that stands still keeps every table that the map has since replaced.
      if (entries.delete(key)) oldest = undefined
    },
  }
}

/**
 * The default store: this process's memory, for up to `maxEntries` (100,000) events. When it is
 * full it drops the oldest, and from then on refuses events of that age rather than run them twice.
 */
export function memoryDeliveryStore(options: { maxEntries?: number } = {}): DeliveryStore {
  refuseUnknown(options, { maxEntries: true })
  const maxEntries = wholeNumber(options.maxEntries ?? 100_000, 'maxEntries', 1)
  let forgottenUpTo = -Infinity
  const entries = boundedMap<RememberedEvent>(maxEntries, ({ until, sentAt }) => {
    if (until > Date.now()) forgottenUpTo = Math.max(forgottenUpTo, sentAt)
  })
  // Kept apart, so that successes do not push out an event whose retry has yet to run.
  const failed = boundedMap<true>(maxEntries)

  function current(key: string): RememberedEvent | undefined {
    const entry = entries.get(key)
    if (entry && entry.until > Date.now()) return entry
    entries.delete(key)
    return undefined
  }

  return {
    claim(key, ttlMs, owner, sentAt) {
      const entry = current(key)
      if (entry) return entry.owner ? 'running' : 'done'
      if (sentAt <= forgottenUpTo && !failed.get(key)) return 'forgotten'
      entries.set(key, { owner, until: Date.now() + ttlMs, sentAt })
      return 'claimed'
    },
    complete(key, ttlMs, owner) {
      const entry = current(key)
      if (entry && entry.owner !== owner) return
      failed.delete(key)
      entries.set(key, { until: Date.now() + ttlMs, sentAt: entry?.sentAt ?? Date.now() })
    },
    release(key, owner) {
      const entry = current(key)
      if (entry && entry.owner !== owner) return
      entries.delete(key)
      failed.set(key, true)
    },
  }
}
