import { inBrowser } from '../environment'
import type { TokenStorage } from '../types'
import { withMemoryFallback } from './storage'
import { accessStorage, type StorageAccess } from './storage-access'

/** Where cart stores keep their waiting edits. A logout removes `key`. */
export interface CartStorage extends StorageAccess {
  key: string
  /** Runs `work` while no page sends edits. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>
}

/**
 * Edits are kept beside the session, in `own`. Cookies are too small for them and travel with every
 * request, so `localStorage` stands in for those, and for a session that is stored elsewhere.
 */
export function openCartStorage(
  storeKey: string,
  timeoutMs?: number,
  own?: TokenStorage,
): CartStorage | undefined {
  const isCookies = own?.needsBrowser || own?.sharedVisitor
  const storage = (!isCookies && own) || (inBrowser() && withMemoryFallback(() => localStorage))
  if (!storage) return undefined
  const access = accessStorage(storage, timeoutMs)
  const key = `handcart.${storeKey}.cart`
  return { ...access, key, inTurn: (work) => access.lock(`${key}.send`, work) }
}
