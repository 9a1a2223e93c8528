import type { Caller, Context } from '../kernel/context'
import { credentials } from '../kernel/credentials'
import { createTickets, type Tickets } from '../kernel/tickets'

export const ACCESS_LIFETIME_S = 14_400
const LEGACY_LIFETIME_S = 300

export const APP: Caller = { kind: 'app', id: credentials.appId }

export interface Tokens {
  access: Tickets<Caller>
  /** From `/oauth/access`. */
  legacyAccess: Tickets<Caller>
  refresh: Tickets<Caller>
}

export function createTokens(clock: Context['clock']): Tokens {
  return {
    access: createTickets(clock, ACCESS_LIFETIME_S * 1000),
    legacyAccess: createTickets(clock, LEGACY_LIFETIME_S * 1000),
    // Guess: refresh tokens never expire.
    refresh: createTickets(clock, Number.POSITIVE_INFINITY),
  }
}

export function revokeTokens({ access, refresh }: Tokens, ownerId: string): void {
  for (const tickets of [access, refresh]) tickets.revoke(({ id }) => id === ownerId)
}

export function revokeAppTokens({ access, legacyAccess }: Tokens): void {
  for (const tickets of [access, legacyAccess]) tickets.revoke(({ id }) => id === APP.id)
}
