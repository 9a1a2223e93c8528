import type { SessionSnapshot } from '../../../auth/types'
import { HandcartError } from '../../../errors/error'
import { parseJson } from '../../../values/json'
import { applyEdits, type Edit } from '../edits/edits'
import { editOf, type Machine } from '../state/machine'
import type { Memo, Stamp } from '../state/memos'
import { NO_CART } from '../wire/cart'

/** The saved format's version. When you change `Entry`, raise it and add a migration. */
const FORMAT_VERSION = 1

export type SavedEdit = Stamp & { type: 'edit'; edit: Edit; cartId?: string }

/** A waiting edit or a memo. `owner` is the session's id, and is missing before there is one. */
export type Entry = (SavedEdit | Memo) & { owner?: string; member?: boolean }

function revive(entry: Entry): Entry[] {
  try {
    // Storage is open to other code, and an edit that cannot be shown would break every state.
    if ('edit' in entry) applyEdits(NO_CART, [entry.edit])
    if ('error' in entry && entry.error) {
      entry.error = new HandcartError(entry.error.kind, entry.error.message, entry.error)
    }
    return entry.id && entry.at && entry.type.length ? [entry] : []
  } catch {
    return []
  }
}

/** `v` is 0 where storage holds no record. A newer format gives nothing, and must be left as it is. */
export function readRecord(text: string): { v: number; entries: Entry[] } | undefined {
  const { v = 0, entries } = parseJson<{ v?: number; entries?: Entry[] }>(text) ?? {}
  if (v > FORMAT_VERSION) return undefined
  return { v, entries: Array.isArray(entries) ? entries.flatMap(revive) : [] }
}

export function writeRecord(entries: Entry[]): string {
  const plain = entries.map((entry) =>
    'error' in entry && entry.error
      ? { ...entry, error: { ...entry.error, message: entry.error.message, cause: undefined } }
      : entry,
  )
  return JSON.stringify({ v: FORMAT_VERSION, entries: plain })
}

/** What a store has to save. */
export function toEntries(machine: Machine): Entry[] {
  const { jobs, memos, session, ownerChanges } = machine
  const edits = jobs
    .filter((job) => job.edit)
    .map((job): SavedEdit => {
      const cartId = job.ownerChanges === ownerChanges ? job.cartId : undefined
      return { id: job.id, at: job.at, type: 'edit', edit: editOf(job, machine), cartId }
    })
  const kept = memos.filter((memo) => memo.type !== 'notice' || memo.shared)
  return [...edits, ...kept].map((each) => ({
    ...each,
    owner: session?.id,
    member: session?.loggedIn,
  }))
}

/** True for an entry of the guest that this member was. */
export function isFromGuest({ owner, member }: Entry, session?: SessionSnapshot): boolean {
  return !!owner && !member && !!session?.loggedIn && !session.borrowed
}

/**
 * True for another member's entry whose session has ended, as when a server has logged them out.
 * This page has read the session since then, whereas a later entry may be of a login that it has
 * yet to notice. A borrowed session can differ from tab to tab.
 */
export function isOfEndedSession({ member, at }: Entry, session?: SessionSnapshot): boolean {
  return !!member && !!session?.ready && !session.borrowed && at < performance.timeOrigin
}

export function belongsTo(entry: Entry, session?: SessionSnapshot): boolean {
  return !entry.owner || entry.owner === session?.id || isFromGuest(entry, session)
}
