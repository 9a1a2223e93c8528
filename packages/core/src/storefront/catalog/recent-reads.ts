import { untilAborted } from '../../async/abort'
import { singleFlight } from '../../async/concurrency'

const MAX_AGE_MS = 60_000
/** In characters of JSON. The cards of 1,000 products take about a million. */
const MAX_SIZE = 5_000_000
/** Every search has an entry of its own, and a server lives long. */
const MAX_ENTRIES = 100

/** How often a store's results have been dropped. All who share one drop theirs together. */
export interface Clearings {
  count: number
}

interface Entry {
  startedAt: number
  /** The count of clearings when the read started. */
  clearings: number
  share(read: () => Promise<unknown>): Promise<unknown>
  value?: unknown
  size: number
}

/** Results that are used again for a minute. Past a size limit, the least recently used go. */
export interface RecentReads {
  /** The kept result, or else that of `read`. Callers share a read that is under way. */
  get<Value>(key: string, read: () => Promise<Value>, signal?: AbortSignal): Promise<Value>
  /** Whether a result is kept or on its way. */
  has(key: string): boolean
  clear(): void
}

export function createRecentReads(clearings: Clearings = { count: 0 }): RecentReads {
  const entries = new Map<string, Entry>()

  function isFresh(entry: Entry): boolean {
    const age = Date.now() - entry.startedAt
    // The clock may have been set back.
    return age >= 0 && age < MAX_AGE_MS && entry.clearings === clearings.count
  }

  function freshEntry(key: string): Entry | undefined {
    const entry = entries.get(key)
    return entry && isFresh(entry) ? entry : undefined
  }

  /** The last one used stays, whatever its size. */
  function trim(): void {
    let size = 0
    for (const [index, [key, entry]] of [...entries].reverse().entries()) {
      size += entry.size
      if (!isFresh(entry) || index >= MAX_ENTRIES || (index && size > MAX_SIZE)) entries.delete(key)
    }
  }

  return {
    async get<Value>(key: string, read: () => Promise<Value>, signal?: AbortSignal) {
      const entry = freshEntry(key) ?? {
        startedAt: Date.now(),
        clearings: clearings.count,
        share: singleFlight(),
        size: 0,
      }
      // A Map keeps insertion order, so this marks the entry as the last one used.
      entries.delete(key)
      entries.set(key, entry)
      trim()
      async function fill(): Promise<void> {
        try {
          entry.value = await read()
        } finally {
          if (entry.value === undefined && entries.get(key) === entry) entries.delete(key)
        }
        entry.size = JSON.stringify(entry.value).length
        trim()
      }
      if (entry.value === undefined) await untilAborted(entry.share(fill), signal)
      return entry.value as Value
    },
    has: (key) => !!freshEntry(key),
    clear() {
      clearings.count++
      entries.clear()
    },
  }
}
