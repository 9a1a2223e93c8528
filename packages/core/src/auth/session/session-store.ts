import { createQueue } from '../../async/concurrency'
import { parseJson } from '../../values/json'
import { inBrowser } from '../environment'
import { readCookie } from '../storage/cookies'
import type { StorageAccess } from '../storage/storage-access'
import type { Tokens } from '../types'
import { createSessionPublisher, type SessionView } from './snapshot'
import {
  FORMAT_VERSION,
  readForeignTokens,
  readTokens,
  type StoredSession,
  startSession,
} from './stored-session'

type Change = (current: StoredSession | undefined) => StoredSession | undefined

export interface SessionStore {
  view: SessionView
  /** Reads the session afresh, as another tab may have changed it. */
  load(): Promise<StoredSession | undefined>
  /** Reads and writes under a lock, and returns the resulting session. */
  update(change: Change): Promise<StoredSession | undefined>
  /** True when storage holds a newer format. The session is then kept in memory only. */
  isDetached(): boolean
  lock: StorageAccess['lock']
}

export interface SessionStoreOptions {
  clientId: string
  key: string
  migrateFrom: string[]
  /** Used once, if storage holds no session. */
  tokens?: Tokens
}

/** `oldKey` is the `migrateFrom` key where the session was found, if it came from one. */
type Found = { session?: StoredSession; oldKey?: string }

/**
 * Loads and saves a strategy's session, one operation at a time. Each client that shares the
 * strategy opens the store with its own `StorageAccess`, so that its own timeout applies.
 */
export function createSessionStore(
  options: SessionStoreOptions,
): (storage: StorageAccess) => SessionStore {
  const { clientId, key, migrateFrom } = options
  const inOrder = createQueue()
  const publisher = createSessionPublisher()
  let seed = options.tokens
  let detached: Found | undefined
  // If the storage ignores writes, every read migrates again. Reuse the id so that this does not
  // look like a new shopper each time.
  let migratedId: string | undefined

  function show(session?: StoredSession): StoredSession | undefined {
    publisher.publish(session?.refreshToken.role, session?.id)
    return session
  }

  return (storage) => {
    async function findOlder(): Promise<Found> {
      for (const oldKey of migrateFrom) {
        const text =
          (await storage.get(oldKey)) ?? (inBrowser() && readCookie(document.cookie, oldKey))
        const tokens = text && readForeignTokens(text, clientId)
        if (!tokens) continue
        migratedId ??= startSession(tokens).id
        return { session: { id: migratedId, ...tokens }, oldKey }
      }
      return {}
    }

    async function read(): Promise<Found> {
      const stored = parseJson<Partial<StoredSession> & { v?: number }>(await storage.get(key))
      detached = Number(stored?.v) > FORMAT_VERSION ? (detached ?? {}) : undefined
      if (detached) return detached
      if (stored?.v !== FORMAT_VERSION) return findOlder()
      const tokens = readTokens(stored)
      return {
        session: tokens && { id: String(stored.id), ...tokens, guest: readTokens(stored.guest) },
      }
    }

    async function write(session?: StoredSession): Promise<void> {
      // Keep an empty record after logout. Otherwise an old key that could not be removed would be
      // migrated again, and log the member back in.
      const keep = session || migrateFrom.length
      if (detached) detached = { session }
      else await storage.set(key, keep ? JSON.stringify({ v: FORMAT_VERSION, ...session }) : '')
    }

    const readAndWrite: SessionStore['update'] = (change) =>
      storage.lock(`${key}.write`, async () => {
        const { session, oldKey } = await read()
        const next = change(session ?? (seed && startSession(seed)))
        if (next !== session || oldKey) await write(next)
        if (oldKey) {
          await storage.set(oldKey)
          // Write again: if the storage was full, removing the old key has just made room.
          await write(next)
        }
        seed = undefined
        return show(next)
      })

    const load: SessionStore['load'] = () =>
      inOrder(async () => {
        const { session, oldKey } = await read()
        // Take the lock only when there is a migrated or initial session to save.
        if (oldKey || (seed && !session)) return readAndWrite((current) => current)
        seed = undefined
        return show(session)
      })

    return {
      view: publisher.viewFor(load),
      load,
      update: (change) => inOrder(() => readAndWrite(change)),
      isDetached: () => !!detached,
      lock: storage.lock,
    }
  }
}
