import { createSerialRunner } from '../../../async/concurrency'
import { sessionEnded } from '../../../auth/session/shopper-session'
import { applyEdits, forAnyCart } from '../edits/edits'
import { onPageEvents } from '../reading/page'
import { type Engine, notice } from '../state/engine'
import { type Action, editsOf, type Job } from '../state/machine'
import { afterLogin, type Memo, memosOf, type Stamp } from '../state/memos'
import {
  belongsTo,
  type Entry,
  isFromGuest,
  isOfEndedSession,
  readRecord,
  type SavedEdit,
  toEntries,
  writeRecord,
} from './format'

/** How long an edit may wait to be sent. */
const LAPSE_MS = 24 * 60 * 60 * 1000
/** A request that was under way when its page closed has long since ended after this time. */
const ABANDONED_MS = 60_000

export function hasLapsed({ at }: Stamp): boolean {
  return Date.now() - at > LAPSE_MS
}

/** An edit that has lapsed stays until it has been judged or named. Other entries just go. */
function isStale(entry: Entry): boolean {
  return hasLapsed(entry) && !/edit|sent|parked/.test(entry.type)
}

/** The queue and the memos, as all of a shopper's pages share them through storage. */
export interface SavedEdits {
  /** Takes in what other pages have changed, and saves this store's changes. It never rejects. */
  sync(): Promise<void>
  /** Runs `work` while no other page sends edits. */
  inTurn(work: () => Promise<void>): Promise<void>
}

/** The one part of an edit that changes after it was made, in whichever tab sends it first. */
function learnReplacedCoupon({ id, edit }: Job, stored: Entry[]): void {
  if (edit?.kind !== 'coupon') return
  const saved = (stored.find((entry) => entry.id === id) as SavedEdit | undefined)?.edit
  if (saved?.kind === 'coupon' && !edit.replaces) Object.assign(edit, saved)
}

/** What storage should hold. */
interface Unsaved {
  text: string
  /** This store's entries in it. */
  ids: Set<string>
  /** True if it leaves out edits that were waiting when their session ended. */
  dropsEdits: boolean
}

const idsOf = (list: Stamp[]): Set<string> => new Set(list.map(({ id }) => id))

