import { createSerialRunner } from '../../async/concurrency'
import type { StorageAccess } from '../storage/storage-access'
import type { Tokens } from '../types'
import { oldSessions } from './old-sessions'
import { type OpenRecord, plainRecord, type SessionRecord, type WriteCause } from './session-record'
import { createSessionPublisher, type SessionView } from './snapshot'
import { FORMAT_VERSION, readSession, type StoredSession, startSession } from './stored-session'

type Change = (current: StoredSession | undefined) => StoredSession | undefined

export interface SessionStore {
  view: SessionView
  /** Reads the session afresh, as another tab may have changed it. */
  load(): Promise<StoredSession | undefined>
  /** Reads and writes under a lock, and returns the resulting session. */
  update(change: Change, cause?: WriteCause): Promise<StoredSession | undefined>
  /** True when storage holds a newer format. The session is then kept in memory only. */
  isDetached(): boolean
  lock: StorageAccess['lock']
  beforeCall: SessionRecord['beforeCall']
  beforeWrite: SessionRecord['beforeWrite']
  withFormerGuest: SessionRecord['withFormerGuest']
}

export interface SessionStoreOptions {
  clientId: string
  key: string
  migrateFrom: string[]
  /** Used once, if storage holds no session. */
  tokens?: Tokens
  cookieRecord?: OpenRecord
}

/** `oldKey` is the `migrateFrom` key where the session was found, if it came from one. */
type Found = { session?: StoredSession; oldKey?: string; untidy?: boolean }

/**
 * Loads and saves a strategy's session, one operation at a time. Each client that shares the
 * strategy opens the store with its own `StorageAccess`, so that its own timeout applies.
 */
export function createSessionStore(
  options: SessionStoreOptions,
): (storage: StorageAccess) => SessionStore {
  const { key, migrateFrom, cookieRecord } = options
  const inOrder = createSerialRunner()
  const publisher = createSessionPublisher()
  let seed = options.tokens
  let detached: Found | undefined

  function show(session?: StoredSession): StoredSession | undefined {
    publisher.publish(session?.refreshToken.role, session?.id)
    return session
  }

  return (storage) => {
    const record = cookieRecord?.(storage, key) ?? plainRecord(storage, key, !!migrateFrom.length)
    const old = oldSessions(storage, { ...options, inCookies: !!cookieRecord })

    async function read(): Promise<Found> {
      const { stored, untidy } = await record.read()
      detached = Number(stored?.v) > FORMAT_VERSION ? (detached ?? {}) : undefined
      if (detached) return detached
      if (stored?.v !== FORMAT_VERSION) return (await old.find()) ?? { untidy }
      return { session: readSession(stored), untidy }
    }

    async function write(session: StoredSession | undefined, cause: WriteCause): Promise<void> {
      if (detached) detached = { session }
      else await record.write(session, cause)
    }

    const readAndWrite: SessionStore['update'] = (change, given = 'shopper') =>
      storage.lock(`${key}.write`, async () => {
        const { session, oldKey, untidy } = await read()
        const next = change(session ?? (seed && startSession(seed)))
        const cause = oldKey && next?.id === session?.id ? 'import' : given
        // A logout is written even with no session, since a login may be on its way.
        const shopperLeft = cause === 'shopper' && (!next || (!!session && next.id !== session.id))
        if (next !== session || oldKey || untidy || shopperLeft) await write(next, cause)
        if (oldKey) {
          await storage.set(oldKey)
          // Write again: if the storage was full, removing the old key has just made room.
          await write(next, cause)
        }
        if (shopperLeft) await old.forget()
        seed = undefined
        return show(next)
      })

    const load: SessionStore['load'] = () =>
      inOrder(async () => {
        const { session, oldKey, untidy } = await read()
        // Take the lock only when there is something to save.
        const unsaved = oldKey || untidy || (seed && !session)
        if (unsaved) return readAndWrite((current) => current, 'upkeep')
        seed = undefined
        return show(session)
      })

    return {
      view: publisher.viewFor(load),
      load,
      update: (change, cause) => inOrder(() => readAndWrite(change, cause)),
      isDetached: () => !!detached,
      lock: storage.lock,
      beforeCall: record.beforeCall,
      beforeWrite: record.beforeWrite,
      withFormerGuest: record.withFormerGuest,
    }
  }
}
