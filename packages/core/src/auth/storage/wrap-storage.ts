import { type OptionNames, refuseUnknown } from '../../values/arguments'
import { COOKIE_RECORD, cookieRecordOf } from '../session/session-record'
import type { TokenStorage } from '../types'
import { shareLocks } from './lock'
import { requireStorage } from './storage'

const MEMBERS: OptionNames<TokenStorage> = {
  getItem: true,
  setItem: true,
  removeItem: true,
  whyReadOnly: true,
  sharedVisitor: true,
  needsBrowser: true,
  withLock: true,
}

/**
 * Returns a copy of `storage` with some members replaced. It keeps the optional members, such as
 * the read-only check for server components, which a plain object with three methods would lose.
 *
 * @example
 * ```ts
 * const encrypted = wrapStorage(storage, {
 *   getItem: async (key) => decrypt(await storage.getItem(key)),
 *   setItem: async (key, value) => storage.setItem(key, await encrypt(value)),
 * })
 * ```
 */
export function wrapStorage(storage: TokenStorage, overrides: Partial<TokenStorage>): TokenStorage {
  requireStorage(storage)
  refuseUnknown(overrides, MEMBERS)
  const members = (Object.keys(MEMBERS) as (keyof TokenStorage)[]).map((name) => {
    const owner = overrides?.[name] === undefined ? storage : overrides
    const value = owner[name]
    // Either may be an instance of a class, whose methods need their `this`.
    return [name, typeof value === 'function' ? value.bind(owner) : value]
  })
  const wrapper = { ...Object.fromEntries(members), [COOKIE_RECORD]: cookieRecordOf(storage) }
  shareLocks(wrapper, storage)
  return wrapper
}
