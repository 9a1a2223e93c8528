import { inBrowser } from '../../auth/environment'
import { withMemoryFallback } from '../../auth/storage/storage'
import type { AnyClient } from '../../client/types'
import { type Clearings, createRecentReads, type RecentReads } from './recent-reads'
import { createVersionedRead, type VersionedRead } from './version'

/** What reads have shown about a store. */
interface StoreMemory {
  versionedRead: VersionedRead
  recent: RecentReads
}

const memories = /* @__PURE__ */ new WeakMap<object, StoreMemory>()

/**
 * Next.js gives routes and pages a copy each of this module and of the app's client. They share only
 * the global object, so that is how a webhook's `forget` reaches the pages.
 */
function clearingsOf({ storeKey }: AnyClient): Clearings {
  const shared = globalThis as Record<symbol, Map<string, Clearings> | undefined>
  const name = Symbol.for('handcart.catalogClearings')
  shared[name] ??= new Map()
  const clearings = shared[name].get(storeKey) ?? { count: 0 }
  shared[name].set(storeKey, clearings)
  return clearings
}

/** A browser notes that a store runs V1, so that later page loads need not try V3 first. */
function versionedReadFor({ storeKey }: AnyClient): VersionedRead {
  if (!inBrowser()) return createVersionedRead()
  const storage = withMemoryFallback(() => localStorage)
  const key = `handcart.${storeKey}.catalog`
  return createVersionedRead(storage.getItem(key) === 'v1' ? 'v1' : undefined, (version) =>
    version === 'v1' ? storage.setItem(key, version) : storage.removeItem(key),
  )
}

/**
 * One memory for all of a client's catalogs, since a server may make one for each render. It hangs
 * on `auth`, where there is one, as the clients of `withOptions` share that.
 */
export function memoryOf(client: AnyClient): StoreMemory {
  const owner = client.auth instanceof Object ? client.auth : client
  const memory = memories.get(owner) ?? {
    versionedRead: versionedReadFor(client),
    recent: createRecentReads(clearingsOf(client)),
  }
  memories.set(owner, memory)
  return memory
}
