import { withinTime } from '../../async/abort'
import { HandcartError, isHandcartError, usageError } from '../../errors/error'
import type { TokenStorage } from '../types'
import { withLock } from './lock'

/** Wraps a storage for one client: applies its `timeoutMs`, and throws only `HandcartError`. */
export interface StorageAccess {
  get(key: string): Promise<string | null | undefined>
  /** Without a value, removes the key. */
  set(key: string, value?: string): Promise<unknown>
  lock<Result>(name: string, work: () => Promise<Result>): Promise<Result>
}

export function accessStorage(storage: TokenStorage, timeoutMs = 30_000): StorageAccess {
  async function guard<Value>(access: () => Value): Promise<Awaited<Value>> {
    try {
      return await withinTime(Promise.resolve(access()), timeoutMs, 'No answer from the storage')
    } catch (cause) {
      if (isHandcartError(cause)) throw cause
      const facts = { code: 'STORAGE_FAILED', cause }
      throw new HandcartError('auth', 'The session storage failed', facts)
    }
  }
  return {
    get: (key) => guard(() => storage.getItem(key)),
    set: (key, value) =>
      guard(() => (value ? storage.setItem(key, value) : storage.removeItem(key))),
    lock: (name, work) => withLock(storage, name, timeoutMs, work),
  }
}

export function requireWritable(storage: TokenStorage): void {
  const reason = storage.whyReadOnly?.()
  if (reason) throw usageError(reason)
}
