import { parseJson } from '../http/json'
import { createQueue } from './concurrency'
import { readCookie } from './cookies'
import { inBrowser } from './environment'
import { createSessionPublisher, type SessionView } from './snapshot'
import type { StorageAccess } from './storage-access'
import {
  FORMAT_VERSION,
  readForeignTokens,
  readTokens,
  type StoredSession,
  startSession,
} from './stored-session'
import type { Tokens } from './types'

type Change = (current: StoredSession | undefined) => StoredSession | undefined

export interface SessionStore {
  view: SessionView
  /** Reads the session afresh, as another tab may have changed it. */
  load(): Promise<StoredSession | undefined>
  /** Reads and writes in one step that no other client can come between, and gives the outcome. */
  update(change: Change): Promise<StoredSession | undefined>
  /** True when storage holds a newer format, so that this session lives in memory alone. */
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

/** `oldKey` is set when the session was found in another SDK's form, under that name. */
type Found = { session?: StoredSession; oldKey?: string }

/**
 * Moves a session between storage and a strategy, one operation at a time. Each client of that
 * strategy opens it with its own access to the storage.
 */
export function createSessionStore(
  options: SessionStoreOptions,
): (storage: StorageAccess) => SessionStore {
  const { clientId, key, migrateFrom } = options
  const inOrder = createQueue()
  const publisher = createSessionPublisher()
  let seed = options.tokens
  let detached: Found | undefined
  // A storage that ignores writes is migrated at every read, and must stay one identity.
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
      // An empty record keeps an old key that could not be removed from undoing a logout.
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
          // A full storage has room only now.
          await write(next)
        }
        seed = undefined
        return show(next)
      })

    const load: SessionStore['load'] = () =>
      inOrder(async () => {
        const { session, oldKey } = await read()
        // Only a session that has yet to be stored is worth the lock.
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
