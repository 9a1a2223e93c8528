import { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { applyEdits, type Edit } from '../edits/edits'
import type { Engine } from '../state/engine'
import { editOf, type Job } from '../state/machine'
import { isStray, type Memo, type MemoOf, memosOf } from '../state/memos'
import { type Cart, NO_CART } from '../wire/cart'
import { outcomeUnknown } from './errors'
import { judgeEdits } from './judge'
import { guestsShare, topUp } from './overtaken'
import { arrivedInPart } from './stock'
import { findArrived } from './strays'
import type { Judgement } from './types'

/** The request that the `sent` memo stands for, judged. Without such a memo it has no jobs. */
export interface Verdicts {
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

export function wasRefused(sent?: MemoOf<'sent'>): boolean {
  return !!sent?.error && !isInconclusive(sent.error)
}

export function withRepairs(cart: Cart, repairs: Edit[]): Cart {
  return repairs.length ? applyEdits(cart, repairs) : cart
}

export function judgeSent({ machine, onPage }: Engine, cart?: Cart, answered?: boolean): Verdicts {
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