export function openSavedEdits(engine: Engine): SavedEdits {
  const storage = engine.session?.cartStorage
  const inOrder = createSerialRunner()
  /** Our entries as last seen in storage. One that is missing on either side has been dealt with. */
  let known = new Set<string>()
  /** What the last merge that found nothing to save had looked at. */
  let merged: unknown[] = []
  let waiting: Promise<void> | undefined

  function toJob(entry: Entry & SavedEdit, memos: Memo[]): Job {
    const { id, at, edit } = entry
    if (isFromGuest(entry, engine.machine.session)) {
      return engine.newJob({ id, at, edit: forAnyCart(edit), restored: true })
    }
    // Such a request has probably made a cart. If the edit is not in it, that cart has been paid for.
    const abandoned = memosOf(memos, 'sent').some(
      (sent) => !sent.error && sent.jobIds.includes(id) && Date.now() - sent.at > ABANDONED_MS,
    )
    return engine.newJob({
      id,
      at,
      edit,
      restored: true,
      cartId: entry.cartId ?? (abandoned ? id : undefined),
    })
  }

  /** Applies what has been added to storage and removed from it since we last looked. */
  function takeIn(stored: Entry[], arrived: Entry[]): void {
    const { jobs, memos, cart, session } = engine.machine
    const places = new Map(stored.map(({ id }, place) => [id, place]))
    const isGone = ({ id }: Stamp): boolean => known.has(id) && !places.has(id)
    const done = jobs.filter(isGone)
    const drop = memos.filter(isGone)
    if (!done.length && !drop.length && !arrived.length) return

    const add = arrived.flatMap((entry) => {
      if (entry.type === 'edit') return []
      return isFromGuest(entry, session) ? afterLogin([entry]) : [entry]
    })
    const restored = arrived.flatMap((entry) => (entry.type === 'edit' ? toJob(entry, add) : []))
    const placeOf = ({ id, edit }: Job): number =>
      edit?.repair ? -1 : (places.get(id) ?? stored.length)
    const edits = [...jobs.filter((job) => job.edit), ...restored].sort(
      (a, b) => placeOf(a) - placeOf(b),
    )
    const actions: Action[] = [{ type: 'noted', add, drop }]
    if (restored.length) actions.push({ type: 'advanced', jobs: edits })

    const errorOf = ({ id }: Job): unknown =>
      memosOf(stored as Memo[], 'failure').find(({ jobId }) => jobId === id)?.error
    if (done.length && cart) {
      // Keep showing what the other tab has sent, until a read confirms it.
      const sent = editsOf(done.filter((job) => !errorOf(job)))
      actions.push({ type: 'answered', cart: applyEdits(cart, sent), trust: 'doubted' })
    }
    engine.dispatch(...actions, { type: 'settled', jobs: done, failed: false })
    for (const job of done) {
      if (errorOf(job)) job.reject(errorOf(job))
      else job.resolve()
    }
  }

  /** Merges storage with the machine. Returns what storage should hold, if that differs. */
  async function merge(): Promise<Unsaved | undefined> {
    const text = (await storage?.get(storage.key)) ?? ''
    engine.followSession()
    const { jobs, memos, session } = engine.machine
    const inputs = [text, jobs, memos, session]
    const record = inputs.some((input, at) => input !== merged[at]) && readRecord(text)
    if (!record) return undefined
    const stored = record.entries
    // A store that has dealt with an edit leaves a record, so this storage has been wiped.
    if (!record.v) known = new Set()
    for (const job of jobs) learnReplacedCoupon(job, stored)
    const held = idsOf([...jobs, ...memos])
    const unseen = stored.filter(({ id }) => !known.has(id) && !held.has(id))
    const isOurs = (entry: Entry): boolean => belongsTo(entry, session)
    takeIn(
      stored,
      unseen.filter((entry) => isOurs(entry) && !isStale(entry)),
    )
    // Another shopper's entries stay while a tab with that session may still be open.
    const others = unseen.filter((entry) => !isOurs(entry))
    known = idsOf(stored.filter((entry) => !others.includes(entry)))
    const ours = toEntries(engine.machine).filter((entry) => !isStale(entry))
    const ended = others.filter((entry) => isOfEndedSession(entry, session))
    const kept = others.filter((entry) => !hasLapsed(entry) && !ended.includes(entry))
    const entries = [...kept, ...ours]
    const next = entries.length || text ? writeRecord(entries) : ''
    const dropsEdits = ended.some((entry) => entry.type === 'edit' && !hasLapsed(entry))
    if (next !== text) return { text: next, ids: idsOf(ours), dropsEdits }
    merged = inputs
    return undefined
  }

  async function save(): Promise<void> {
    const next = await merge()
    if (!storage || !next) return
    await storage.set(storage.key, next.text)
    // A storage can drop a write in silence, and the edits would then seem to have been sent.
    if (((await storage.get(storage.key)) ?? '') !== next.text) return
    known = next.ids
    if (next.dropsEdits) engine.dispatch(notice(sessionEnded()))
  }

  /**
   * A page that is closing cannot wait for the lock. It could overwrite another page's write, so it
   * does this only for a new edit. The next page works out the rest.
   */
  function saveWithoutLock(): void {
    if (engine.machine.jobs.some(({ edit, id }) => edit && !known.has(id))) save().catch(() => {})
  }

  async function saveIfChanged(): Promise<void> {
    waiting = undefined
    if (!storage || !(await merge())) return
    const stopListening = onPageEvents(['pagehide'], saveWithoutLock)
    await storage.lock(`${storage.key}.write`, save).finally(stopListening)
  }

  return {
    async sync() {
      if (!engine.onPage) return
      // If storage fails, the edits still wait in memory.
      waiting ??= inOrder(saveIfChanged).catch(() => {})
      await waiting
    },
    inTurn: (work) => (engine.onPage && storage ? storage.inTurn(work) : work()),
  }
}
