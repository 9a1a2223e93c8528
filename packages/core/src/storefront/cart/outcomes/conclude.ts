import { sessionEnded } from '../../../auth/session/shopper-session'
import type { Edit } from '../edits/edits'
import { sendEdits } from '../edits/send-edits'
import type { Engine } from '../state/engine'
import { type Action, editsOf, type Job } from '../state/machine'
import { isStray, type Memo, memosOf, stamp } from '../state/memos'
import type { Cart } from '../wire/cart'
import { lineEvents } from './events'
import { judgeSent, wasRefused, withRepairs } from './judge-sent'
import { awaitsLines, park } from './parking'
import { reviewStrays } from './review-strays'
import { loweringsOf } from './stock'
import { toStrays } from './strays'
import type { Judgement } from './types'

/** Where a cart comes from. */
interface Source {
  /** True if it is the response to the edits, and not from a read. */
  answered?: boolean
  /** When its request began. Defaults to when the edits were sent. */
  askedAt?: number
}

/** Sends the edits one by one. Gives the last known cart, and the edits that have not got through. */
async function lower({ calls }: Engine, cart: Cart, edits: Edit[]): Promise<[Cart, Edit[]]> {
  let known = cart
  for (const [index, edit] of edits.entries()) {
    try {
      known = await sendEdits(calls, known, [edit], () => {})
    } catch {
      return [known, edits.slice(index)]
    }
  }
  return [known, []]
}

/**
 * Takes in a cart that Wix has returned during a turn, or none if it could not be read. This settles
 * or requeues the edits that were sent, and queues the repairs and parked edits that are due, all in
 * one dispatch, so that the state never shows an edit twice.
 */
export async function conclude(engine: Engine, cart?: Cart, source: Source = {}): Promise<void> {
  const { machine } = engine
  const verdicts = judgeSent(engine, cart, source.answered)
  const { sent, jobs, edits, judgements, before } = verdicts
  const over = cart ? loweringsOf(judgements, before, cart) : []
  // They go out before the promise rejects, because a server's request may end with it.
  const [after, lowerings] = cart && over.length ? await lower(engine, cart, over) : [cart, []]
  if (over.length && engine.followSession() !== machine.ownerChanges) {
    // A login keeps the jobs, to be judged in the member's cart. A logout has dropped them.
    const dropped = jobs.filter((job) => !engine.machine.jobs.includes(job))
    return engine.settle(
      dropped.map((job) => [job, sessionEnded()]),
      { type: 'requeued', jobs },
    )
  }

  const retried: Job[] = []
  const ended: [Job, unknown][] = []
  const applied: Edit[] = []
  const waiting: Edit[] = []
  for (const [index, job] of jobs.entries()) {
    const { verdict, error } = judgements[index] as Judgement
    const parks = engine.onPage && awaitsLines(error, after)
    if (verdict === 'retry') retried.push(job)
    else ended.push([job, parks ? undefined : error])
    if (parks) waiting.push(edits[index] as Edit)
    if (verdict === 'applied') applied.push(edits[index] as Edit)
  }

  const { askedAt = sent?.at ?? 0 } = source
  const [strays, repairs] = reviewStrays(verdicts, applied, editsOf(retried), after, askedAt)
  if (after && engine.onPage) {
    strays.push(...toStrays(lowerings, after, Date.now()))
    repairs.push(...lowerings)
  }
  const parked = park(memosOf(machine.memos, 'parked'), applied, waiting)
  const due = after?.lines.length ? parked.splice(0) : []
  const add: Memo[] = [...strays, ...parked]
  const drop = machine.memos.filter(
    (memo) => memo.type === 'sent' || memo.type === 'parked' || isStray(memo),
  )
  if (ended.length) {
    drop.push(...memosOf(machine.memos, 'version'))
    add.push({ ...stamp(), type: 'version', cartId: after?.id, revision: after?.revision })
  }
  const queued = [
    ...repairs.map((edit) => engine.newJob({ edit: { ...edit, repair: true } })),
    ...due.map(({ edit, at }) => engine.newJob({ edit, at })),
  ]
  const actions: Action[] = [
    after
      ? { type: 'answered', cart: after, trust: lowerings.length ? 'doubted' : 'current' }
      : { type: 'doubted' },
    { type: 'noted', drop, add },
    { type: 'requeued', jobs: retried, split: wasRefused(sent) && !!retried.length },
    { type: 'advanced', jobs: queued },
  ]
  engine.settle(ended, ...actions)
  if (!after || !jobs.length) return
  const confirmed = withRepairs(engine.machine.cart ?? after, repairs)
  engine.onAnswer?.(lineEvents({ edits, judgements, before, after: confirmed }))
}
