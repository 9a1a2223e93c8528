import { base64url } from 'jose'
import type { Context } from './context'

/** Random strings that each stand for a value until they expire: tokens, codes and links. */
export interface Tickets<T> {
  issue(value: T): string
  find(ticket: unknown): T | undefined
  /** Like `find`, but only once. */
  spend(ticket: unknown): T | undefined
  revoke(matches: (value: T) => boolean): void
}

export const MINUTE_MS = 60_000

export function createTickets<T>(clock: Context['clock'], lifetimeMs: number): Tickets<T> {
  const entries = new Map<unknown, { value: T; expiresAt: number }>()

  function find(ticket: unknown): T | undefined {
    const entry = entries.get(ticket)
    return entry && entry.expiresAt > clock.now() ? entry.value : undefined
  }

  return {
    find,
    issue(value) {
      // All have one lifetime, so the expired ones come first.
      for (const [ticket, { expiresAt }] of entries) {
        if (expiresAt > clock.now()) break
        entries.delete(ticket)
      }
      const ticket = base64url.encode(crypto.getRandomValues(new Uint8Array(24)))
      entries.set(ticket, { value, expiresAt: clock.now() + lifetimeMs })
      return ticket
    },
    spend(ticket) {
      const value = find(ticket)
      entries.delete(ticket)
      return value
    },
    revoke(matches) {
      for (const [ticket, { value }] of entries) if (matches(value)) entries.delete(ticket)
    },
  }
}
