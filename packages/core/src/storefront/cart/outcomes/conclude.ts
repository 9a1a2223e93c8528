import { sessionEnded } from '../../../auth/session/shopper-session'
import { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { applyEdits, type Edit } from '../edits/edits'
import { sendEdits } from '../edits/send-edits'
import type { Engine } from '../state/engine'
import { type Action, editOf, editsOf, type Job } from '../state/machine'
import { isStray, type Memo, type MemoOf, memosOf, stamp } from '../state/memos'
import { type Cart, NO_CART } from '../wire/cart'
import { outcomeUnknown } from './errors'
import { lineEvents } from './events'
import { judgeEdits } from './judge'
import { guestsShare, topUp } from './overtaken'
import { awaitsLines, park } from './parking'
import { arrivedInPart, loweringsOf, shortKey } from './stock'
import {
  findArrived,
  followEdits,
  keepWatching,
  mayLandAfter,
  toStrays,
  toUnjudged,
} from './strays'
import type { Judgement } from './types'

/** Where a cart comes from. */
interface Source {
  /** True if it is the response to the edits, and not from a read. */
  answered?: boolean
  /** When its request began. Defaults to when the edits were sent. */
  askedAt?: number
}

/** The request that the `sent` memo stands for, judged. Without such a memo it has no jobs. */
interface Verdicts {
  sent?: MemoOf<'sent'>
  answered?: boolean
  jobs: Job[]
  edits: Edit[]
  judgements: Judgement[]
  before: Cart
  /** The strays that are still watched, and the repairs for those that were found first. */
  strays: Memo[]
  repairs: Edit[]
  /** False while the cart may still show a stray whose repair is waiting. */
  showsStrays: boolean
}

function withRepairs(cart: Cart, repairs: Edit[]): Cart {
  return repairs.length ? applyEdits(cart, repairs) : cart
}

function judgeSent({ machine, onPage }: Engine, cart?: Cart, answered?: boolean): Verdicts {
  const [sent] = memosOf(machine.memos, 'sent')
  const jobs = machine.jobs.filter(({ id }) => sent?.jobIds.includes(id))
  const edits = jobs.map((job) => editOf(job, machine))
  const before =
    sent?.overtaken && cart ? guestsShare(sent.before, cart) : (sent?.before ?? NO_CART)
  const failure = answered
    ? undefined
    : (sent?.error ?? new HandcartError('network', 'The page was left'))
  const showsStrays = !machine.jobs.some(
    (job) => job.edit?.repair && !(answered && jobs.includes(job)),
  )

  // A stray must not be taken for the add that is being judged, and can be the cause of a refusal.
  const watched = machine.memos.filter(isStray)
  const refused = wasRefused(sent)
  const looksFirst = cart && showsStrays && failure && (refused || edits[0]?.kind === 'add')
  const [strays, repairs] = looksFirst ? findArrived(watched, cart) : [watched, []]

  const after = cart && withRepairs(cart, repairs)
  const judged = judgeEdits(edits, { before, after, failure })
  const movedInPart =
    sent?.overtaken && after && judged.some(({ verdict }) => verdict === 'unknown')
  if (movedInPart) repairs.push(topUp(sent.before, edits, after))
  const judgements = judged.map((judgement): Judgement => {
    if (movedInPart) return { verdict: 'applied' }
    // A stray may have taken the stock, or the one place for a coupon.
    const metStray = judgement.error && repairs.length && !arrivedInPart(judgement)
    if (metStray) return { ...judgement, verdict: 'retry' }
    // A server does not see a login in the browser, which may have moved the add with its cart.
    const mayHaveMoved = looksFirst && !refused && !onPage && before.id && !cart.id
    return mayHaveMoved ? { verdict: 'unknown', error: outcomeUnknown(failure) } : judgement
  })
  return { sent, answered, jobs, edits, judgements, before, strays, repairs, showsStrays }
}

/** The strays to watch from here on, and all the repairs that are due. */
function reviewStrays(
  verdicts: Verdicts,
  applied: Edit[],
  retried: Edit[],
  after: Cart | undefined,
  askedAt: number,
): [Memo[], Edit[]] {
  const { sent, answered, before, judgements, showsStrays } = verdicts
  let { repairs } = verdicts
  let strays = followEdits(verdicts.strays, before, applied)
  const mayYetLand = sent && !wasRefused(sent) && (sent.overtaken || mayLandAfter(askedAt, sent))
  if (!after) {
    const unseen = mayYetLand && !sent.overtaken ? toUnjudged(verdicts.edits, before, sent.at) : []
    return [[...strays, ...unseen], repairs]
  }
  if (showsStrays) {
    // A line that the stock has cut short has a quantity that says nothing about strays.
    const cutShort = answered ? judgements.map(shortKey) : []
    strays = strays.flatMap((stray) =>
      'key' in stray && cutShort.includes(stray.key)
        ? keepWatching([stray], after, askedAt)
        : stray,
    )
    const [left, more] = findArrived(strays, withRepairs(after, repairs))
    repairs = [...repairs, ...more]
    strays = keepWatching(left, withRepairs(after, repairs), askedAt)
  }
  if (!mayYetLand) return [strays, repairs]
  const shown = withRepairs(after, repairs)
  if (sent.overtaken) {
    // A server can be collecting the same lines from the guest's cart.
    const adds = retried.filter(({ kind }) => kind === 'add')
    return [[...strays, ...toStrays(adds, shown, Date.now())], repairs]
  }
  // A cart can have the value that an edit sets without that edit's request having arrived.
  const unproven = answered ? [] : applied.filter(({ kind }) => !/add|remove|clear/.test(kind))
  const settled = followEdits(toStrays(unproven, shown, sent.at), shown, unproven)
  return [[...strays, ...settled, ...toStrays(retried, shown, sent.at)], repairs]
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

const wasRefused = (sent?: MemoOf<'sent'>): boolean => !!sent?.error && !isInconclusive(sent.error)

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
