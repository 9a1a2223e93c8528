import { usageError } from '../../errors/error'
import type { TokenStorage } from '../types'

export function requireStorage(storage: TokenStorage): void {
  if (![storage?.getItem, storage?.setItem, storage?.removeItem].every(Boolean)) {
    throw usageError('storage must have getItem, setItem and removeItem')
  }
}

/** Keeps a session for as long as the returned object lives. */
export function memoryStorage(): TokenStorage {
  const items = new Map<string, string>()
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
}

/** Wraps a browser storage, and keeps values in memory when it is blocked or full. */
export function withMemoryFallback(open: () => TokenStorage): TokenStorage {
  const refused = new Map<string, string | null>()
  const write = (key: string, value: string | null = null): void => {
    try {
      if (value === null) open().removeItem(key)
      else open().setItem(key, value)
      // Read it back, because blocked cookies are dropped without an error.
      if (open().getItem(key) === value) return void refused.delete(key)
    } catch {}
    refused.set(key, value)
  }
  return {
    getItem(key) {
      try {
        return refused.has(key) ? refused.get(key) : open().getItem(key)
      } catch {
        return null
      }
    },
    setItem: write,
    removeItem: (key) => write(key),
  }
}
