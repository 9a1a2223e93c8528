import type { AnyClient } from '../../client/types'
import type { MatchCounts } from './source'
import { createVersionedRead, type VersionedRead } from './version'

/** What reads have shown about a store. It holds no products. */
interface StoreMemory {
  versionedRead: VersionedRead
  v1Counts: MatchCounts
}

const memories = /* @__PURE__ */ new WeakMap<object, StoreMemory>()

/**
 * One memory for all of a client's catalogs, since a server may make one for each render. It hangs
 * on `auth`, where there is one, as the clients of `withOptions` share that.
 */
export function memoryOf(client: AnyClient): StoreMemory {
  const owner = client.auth instanceof Object ? client.auth : client
  const memory = memories.get(owner) ?? {
    versionedRead: createVersionedRead(),
    v1Counts: new Map(),
  }
  memories.set(owner, memory)
  return memory
}
