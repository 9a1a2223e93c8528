import { parseJson } from '../../values/json'
import type { StorageAccess } from '../storage/storage-access'
import type { Connection } from '../strategy'
import type { TokenStorage, Tokens } from '../types'
import { FORMAT_VERSION, type StoredJson, type StoredSession } from './stored-session'

/**
 * Why a session is written: the `shopper` logged in or out, Handcart's own `upkeep` renewed,
 * dropped or created one, or it was an `import` from the official SDK's storage.
 */
export type WriteCause = 'shopper' | 'upkeep' | 'import'

/** How one session is laid out in a storage. Not public API. */
export interface SessionRecord {
  /** `untidy` asks for a `write` of the same session, which clears away what is out of date. */
  read(): Promise<{ stored?: StoredJson; untidy?: boolean }>
  write(session: StoredSession | undefined, cause: WriteCause): Promise<void>
  /** Runs before each call that is made as the shopper. */
  beforeCall?(connection: Connection, session: StoredSession): Promise<void>
  /** Runs before that, if the call is a write. */
  beforeWrite?(session: StoredSession): Promise<void>
  /** Runs `work` for the guest whose cart has just moved, if a server's request can yet reach it. */
  withFormerGuest?(work: (guest: Tokens) => Promise<unknown>): Promise<void>
}

/** `storage` is the outermost wrapper, so that every value passes through the app's encryption. */
export type OpenRecord = (storage: StorageAccess, key: string) => SessionRecord

// A registered symbol, so that it also works between two copies of the package.
export const COOKIE_RECORD = Symbol.for('handcart.cookie-record')

/** The layout that a storage in cookies brings with it. */
export function cookieRecordOf(storage: TokenStorage): OpenRecord | undefined {
  return Object(storage)[COOKIE_RECORD]
}

/**
 * Keeps the session under one key.
 * @param keepEmpty Leaves an empty record after a logout, so that nothing is imported again.
 */
export function plainRecord(
  storage: StorageAccess,
  key: string,
  keepEmpty: boolean,
): SessionRecord {
  return {
    read: async () => ({ stored: parseJson<StoredJson>(await storage.get(key)) }),
    async write(session) {
      const keep = session || keepEmpty
      await storage.set(key, keep ? JSON.stringify({ v: FORMAT_VERSION, ...session }) : '')
    },
  }
}
