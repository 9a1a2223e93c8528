import { parseJson } from '../http/json'
import { createQueue } from './concurrency'
import { readCookie } from './cookies'
import { inBrowser } from './environment'
import { createSessionPublisher, type SessionPublisher } from './snapshot'
import { usingStorage } from './storage'
import {
  FORMAT_VERSION,
  readForeignTokens,
  readTokens,
  type StoredSession,
  startSession,
} from './stored-session'
import type { TokenStorage, Tokens } from './types'

type Change = (current: StoredSession | undefined) => StoredSession | undefined

export interface SessionStore {
  view: Omit<SessionPublisher, 'publish'>
  /** Reads the session afresh, as another tab may have changed it. */
  load(): Promise<StoredSession | undefined>
  /** Reads and writes in one step, and gives the outcome. */
  update(change: Change): Promise<StoredSession | undefined>
  /** True when storage holds a newer format, so that this session lives in memory alone. */
  isDetached(): boolean
}

export interface SessionStoreOptions {
  clientId: string
  key: string
  storage: TokenStorage
  migrateFrom: string[]
  /** Used once, if storage holds no session. */
  tokens?: Tokens
}

/** Moves a session between storage and the client, one operation at a time. */
export function createSessionStore(options: SessionStoreOptions): SessionStore {
  const { clientId, key, storage, migrateFrom } = options
  let seed = options.tokens
  let detached: { session?: StoredSession } | undefined
  const inOrder = createQueue()
  // A storage that ignores writes is migrated at every read, and must stay one identity.
  let migratedId: string | undefined

  async function write(session: StoredSession | undefined): Promise<void> {
    if (detached) detached.session = session
    // An empty record keeps an old key that could not be removed from undoing a logout.
    else if (session || migrateFrom.length) {
      await storage.setItem(key, JSON.stringify({ v: FORMAT_VERSION, ...session }))
    } else await storage.removeItem(key)
  }

  async function migrate(): Promise<StoredSession | undefined> {
    for (const name of migrateFrom) {
      const text =
        (await storage.getItem(name)) ?? (inBrowser() && readCookie(document.cookie, name))
      const tokens = text && readForeignTokens(text, clientId)
      if (!tokens) continue
      const session = startSession(tokens)
      migratedId ??= session.id
      session.id = migratedId
      await write(session)
      await storage.removeItem(name)
      // A full storage has room only now.
      await write(session)
      return session
    }
    return undefined
  }

  async function read(): Promise<StoredSession | undefined> {
    const stored = parseJson<Partial<StoredSession> & { v?: number }>(await storage.getItem(key))
    detached = Number(stored?.v) > FORMAT_VERSION ? (detached ?? {}) : undefined
    if (detached) return detached.session
    if (stored?.v !== FORMAT_VERSION) return migrate()
    const tokens = readTokens(stored)
    return tokens && { id: String(stored.id), ...tokens, guest: readTokens(stored.guest) }
  }

  const update: SessionStore['update'] = (change) =>
    inOrder(() =>
      usingStorage(async () => {
        const current = await read()
        const next = change(current ?? (seed && startSession(seed)))
        if (next !== current) await write(next)
        seed = undefined
        publish(next?.refreshToken.role, next?.id)
        return next
      }),
    )
  const load: SessionStore['load'] = () => update((current) => current)
  const { publish, ...view } = createSessionPublisher(load)

  return { view, load, update, isDetached: () => !!detached }
}
