import type { Tokens } from '../types'
import { isMember, type StoredSession } from './stored-session'

const FORMER_GUEST = 'guest_'
/** Requests and tabs that got a stray visitor's token may go on adding to its cart for this long. */
const STRAY_LIFETIME_MS = 300_000
/** Every login pays for this one, so it covers only the requests that were already on their way. */
const FORMER_GUEST_LIFETIME_MS = 60_000

/**
 * The start of one session, or a logout, as a cookie holds it. Times are in ms, and those of a
 * server are when the request began.
 */
export interface Turn {
  id: string
  session?: StoredSession
  /** When the session began. It is 0 for an imported one, and for one saved without a time. */
  at: number
  /** Every session that began by this time has ended. It is -1 before the first logout. */
  out: number
  /** A visitor who has written nothing, and so has no cart and no cookie of their own. */
  isIdle?: boolean
}

export interface History {
  /** The shopper's session, or else the last logout. */
  latest?: Turn
  out: number
  /** Other visitors that parallel requests created for this shopper, and a member's former guest. */
  strays: Turn[]
}

/** Works out who the shopper is. The result does not depend on the order in which cookies came. */
export function readHistory(turns: Turn[]): History {
  const out = Math.max(-1, ...turns.map((turn) => turn.out))
  const live = turns
    .filter((turn) => turn.session && turn.at > out)
    .sort((a, b) => a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id))
  const visitors = live.filter((turn) => !isMember(turn.session))
  const member = live.filter((turn) => isMember(turn.session)).pop()
  const { id } = member ?? visitors.find((turn) => !turn.isIdle) ?? visitors[0] ?? {}
  // The caller lists the fullest copy of a turn first.
  const latest = turns.find((turn) => (id ? turn.id === id : !turn.session && turn.out === out))
  return { latest, out, strays: visitors.filter((turn) => turn.id !== id) }
}

/** A logout's id holds its time, so that its cookie needs no value. */
export function logoutAt(out: number): Turn {
  return { id: `out${out}`, at: out, out }
}

export function logoutNamed(id: string): Turn | undefined {
  return /^out\d+$/.test(id) ? logoutAt(Number(id.slice(3))) : undefined
}

/** The guest whose cart a login has moved. It has the login's times, so whatever ends that ends it. */
export function formerGuestOf({ id, at, out }: Turn, guest: Tokens): Turn {
  return { id: FORMER_GUEST + id, session: { ...guest, id: FORMER_GUEST + id }, at, out }
}

export function isFormerGuest({ id }: Turn): boolean {
  return id.startsWith(FORMER_GUEST)
}

/** True once nothing more can reach a stray's cart, so that the next look in it is the last. */
export function isSpent(stray: Turn): boolean {
  const lifetime = isFormerGuest(stray) ? FORMER_GUEST_LIFETIME_MS : STRAY_LIFETIME_MS
  return Date.now() - stray.at > lifetime
}
