import { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { applyEdits, type Edit, findLine, quantityOf } from '../edits/edits'
import type { Engine } from '../state/engine'
import { type Action, editOf, editsOf, type Job } from '../state/machine'
import { isStray, type Memo, type MemoOf, memosOf, stamp } from '../state/memos'
import type { CartStockProblem } from '../types'
import { type Cart, NO_CART } from '../wire/cart'
import { lineEvents } from './events'
import { judgeEdits } from './judge'
import { findArrived, followEdits, keepWatching, toStrays } from './strays'
import type { Judgement } from './types'

/** Wix's reasons for refusing a coupon or a delivery method that some lines could remove. */
const NEEDS_LINES = /MISSING_LINE_ITEMS|_NOT_REACHED|NOT_APPLICABLE_TO_SELECTED/

function needsLines({ code, details }: HandcartError): boolean {
  return NEEDS_LINES.test(`${code} ${details?.applicationError?.data?.reason}`)
}

/** Wix can store a quantity above the stock, which would block checkout. This lowers it. */
async function lowerToStock(
  { calls }: Engine,
  before: Cart,
  after: Cart,
  judgements: Judgement[],
): Promise<Cart> {
  let cart = after
  for (const { error } of judgements) {
    const line = findLine(cart, (error?.details?.stock as CartStockProblem)?.key)
    const { availableQuantity: most = Infinity } = line ?? {}
    if (!line || line.quantity <= most) continue
    if (most) cart = await calls.setQuantities([[line.id, most]], cart)
    else if (!findLine(before, line.key)) cart = await calls.remove([line.id], cart)
  }
  return cart
}

/** What a request is judged against. After a login, that is the guest's share of the new cart. */
function baselineOf(sent?: MemoOf<'sent'>, after?: Cart): Cart {
  if (!sent?.overtaken || !after) return sent?.before ?? NO_CART
  const lines = after.lines.map((line) => ({
    ...line,
    quantity: Math.min(line.quantity, quantityOf(sent.before, line.key)),
  }))
  return { ...sent.before, id: after.id, lines }
}

/**
 * Takes in a cart that Wix has returned during a turn, or none if it could not be read. This settles
 * or requeues the edits that were sent, and queues the repairs and parked edits that are due, all in
 * one dispatch, so that the state never shows an edit twice.
 * @param answered True if the cart is the response to the edits, and not from a read.
 */
export async function conclude(engine: Engine, cart?: Cart, answered?: boolean): Promise<void> {
  const { machine } = engine
  const [sent] = memosOf(machine.memos, 'sent')
  const jobs = machine.jobs.filter(({ id }) => sent?.jobIds.includes(id))
  const edits = jobs.map((job) => editOf(job, machine))
  const failure = answered
    ? undefined
    : (sent?.error ?? new HandcartError('network', 'The page was left'))
  const before = baselineOf(sent, cart)
  const watched = machine.memos.filter(isStray)
  // Until a repair has been sent, the cart still shows the stray that it undoes.
  const checkable =
    cart && !machine.jobs.some((job) => job.edit?.repair && !(answered && jobs.includes(job)))

  // A stray add must not be taken for the add that is being judged, so look for it first.
  let [strays, repairs] =
    checkable && failure && edits[0]?.kind === 'add' ? findArrived(watched, cart) : [watched, []]
  const repaired = (found: Cart): Cart => (repairs.length ? applyEdits(found, repairs) : found)
  const judgements = judgeEdits(edits, { before, after: cart && repaired(cart), failure })
  let after = cart
  let trust: 'current' | 'doubted' = 'current'
  const outOfStock = judgements.some(({ error }) => error?.details?.stock)
  if (cart && outOfStock) {
    after = await lowerToStock(engine, before, cart, judgements).catch(() => {
      trust = 'doubted'
      return cart
    })
    if (engine.followSession() !== machine.ownerChanges) return
  }

  const ended: [Job, unknown][] = []
  const retried: Job[] = []
  const applied: Edit[] = []
  let parked: Memo[] = memosOf(machine.memos, 'parked')
  for (const [index, job] of jobs.entries()) {
    const { verdict, error } = judgements[index] as Judgement
    const edit = edits[index] as Edit
    // An add that the member's cart lacks in any part was not in the guest's cart when that moved.
    const missedMove = verdict === 'unknown' && after && sent?.overtaken
    // The stock that an add was refused for may be what a stray had taken.
    if (verdict === 'retry' || missedMove || (error && repairs.length)) {
      retried.push(job)
      continue
    }
    const parks = error && engine.onPage && after && !after.lines.length && needsLines(error)
    ended.push([job, parks ? undefined : error])
    if (error && !parks) continue
    parked = memosOf(parked, 'parked').filter(
      (memo) => edit.kind !== 'clear' && memo.edit.kind !== edit.kind,
    )
    if (parks) parked.push({ ...stamp(), type: 'parked', edit })
    else applied.push(edit)
  }

  const refused = !!sent?.error && !isInconclusive(failure)
  strays = followEdits(strays, before, applied)
  if (checkable && after) {
    // An edit that the stock has cut short leaves a quantity that says nothing about strays.
    const [left, more] =
      outOfStock && answered ? [strays, []] : findArrived(strays, repaired(after))
    repairs = [...repairs, ...more]
    strays = keepWatching(left, repaired(after))
  }
  if (after && sent && !refused && !sent.overtaken) {
    strays = [...strays, ...toStrays(editsOf(retried), repaired(after), sent.at)]
  }
  const due = after?.lines.length ? memosOf(parked.splice(0), 'parked') : []
  const queued = [
    ...repairs.map((edit) => engine.newJob({ edit: { ...edit, repair: true } })),
    ...due.map(({ edit, at }) => engine.newJob({ edit, at })),
  ]
  const version: Memo[] = sent
    ? [{ ...stamp(), type: 'version', cartId: after?.id, revision: after?.revision }]
    : []
  const drop = machine.memos.filter(({ type }) => type !== 'notice' && (sent || type !== 'version'))
  const actions: Action[] = [
    after ? { type: 'answered', cart: after, trust } : { type: 'doubted' },
    { type: 'noted', drop, add: [...strays, ...parked, ...version] },
    { type: 'requeued', jobs: retried, split: refused && !!retried.length },
    { type: 'advanced', jobs: queued },
  ]
  if (ended.length) engine.settle(ended, ...actions)
  else engine.dispatch(...actions)
  if (!after || !jobs.length) return
  engine.onAnswer?.(
    lineEvents({ edits, judgements, before, after: repaired(engine.machine.cart ?? after) }),
  )
}
